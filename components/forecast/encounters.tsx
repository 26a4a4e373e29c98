import clsx from 'clsx';
import type { Odds } from '@/lib/protocol/forecast';
import { about } from '@/lib/protocol/odds-words';
import { BAND_IDS, BANDS } from '@/lib/terms/bands';

const GOOD_TURNS = BAND_IDS.filter((band) => band !== 'nothing' && !BANDS[band].budget);

export function Encounters({ odds: { encounters, keyedEncounters, entries } }: { odds: Odds }) {
  const rows = [
    ...BAND_IDS.filter((band) => BANDS[band].budget).map((band) => ({
      name: BANDS[band].name,
      mean: encounters[band],
      fill: 'bg-ember',
    })),
    { name: 'Keyed by you', mean: keyedEncounters, fill: 'bg-paper' },
    { name: 'Entries of your key', mean: entries, fill: 'bg-paper' },
    { name: 'Good turns', mean: GOOD_TURNS.reduce((sum, band) => sum + encounters[band], 0), fill: 'bg-live' },
  ].filter(({ mean }) => mean > 0);
  const most = Math.max(1, ...rows.map(({ mean }) => mean));

  return (
    <section className="border-t border-line pt-3">
      <h3 className="capitals mb-1 text-muted">Encounters to expect</h3>
      {rows.length === 0 && <p>None on this route.</p>}
      <dl className="grid grid-cols-[auto_1fr] gap-x-3">
        {rows.map(({ name, mean, fill }) => (
          <div key={name} className="contents">
            <dt>{name}</dt>
            <dd className="flex items-center gap-2 font-semibold whitespace-nowrap">
              <span className={clsx('h-1.5 rounded-full', fill)} style={{ width: `${(80 * mean) / most}%` }} />
              {about(mean)}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
