import type { ReactNode } from 'react';
import { Fold } from '@/components/ui/fold';
import { WeatherIcon } from '@/components/ui/weather-icon';
import { useTable, useTableState } from '@/lib/client/store';
import type { DaySummary, JournalDay, Line } from '@/lib/protocol/journal';
import type { Topic } from '@/lib/terms/topics';
import { WEATHERS } from '@/lib/terms/weather';
import { counted, fraction } from '@/lib/text/figures';
import { Hours } from './hours';
import { Marked, mentions } from './marked';
import { Rolls } from './rolls';
import { TodaysWritings, WriteButton, Writings } from './writings';

function Page({
  title,
  summary,
  children,
}: {
  title: string;
  summary: Omit<DaySummary, 'day' | 'lines'> & { date?: string };
  children: ReactNode;
}) {
  const { weather, where, miles, date } = summary;
  return (
    <article
      aria-label={title}
      className="grid grid-cols-1 gap-x-8 gap-y-2 border-b border-line pt-5 pb-3 @xl:grid-cols-[10rem_minmax(0,1fr)]"
    >
      <header className="flex flex-wrap content-start items-baseline gap-x-3 text-muted @xl:flex-col">
        <h3 className="font-serif text-2xl font-semibold text-text">{title}</h3>
        {date && <p className="max-w-full break-words">{date}</p>}
        <p>
          <WeatherIcon weather={weather} className="mr-1 inline align-[-0.18em]" /> {WEATHERS[weather].name}
          {miles > 0 && ` · ${fraction(miles)} ${miles === 1 ? 'mile' : 'miles'}`}
        </p>
        <p className="max-w-full break-words first-letter:uppercase">{where}</p>
      </header>
      <div className="flex flex-col gap-2 break-words">{children}</div>
    </article>
  );
}

export function Today() {
  const day = useTable((table) => table.day);
  const lines = useTableState(({ view }) => view!.gm?.log ?? view!.table.log);
  return (
    <Page title="Today" summary={day}>
      {lines.length > 0 ? (
        <Hours lines={lines} />
      ) : (
        <p className="font-serif text-lg text-muted italic">Day {day.number} is still to be written.</p>
      )}
      <TodaysWritings />
      <WriteButton />
    </Page>
  );
}

/** Other secrets are the working of a roll or a speed, and stay folded away. */
const PLOT: readonly Topic[] = ['encounter.met', 'encounter.dropped', 'party.drifted', 'clock.due', 'mover.noticed'];

/** What the story leaves out: this reader's own clues, and the secrets that matter or were searched for. */
const asides = ({ lines }: JournalDay, search: string): Line[] =>
  lines.map(({ topic, hours, text, secret = '' }) => ({
    topic,
    hours,
    text: topic === 'clue.found' ? text : '',
    secret: PLOT.includes(topic) || mentions(secret, search) ? secret : '',
  }));

export function PastDay({ page, party, search }: { page: JournalDay; party?: string; search: string }) {
  const { day, story, lines, rolls } = page;
  return (
    <Page title={`Day ${day}`} summary={page}>
      <p className="font-serif text-lg leading-relaxed @xl:text-[19px]">
        <Marked text={story} search={search} />
      </p>
      <Hours lines={asides(page, search)} search={search} />
      <Writings writings={page.writings} search={search} />
      <Fold title={rolls.length > 0 ? `${counted(rolls.length, 'roll')}, and hour by hour` : 'Hour by hour'}>
        <Rolls rolls={rolls} />
        <Hours lines={lines} search={search} />
      </Fold>
      <WriteButton day={day} party={party} />
    </Page>
  );
}
