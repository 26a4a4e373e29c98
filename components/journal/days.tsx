import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Fold } from '@/components/ui/fold';
import { Glyph } from '@/components/ui/glyph';
import { WeatherIcon } from '@/components/ui/weather-icon';
import { useTable, useTableState } from '@/lib/client/store';
import type { DaySummary, JournalDay, Line } from '@/lib/protocol/journal';
import { WEATHERS } from '@/lib/rules/tables/weather';
import { EVENTS } from '@/lib/terms/events';
import { clock, counted, fraction } from '@/lib/terms/figures';
import { Marked } from './marked';
import { Rolls } from './rolls';

function Page({
  title,
  summary,
  children,
}: {
  title: string;
  summary: Omit<DaySummary, 'day' | 'lines'>;
  children: ReactNode;
}) {
  const { weather, where, miles } = summary;
  return (
    <article
      aria-label={title}
      className="grid grid-cols-1 gap-x-8 gap-y-2 border-b border-line pt-5 pb-3 @xl:grid-cols-[10rem_minmax(0,1fr)]"
    >
      <header className="flex flex-wrap content-start items-baseline gap-x-3 text-muted @xl:flex-col">
        <h3 className="font-serif text-2xl font-semibold text-text">{title}</h3>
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

function Hours({ lines, search }: { lines: Line[]; search: string }) {
  return (
    <ol className="flex flex-col gap-1.5">
      {lines
        .filter(({ text }) => text)
        .map(({ type, hours, text }, place) => (
          <li key={place} className="grid grid-cols-[2.5rem_auto_minmax(0,1fr)] gap-x-2.5">
            <span className="text-right text-muted">{clock(hours)}</span>
            <Glyph name={EVENTS[type].glyph} className="mt-1 text-muted" />
            <span>
              <Marked text={text} search={search} />
            </span>
          </li>
        ))}
    </ol>
  );
}

/** Lines carry secrets only for the GM. */
function Secrets({ lines, search }: { lines: Line[]; search: string }) {
  const secrets = lines.filter(({ secret }) => secret);
  if (secrets.length === 0) return null;
  return (
    <div className="flex gap-3 rounded-lg bg-paper px-3 py-2 text-ink">
      <EyeOff role="img" aria-label="Only you see this" className="mt-1 size-4 shrink-0 text-ink-muted" />
      <ul className="min-w-0">
        {secrets.map(({ secret }, place) => (
          <li key={place}>
            <Marked text={secret!} search={search} />
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Today() {
  const day = useTable((table) => table.day);
  const lines = useTableState(({ view }) => view!.gm?.log ?? view!.table.log);
  return (
    <Page title="Today" summary={day}>
      {lines.some(({ text }) => text) ? (
        <Hours lines={lines} search="" />
      ) : (
        <p className="font-serif text-lg text-muted italic">Day {day.number} is still to be written.</p>
      )}
      <Secrets lines={lines} search="" />
    </Page>
  );
}

export function PastDay({ page, search }: { page: JournalDay; search: string }) {
  const { day, story, lines, rolls } = page;
  return (
    <Page title={`Day ${day}`} summary={page}>
      <p className="font-serif text-lg leading-relaxed @xl:text-[19px]">
        <Marked text={story} search={search} />
      </p>
      <Secrets lines={lines} search={search} />
      <Fold title={rolls.length > 0 ? `${counted(rolls.length, 'roll')}, and hour by hour` : 'Hour by hour'}>
        <Rolls rolls={rolls} />
        <Hours lines={lines} search={search} />
      </Fold>
    </Page>
  );
}
