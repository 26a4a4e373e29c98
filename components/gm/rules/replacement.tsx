import { useState, type ReactNode } from 'react';
import { Confirm } from '@/components/ui/confirm';
import { Select } from '@/components/ui/field';
import { useCommand } from '@/components/ui/use-command';
import { useTableState } from '@/lib/client/store';
import type { Command } from '@/lib/commands/all';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import type { Heir } from '@/lib/travel/records/party';
import { strandedUnder, type Stranded } from './stranded';

/** Unless the GM says otherwise, paint and stores are kept in case the old rules come back. */
function choicesOf({ kind, options, usual }: NonNullable<Stranded['ask']>): [id: string, words: string][] {
  const { '': none, ...others } = options;
  const kept: Partial<Record<typeof kind, string>> = {
    terrain: `${options[usual]}, until you switch back`,
    supply: 'Kept, in case you switch back',
  };
  return [['', kept[kind] ?? none!], ...Object.entries(others)];
}

interface Props {
  next: Ruleset;
  command: Extract<Command, { type: 'ruleset.set' | 'ruleset.choose' }>;
  onClose: () => void;
  children: ReactNode;
}

/** Asks before whole new rules are taken up, and what becomes of each thing that they have no place for. */
export function Replacement({ next, command, onClose, children }: Props) {
  const stranded = strandedUnder(
    useTableState(({ view }) => view!),
    next,
  );
  const [chosen, setChosen] = useState<Record<string, string>>({});
  const { run, pending, refusal } = useCommand(onClose);
  const heirs = stranded.flatMap(({ id, ask }): Heir[] => {
    const to = ask && chosen[`${ask.kind} ${id}`];
    return ask && to ? [{ kind: ask.kind, from: id, to }] : [];
  });

  return (
    <Confirm
      title={`Play by “${next.name}”?`}
      action="Use these rules"
      pending={pending}
      problem={refusal}
      onConfirm={() => run({ ...command, heirs })}
      onClose={onClose}
    >
      <p className="font-serif break-words italic">{next.summary}</p>
      {stranded.map(({ id, name, words, ask }) => {
        const key = `${ask?.kind} ${id}`;
        return (
          <div key={key} role="group" aria-label={name} className="grid grid-cols-1 gap-1">
            <p className="break-words">
              These rules have no <b className="font-semibold">{name}</b>. {words}
            </p>
            {ask && (
              <Select
                label={ask.label}
                value={chosen[key] ?? ''}
                onChange={({ target }) => setChosen({ ...chosen, [key]: target.value })}
              >
                {choicesOf(ask).map(([value, choice]) => (
                  <option key={value} value={value}>
                    {choice}
                  </option>
                ))}
              </Select>
            )}
          </div>
        );
      })}
      <p className="text-muted">{children}</p>
    </Confirm>
  );
}
