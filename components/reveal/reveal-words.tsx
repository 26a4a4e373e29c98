import clsx from 'clsx';
import { Portrait } from '@/components/ui/portrait';
import { useRole } from '@/components/ui/roster';
import { useTable } from '@/lib/client/store';
import type { WeatherId } from '@/lib/terms/weather';
import { MOODS, type Named } from './moods';
import styles from './reveal.module.css';

const OUT_OF: Partial<Record<WeatherId, string>> = {
  rain: 'Out of the rain',
  fog: 'Out of the fog',
  heat: 'Out of the haze',
  snow: 'Out of the snow',
  blizzard: 'Out of the blizzard',
  storm: 'Out of the storm',
  gale: 'Out of the storm',
  hurricane: 'Out of the hurricane',
  underground: 'Out of the dark',
};

/** In ems: as large as lets the longest word fit a line, and the whole name fit in two or three. */
function nameSize(name: string): number {
  const longestWord = Math.max(...name.split(/[\s-]/).map((word) => word.length));
  return Math.max(1.5, Math.min(4.4, 33 / longestWord, 12.5 / Math.sqrt(name.length)));
}

/** The name with its read-aloud, sized by the text around it, in a column about 18 em wide. */
export function RevealWords({ named }: { named: Named }) {
  const { mood, name, readAloud, verdict } = named;
  const { weather, where, time } = useTable((table) => table.day);
  const spotter = useTable((table) => (named.spotter ? table.roster[named.spotter] : undefined));
  const spottersRole = useRole(spotter ? spotter.role : null);
  const { herald, inks } = MOODS[mood];
  const opening = herald ?? (time === 'night' ? 'Out of the dark' : OUT_OF[weather]);

  return (
    <div className="font-serif wrap-anywhere">
      <p className={clsx('text-muted italic first-letter:uppercase', styles.name)}>
        {herald ? (
          <b className="font-semibold" style={{ color: inks[1] }}>
            {herald}
          </b>
        ) : (
          opening
        )}
        {opening && where && ', '}
        {where}
      </p>
      <h2
        dir="auto"
        className={clsx('mb-[0.2em] leading-[0.98] font-bold text-balance first-letter:uppercase', styles.name)}
        style={{ fontSize: `${nameSize(name)}em` }}
      >
        {name}
      </h2>
      <p dir="auto" className={clsx('leading-[1.32] whitespace-pre-line', styles.words)}>
        {readAloud}
      </p>
      {verdict && (
        <p
          className={clsx(
            'mt-[0.7em] flex items-center gap-[0.45em] text-[1.25em] leading-tight font-medium',
            styles.words,
          )}
          style={{ color: inks[1] }}
        >
          {spotter && (
            <Portrait
              glyph={spottersRole?.glyph ?? spotter.portrait}
              colour={spotter.colour}
              className="size-[1.7em]"
            />
          )}
          {verdict}
        </p>
      )}
    </div>
  );
}
