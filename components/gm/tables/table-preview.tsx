import { Tick } from '@/components/ui/field';
import type { RollTable } from '@/lib/travel/records/random-table';
import { TableFaults } from './table-faults';
import { TableHeading } from './table-heading';
import { TableRows } from './table-rows';

interface Props {
  table: RollTable;
  skipped: boolean;
  /** The only table that was found, so there is nothing to choose between. */
  alone: boolean;
  onChange: (change: Partial<RollTable> & { skipped?: boolean }) => void;
}

/** A table as it was understood, before it is added. */
export function TablePreview({ table, skipped, alone, onChange }: Props) {
  return (
    <div role="group" aria-label={table.name} className="grid grid-cols-1 gap-3 rounded-xl bg-panel p-4">
      {!alone && (
        <Tick
          label={`Add ${table.name}`}
          className="-my-2 font-semibold wrap-anywhere"
          checked={!skipped}
          onChange={(event) => onChange({ skipped: !event.target.checked })}
        />
      )}
      {!skipped && (
        <>
          <TableHeading table={table} onChange={onChange} />
          <TableFaults table={table} onDice={(dice) => onChange({ dice })} />
          <TableRows table={table} firstFew={alone ? 100 : 6} onRows={(rows) => onChange({ rows })} />
        </>
      )}
    </div>
  );
}
