import clsx from 'clsx';
import { Glyph } from '@/components/ui/glyph';
import type { Odds, Spread } from '@/lib/protocol/forecast';
import { percent } from '@/lib/protocol/odds-words';
import { decimal } from '@/lib/text/figures';

const KINDS = {
  food: { name: 'Food', glyph: 'bread', unit: 'lb' },
  water: { name: 'Water', glyph: 'waterskin', unit: 'gal' },
} as const;

/** A chance of running out from which it is drawn as a warning. */
const WORRYING = 0.1;

const outlookOf = (chance: number) =>
  chance === 0 ? 'lasts' : chance < WORRYING ? 'should last' : chance < 0.5 ? 'may run out' : 'runs out';

/** The middle trip as a line, in the band that holds eight trips of ten. */
function Chart({ levels, label }: { levels: readonly Spread[]; label: string }) {
  const most = Math.max(1, ...levels.map(({ p90 }) => p90));
  const points = (share: keyof Spread) =>
    levels.map((level, day) => `${(100 * day) / Math.max(1, levels.length - 1)},${100 - (96 * level[share]) / most}`);
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      className="mt-2 h-16 lg:h-20 w-full overflow-visible border-b border-edge"
    >
      <polygon points={['0,100', ...points('p50'), '100,100'].join(' ')} className="fill-current opacity-8" />
      <polygon points={[...points('p90'), ...points('p10').reverse()].join(' ')} className="fill-current opacity-25" />
      <polyline
        points={points('p50').join(' ')}
        vectorEffect="non-scaling-stroke"
        strokeLinejoin="round"
        className="fill-none stroke-current stroke-2"
      />
    </svg>
  );
}

interface Props {
  kind: keyof typeof KINDS;
  odds: Odds;
  needed: number;
  /** What the skins must hold between refills, when that is more than they do. */
  skins?: number | undefined;
  chance: number;
}

export function Supply({ kind, odds, needed, skins, chance }: Props) {
  const { name, glyph, unit } = KINDS[kind];
  const levels = odds.supplies.map((day) => day[kind]);
  const [now, last] = [levels[0]!.p50, levels.at(-1)!.p50].map(decimal);
  const lastDay = odds.firstDay + levels.length - 2;
  return (
    <section aria-label={name} className={clsx('min-w-0', chance >= WORRYING ? 'text-ember' : 'text-paper')}>
      <h3 className="flex items-center gap-2 font-serif text-xl leading-tight font-semibold">
        <Glyph name={glyph} className="size-6" />
        {name} {outlookOf(chance)}
      </h3>
      <p className="text-sm text-muted">
        <span className={clsx('block', chance >= WORRYING && 'font-semibold text-ember')}>
          Short in {chance === 0 ? 'none of the' : `${percent(chance)} of`} trips
        </span>
        Needs {needed} {unit}, has {now}
        {skins !== undefined && <span className="block">Later, needs skins for {skins} gal</span>}
      </p>
      <Chart levels={levels} label={`${name} by day: ${now} ${unit} now, and likely ${last} on day ${lastDay}`} />
      <p aria-hidden className="flex justify-between text-xs text-muted">
        <span>Now</span>
        <span>Day {lastDay}</span>
      </p>
    </section>
  );
}
