import clsx from 'clsx';
import { marchOf, saidOnce } from '@/components/journal/day-news';
import { Glyph } from '@/components/ui/glyph';
import { useGm, useTable } from '@/lib/client/store';
import { NIGHTS, TOPICS, type Topic } from '@/lib/terms/topics';
import { Strip } from './strip';

const ROUTINE: Topic[] = [
  'day.began',
  'hex.entered',
  'course.held',
  'check.made',
  'd100.rolled',
  ...NIGHTS,
  'clue.found',
  'encounter.dropped',
];
const HARMS: Topic[] = [
  'party.lost',
  'party.drifted',
  'food.ran-short',
  'water.ran-short',
  'animals.went-short',
  'exhaustion.gained',
  'traveller.died',
];

/** What came of the last day, with any harm first. */
export function Yesterday() {
  const yesterday = useGm((gm) => gm.yesterday);
  const roster = useTable((table) => table.roster);
  if (!yesterday) return null;
  const { day, lines } = yesterday;
  const outcomes = saidOnce(lines, (id) => roster[id]?.name)
    .filter(({ topic }) => !ROUTINE.includes(topic))
    .sort((a, b) => Number(HARMS.includes(b.topic)) - Number(HARMS.includes(a.topic)));

  return (
    <Strip label="Yesterday" day={day} detail={`Yesterday: ${marchOf(yesterday)}`} lines={lines}>
      <ul
        aria-live="polite"
        tabIndex={0}
        className="mb-3 grid max-h-[min(7.5rem,12dvh)] grid-cols-[repeat(auto-fill,minmax(22rem,1fr))] gap-x-6 gap-y-1 overflow-y-auto text-sm [scrollbar-width:thin]"
      >
        {outcomes.map(({ topic, text, secret }, index) => (
          <li key={index} className="flex min-w-0 gap-2">
            <Glyph
              name={TOPICS[topic].glyph}
              className={clsx('mt-0.5 size-4', HARMS.includes(topic) ? 'text-ember' : 'text-muted')}
            />
            <span title={text} className="truncate">
              {topic === 'encounter.met' ? secret : text || secret}
            </span>
          </li>
        ))}
        {outcomes.length === 0 && <li className="text-muted">A quiet day.</li>}
      </ul>
    </Strip>
  );
}
