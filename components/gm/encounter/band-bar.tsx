import clsx from 'clsx';
import { useGm } from '@/lib/client/store';
import { BAND_IDS, BANDS, type BandId } from '@/lib/terms/bands';

export function BandReading({ d100, band }: { d100: number; band: BandId }) {
  const { from, to } = useGm((gm) => gm.ruleset.encounters.bands[band]);
  return (
    <span className="text-sm">
      d100 <b className="text-lg leading-none text-ink">{d100}</b> · <b className="text-ink">{BANDS[band].name}</b>{' '}
      {from === to ? from : `${from}–${to}`}
    </span>
  );
}

/** The d100's bands side by side, with a mark where it fell. */
export function BandBar({ d100, band }: { d100: number; band: BandId }) {
  const bands = useGm((gm) => gm.ruleset.encounters.bands);
  return (
    <div aria-hidden className="relative mb-3 h-1.5">
      {BAND_IDS.map((id) => (
        <span
          key={id}
          title={BANDS[id].name}
          className={clsx(
            'absolute h-full rounded-xs',
            id === band ? 'bg-ember-ink' : BANDS[id].budget ? 'bg-ink-muted/70' : 'bg-ink-muted/25',
          )}
          style={{ left: `${bands[id].from - 1}%`, width: `calc(${bands[id].to - bands[id].from + 1}% - 2px)` }}
        />
      ))}
      <span
        className="absolute -top-1 h-3.5 w-[3px] -translate-x-1/2 bg-ink ring-2 ring-paper"
        style={{ left: `${d100 - 0.5}%` }}
      />
    </div>
  );
}
