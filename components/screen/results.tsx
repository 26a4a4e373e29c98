import clsx from 'clsx';
import type { CSSProperties } from 'react';
import { marchOf } from '@/components/journal/day-news';
import { useTable } from '@/lib/client/store';
import type { DaySummary } from '@/lib/protocol/journal';
import { LandingDie } from './landing-die';
import styles from './playout.module.css';
import { inRows } from './rows';

/** More than this many would cover the map. The rest are on their own phones. */
const MOST_SHOWN = 10;

/** Each traveller's result in turn, over the roster. */
export function Results({ ended }: { ended: DaySummary }) {
  const roster = useTable((table) => table.roster);
  const results = useTable((table) => table.results).slice(0, MOST_SHOWN);
  const { rows, style } = inRows(results.length, undefined, '22em');
  return (
    <section
      aria-label="How the day went"
      className={clsx(
        'absolute inset-x-0 bottom-0 z-20 min-h-64 bg-linear-to-t from-table from-85% px-12 pt-10 pb-5 type-8',
        styles.results,
      )}
    >
      <h2 className="mb-3 truncate text-center font-serif type-11 leading-tight italic">
        Day {ended.day}: {marchOf(ended)}
      </h2>
      <ul className="grid justify-center gap-4 empty:hidden" style={style}>
        {results.map(({ traveller, role, total, words }, place) => (
          <li
            key={traveller}
            className={clsx('rounded-[0.4em] bg-raised px-4 py-3', styles.result)}
            style={{ '--turn': place / results.length } as CSSProperties}
          >
            <p className="flex items-center gap-3">
              <LandingDie
                total={total}
                colour={roster[traveller]!.colour}
                className={rows > 1 ? 'size-12' : 'size-16'}
              />{' '}
              <b dir="auto" className="truncate font-serif type-11 leading-tight font-medium">
                {roster[traveller]!.name}
              </b>
              <span className="sr-only">, {role},</span>
            </p>
            <p className={clsx('mt-1 leading-[1.15]', rows > 1 ? 'line-clamp-2' : 'line-clamp-3')}>{words}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
