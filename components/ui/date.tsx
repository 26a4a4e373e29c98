import clsx from 'clsx';
import { useTable } from '@/lib/client/store';
import { MOON_PHASES, type MoonPhase } from '@/lib/terms/calendar';
import { countdown } from '@/lib/terms/clocks';

/** The lit part is half a disc, with half an ellipse added to it or taken from it. */
function Moon({ name, phase }: { name: string; phase: MoonPhase }) {
  const place = MOON_PHASES.indexOf(phase);
  const bulge = Math.cos((place * Math.PI) / 4);
  const lit = `M0-7A7 7 0 0 1 0 7A${Math.abs(bulge * 7).toFixed(1)} 7 0 0 ${bulge > 0 ? 1 : 0} 0-7`;
  return (
    <svg role="img" viewBox="-8 -8 16 16" className="ml-[0.35em] inline size-[1em] align-[-0.14em]">
      <title>{`${name}: ${phase}`}</title>
      <circle r="7" fill="none" stroke="currentColor" opacity="0.6" />
      <path d={lit} fill="currentColor" transform={place < 4 ? 'scale(-1 1)' : undefined} />
    </svg>
  );
}

/** Today's date and moons, if the campaign has a calendar. */
export function DateLine({ className }: { className?: string }) {
  const date = useTable((table) => table.time.date);
  if (!date) return null;
  return (
    <p className={clsx('wrap-anywhere', className)}>
      {date.words}
      {date.moons.map((moon, place) => (
        <Moon key={place} {...moon} />
      ))}
    </p>
  );
}

/** The public clocks that fall due soonest. */
export function Countdowns({ most, className }: { most?: number; className?: string }) {
  const clocks = useTable((table) => table.time.clocks);
  if (!clocks) return null;
  return (
    <ul aria-label="Clocks" className={className}>
      {clocks.slice(0, most).map(({ name, days }, place) => (
        <li key={place} className="flex gap-[0.35em]">
          <span className="truncate">{name}</span>{' '}
          <b className={clsx('shrink-0 font-semibold', days <= 1 && 'text-ember')}>{countdown(days)}</b>
        </li>
      ))}
    </ul>
  );
}
