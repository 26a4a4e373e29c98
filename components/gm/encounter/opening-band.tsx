import { isPresent } from '@/components/ui/roster';
import { useTable } from '@/lib/client/store';
import type { OpeningView } from '@/lib/protocol/gm-view';
import { listed, signed } from '@/lib/text/figures';

function Figure({ value, children }: { value: number; children: string }) {
  return (
    <p className="min-w-0 text-sm leading-tight wrap-anywhere text-ink-muted">
      <b className="block font-serif text-2xl leading-none text-ink">{value}</b> {children}
    </p>
  );
}

/** Who sees whom first, and what that is worth. */
export function OpeningBand({ opening }: { opening: OpeningView }) {
  const { stealth, lookouts, surprised, alone, initiativeBonus, verdict } = opening;
  const roster = useTable((table) => table.roster);
  const surprise = useTable(({ rules }) =>
    rules.edition === '2014' ? 'first turn lost' : 'disadvantage on initiative',
  );
  const nameOf = (id: string) => roster[id]?.name ?? 'Someone';
  const everyone = surprised.length === Object.values(roster).filter(isPresent).length;
  const outcomes = [
    surprised.length > 0 && `Surprised (${surprise}): ${everyone ? 'the whole party' : listed(surprised.map(nameOf))}.`,
    alone && `${nameOf(alone)} meets it alone.`,
    initiativeBonus !== 0 && `The party has ${signed(initiativeBonus)} to initiative.`,
  ].filter(Boolean);
  // Of several lookouts in one role, only the best counts.
  const best = lookouts
    .toSorted((a, b) => b.total - a.total)
    .filter(({ role }, place, all) => all.findIndex((other) => other.role === role) === place);
  if (!verdict) return null;

  return (
    <div className="-mx-4 mt-3 -mb-4 flex flex-wrap items-center gap-x-4 gap-y-1.5 bg-ink-muted/15 px-4 py-2.5">
      {stealth !== null && <Figure value={stealth}>Their Stealth</Figure>}
      {stealth !== null && lookouts.length > 0 && <i className="font-serif text-lg text-ink-muted">vs</i>}
      {best.map(({ traveller, role, total, against }) => (
        <Figure key={`${traveller} ${role}`} value={total}>
          {`${nameOf(traveller)}, ${role}${against && `, against ${against}`}`}
        </Figure>
      ))}
      <p className="ml-auto text-right font-serif text-xl leading-tight font-semibold wrap-anywhere text-[#962a14]">
        {verdict}
      </p>
      {outcomes.length > 0 && <p className="w-full text-sm font-semibold wrap-anywhere">{outcomes.join(' ')}</p>}
    </div>
  );
}
