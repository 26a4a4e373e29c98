import clsx from 'clsx';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { faultsOf, spanText, type Fault, type Span } from '@/lib/import/tables/faults';
import type { RollTable, TableRow } from '@/lib/travel/records/random-table';
import { RowReading } from './row-reading';
import { useRowReader } from './use-row-reader';

const MARKS: Record<Fault['kind'], string> = { gap: 'Gap', overlap: 'Overlap', beyond: 'Past the dice' };

const meet = (a: Span, b: Span) => a.from <= b.to && b.from <= a.to;

interface Props {
  table: RollTable;
  firstFew: number;
  /** Lets the creatures of each row be corrected. */
  onRows?: (rows: TableRow[]) => void;
}

/** A table's rows as they were written, with its gaps among them and its overlaps marked. */
export function TableRows({ table, firstFew, onRows }: Props) {
  const [whole, setWhole] = useState(false);
  const reader = useRowReader();
  const meetings = !!reader && table.rows.some((row) => reader.read(row).creatures.length > 0);
  const faults = faultsOf(table);
  const lines = [
    ...table.rows.map((row) => ({ ...row, row, fault: faults.find((fault) => meet(fault, row))?.kind })),
    ...faults.filter(({ kind }) => kind === 'gap').map((gap) => ({ ...gap, row: null, text: '', fault: gap.kind })),
  ].sort((a, b) => a.from - b.from);
  const shown = whole || lines.length <= firstFew + 2 ? lines : lines.slice(0, firstFew);

  return (
    <div>
      <table aria-label={`Rows of ${table.name}`} className="w-full text-left">
        <thead className="capitals text-muted">
          <tr>
            <th className="w-24 px-2 pb-1">Roll</th>
            <th className="pb-1">Result</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((line, n) => (
            <tr key={n} className={clsx('border-t border-line align-top', line.fault && 'bg-ember/8')}>
              <th
                scope="row"
                className={clsx('px-2 py-1.5 font-semibold whitespace-nowrap', line.fault && 'text-ember')}
              >
                {spanText(line)}
              </th>
              <td className="py-1.5 pr-2 wrap-anywhere whitespace-pre-line">
                <RowReading
                  {...{ reader: line.row && reader, meetings }}
                  row={line.row ?? line}
                  onChange={
                    onRows && ((changed) => onRows(table.rows.map((row) => (row === line.row ? changed : row))))
                  }
                >
                  {line.text}
                  {line.fault && (
                    <span className={clsx('capitals text-ember', line.text && 'float-right mt-0.5 ml-3')}>
                      {MARKS[line.fault]}
                    </span>
                  )}
                </RowReading>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {shown !== lines && (
        <Button look="quiet" className="w-full" onClick={() => setWhole(true)}>
          Show all {table.rows.length} rows
        </Button>
      )}
    </div>
  );
}
