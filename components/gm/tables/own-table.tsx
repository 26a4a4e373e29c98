import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Dices, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { ConfirmCommand } from '@/components/ui/confirm-command';
import { Fetched } from '@/components/ui/fetched';
import { Section } from '@/components/ui/section';
import { replyTo } from '@/lib/client/api';
import { send } from '@/lib/client/connection';
import { useGm } from '@/lib/client/store';
import { tableApi } from '@/lib/client/table-api';
import { rollDiceIn, rollNotation } from '@/lib/dice/notation';
import type { RollTable } from '@/lib/travel/records/random-table';
import { DeadLinks } from './dead-links';
import { TableEditor } from './table-editor';
import { TableFaults } from './table-faults';
import { TableRows } from './table-rows';
import { WhereUsed } from './where-used';

/** A trial roll is no part of the campaign, so it does not use the campaign's dice. */
function tryRoll({ dice, rows }: RollTable): { total: number; text: string } {
  const die = (sides: number) => 1 + Math.floor(Math.random() * sides);
  const total = rollNotation(dice, die);
  const row = rows.find(({ from, to }) => from <= total && total <= to);
  return { total, text: row ? rollDiceIn(row.text, die) : 'No row has this number.' };
}

interface Props {
  id: string;
  /** The table as it was when its editor opened, which so needs no connection to stay open. */
  editing: RollTable | null;
  onEditing: (table: RollTable | null) => void;
}

/** One of the campaign's tables: where it is used, its rows, and what can be done with it. */
export function OwnTable({ id, editing, onEditing }: Props) {
  const summary = useGm((gm) => gm.tables[id]);
  const turn = useGm((gm) => gm.turn);
  // The view holds no rows, so anything that may have changed them, an undo included, fetches them again.
  const query = useQuery({
    queryKey: ['table', id, summary?.name, summary?.dice, summary?.rows, turn],
    queryFn: ({ signal }) => replyTo(tableApi(signal).tables[':table'].$get({ param: { table: id } })),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const [trial, setTrial] = useState<ReturnType<typeof tryRoll> | null>(null);
  const [deleting, setDeleting] = useState(false);
  if (!summary) return null;

  const actions = query.data && !editing && (
    <div className="flex flex-wrap gap-2">
      <Button data-repeats onClick={() => setTrial(tryRoll(query.data))}>
        <Dices aria-hidden /> Try a roll
      </Button>
      <Button onClick={() => onEditing(query.data)}>
        <Pencil aria-hidden /> Edit
      </Button>
      <Button look="quiet" onClick={() => setDeleting(true)}>
        <Trash2 aria-hidden /> Delete
      </Button>
    </div>
  );

  return (
    <div className="[&_h2]:wrap-anywhere">
      <Section title={summary.name} action={actions}>
        {editing ? (
          <TableEditor
            id={id}
            saved={editing}
            onSaved={() => query.refetch().then(() => onEditing(null))}
            onCancel={() => onEditing(null)}
          />
        ) : (
          <Fetched query={query}>
            {(table) => (
              <>
                <p role="status" className="flex items-baseline gap-3 rounded-xl bg-paper p-4 text-ink empty:sr-only">
                  {trial && (
                    <>
                      <span className="font-serif text-2xl font-semibold text-ember-ink">{trial.total}</span>{' '}
                      <span className="font-serif text-lg wrap-anywhere">{trial.text}</span>
                    </>
                  )}
                </p>
                <WhereUsed id={id} saved={summary.use} />
                <TableFaults
                  table={table}
                  onDice={(dice) => send({ type: 'table.edit', id, table: { ...table, dice } })}
                />
                <DeadLinks table={table} />
                <TableRows table={table} firstFew={100} />
              </>
            )}
          </Fetched>
        )}
      </Section>
      {deleting && (
        <ConfirmCommand
          title={`Delete ${summary.name}?`}
          action="Delete the table"
          command={{ type: 'table.remove', id }}
          onClose={() => setDeleting(false)}
        >
          <p className="text-muted">It will no longer be rolled in play. Undo brings it back.</p>
        </ConfirmCommand>
      )}
    </div>
  );
}
