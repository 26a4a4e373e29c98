import { Plus, Trash2 } from 'lucide-react';
import { memo, useCallback } from 'react';
import { Button } from '@/components/ui/button';
import { CONTROL } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { NumberCell } from '@/components/ui/number-field';
import { Problem } from '@/components/ui/problem';
import { Resumed } from '@/components/ui/resumed';
import { useCommand } from '@/components/ui/use-command';
import { useDraft } from '@/lib/client/drafts';
import type { RowReader } from '@/lib/content/rows/reader';
import { LIMITS } from '@/lib/input/limits';
import type { RollTable } from '@/lib/travel/records/random-table';
import { RowReading } from './row-reading';
import { TableFaults } from './table-faults';
import { TableHeading } from './table-heading';
import { useRowReader } from './use-row-reader';

type Row = RollTable['rows'][number];

const COLUMNS = 'grid grid-cols-[5rem_5rem_minmax(0,1fr)_2.75rem] items-start gap-2';

interface RowProps {
  row: Row;
  place: number;
  reader: RowReader | null;
  /** Null removes the row. */
  onChange: (place: number, row: Row | null) => void;
}

const RowFields = memo(function RowFields({ row, place, reader, onChange }: RowProps) {
  const name = `Row ${place + 1}`;
  const change = (part: Partial<Row>) => onChange(place, { ...row, ...part });
  return (
    <div className={COLUMNS}>
      <NumberCell
        aria-label={`${name} from`}
        step={1}
        min={undefined}
        value={row.from}
        onChange={(from) => change({ from })}
      />
      <NumberCell
        aria-label={`${name} to`}
        step={1}
        min={row.from || undefined}
        value={row.to}
        onChange={(to) => change({ to })}
      />
      <textarea
        aria-label={`${name} result`}
        required
        // Only a row that was just added is empty.
        autoFocus={row.text === ''}
        rows={1}
        maxLength={LIMITS.textLength}
        className={`${CONTROL} field-sizing-content py-2.5`}
        value={row.text}
        onChange={(event) => change({ text: event.target.value })}
      />
      <Button
        look="quiet"
        className="px-0"
        aria-label={`Remove row ${place + 1}`}
        onClick={() => onChange(place, null)}
      >
        <Trash2 />
      </Button>
      <div className="col-span-full -mt-1 pr-2.5 pl-3 sm:col-start-3">
        <RowReading row={row} reader={reader} meetings={false} onChange={(changed) => onChange(place, changed)} />
      </div>
    </div>
  );
});

interface Props {
  id: string;
  saved: RollTable;
  onSaved: () => Promise<void>;
  onCancel: () => void;
}

export function TableEditor({ id, saved, onSaved, onCancel }: Props) {
  const draft = useDraft(`table ${id}`, saved);
  const { value: table, change } = draft;
  const reader = useRowReader();
  // The old rows would show again if the draft ended before the editor had closed.
  const { run, pending, refusal } = useCommand(() => onSaved().then(draft.discard));
  const changeRow = useCallback(
    (place: number, row: Row | null) =>
      change(({ rows }) => ({ rows: rows.toSpliced(place, 1, ...(row ? [row] : [])) })),
    [change],
  );
  function cancel() {
    draft.discard();
    onCancel();
  }
  const whole = table.rows.filter((row) => row.from <= row.to);
  const next = Math.max(0, ...whole.map((row) => row.to)) + 1;

  return (
    <Form
      onSubmit={() =>
        run({ type: 'table.edit', id, table: { ...table, rows: table.rows.toSorted((a, b) => a.from - b.from) } })
      }
    >
      <Resumed draft={draft} />
      <TableHeading table={table} onChange={change} />
      <div className="grid gap-1.5">
        <div aria-hidden className={`${COLUMNS} text-sm font-semibold text-muted`}>
          <span>From</span>
          <span>To</span>
          <span>Result</span>
        </div>
        {table.rows.map((row, place) => (
          <RowFields key={place} row={row} place={place} reader={reader} onChange={changeRow} />
        ))}
      </div>
      <TableFaults table={{ ...table, rows: whole }} onDice={(dice) => change({ dice })} />
      <div className="sticky bottom-0 flex flex-wrap gap-2 max-[23rem]:[&>button]:px-3 border-t border-line bg-table py-3">
        <Problem className="w-full">{refusal}</Problem>
        <Button
          className="mr-auto"
          disabled={table.rows.length >= LIMITS.tableRows}
          onClick={() => change({ rows: [...table.rows, { from: next, to: next, text: '' }] })}
        >
          <Plus aria-hidden className="max-[23rem]:hidden" /> Add a row
        </Button>
        <Button onClick={cancel}>Cancel</Button>
        <Button type="submit" look="primary" disabled={pending || table.rows.length === 0}>
          {pending ? 'One moment…' : 'Save'}
        </Button>
      </div>
    </Form>
  );
}
