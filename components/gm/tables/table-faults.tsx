import { ThingsToCheck } from '@/components/import/things-to-check';
import { Button } from '@/components/ui/button';
import { betterDice, faultsOf, faultText } from '@/lib/import/tables/faults';
import { briefly } from '@/lib/import/words';
import type { RollTable } from '@/lib/travel/records/random-table';

/** Gaps and overlaps, what play makes of them, and dice that would fit better. */
export function TableFaults({ table, onDice }: { table: RollTable; onDice: (dice: string) => void }) {
  const faults = faultsOf(table);
  const better = betterDice(table);
  const has = (kind: string) => faults.some((fault) => fault.kind === kind);
  return (
    <ThingsToCheck sentences={briefly(faults.map((fault) => faultText(fault, table.dice)))}>
      {better && <Button onClick={() => onDice(better)}>Use {better.replace(/^1d/, 'd')}</Button>}
      <p className="w-full text-sm text-muted empty:hidden">
        {has('gap') && 'In play, a roll in a gap is made again. '}
        {has('overlap') && 'Where rows overlap, the first is used.'}
      </p>
    </ThingsToCheck>
  );
}
