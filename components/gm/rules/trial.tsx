import { keepPreviousData, useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { useEffect, useState } from 'react';
import { replyTo } from '@/lib/client/api';
import { tableApi } from '@/lib/client/table-api';
import type { TrialFigures } from '@/lib/protocol/forecast';
import type { Change } from '@/lib/ruleset/changes';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import { decimal } from '@/lib/text/figures';

/** How long typing must pause before a trial is asked for. */
const PAUSE_MS = 600;

const tenths = (figure: number) => decimal(Math.round(figure * 10) / 10);

const FIGURES: Record<string, (figures: TrialFigures) => string> = {
  'Miles a day': ({ milesADay }) => tenths(milesADay),
  'Encounters a day': ({ encountersADay }) => tenths(encountersADay),
  'Days of water in store': ({ daysOfWater }) => tenths(daysOfWater),
  'Chance of running dry': ({ chanceOutOfWater }) => `${Math.round(chanceOutOfWater * 100)}%`,
};

/** What some changes would do to this party on this map. */
export function Trial({ saved, changes }: { saved: Ruleset; changes: Change[] }) {
  const typed = JSON.stringify(changes);
  const [asked, setAsked] = useState(typed);
  useEffect(() => {
    const pause = setTimeout(() => setAsked(typed), PAUSE_MS);
    return () => clearTimeout(pause);
  }, [typed]);
  const { data, error, isFetching } = useQuery({
    queryKey: ['trial', saved, asked],
    queryFn: ({ signal }) => replyTo(tableApi(signal).forecast.trial.$post({ json: { changes: JSON.parse(asked) } })),
    placeholderData: keepPreviousData,
    retry: false,
    staleTime: Infinity,
    gcTime: 0,
  });
  const busy = isFetching || asked !== typed;

  return (
    <section
      aria-label="Trial"
      aria-busy={busy}
      className="grid gap-2 self-start rounded-xl bg-raised p-3 md:sticky md:top-0"
    >
      <h3 className="font-serif text-lg leading-tight font-semibold">A week’s march from here</h3>
      {error ? (
        <p className="text-sm text-muted">No trial yet. {error.message}</p>
      ) : (
        <dl className="grid grid-cols-2 gap-2 md:grid-cols-1">
          {Object.entries(FIGURES).map(([name, figureOf]) => {
            const [before, after] = data ? [figureOf(data.before), figureOf(data.after)] : ['…', '…'];
            return (
              <div key={name}>
                <dt className="text-sm text-muted">{name}</dt>
                <dd className={clsx('text-xl font-semibold', busy && 'text-muted')}>
                  {before !== after && <span className="font-normal text-muted">{before} → </span>}
                  {after}
                </dd>
              </div>
            );
          })}
        </dl>
      )}
    </section>
  );
}
