import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTable, useTableState } from '@/lib/client/store';
import type { Odds, RouteForecast } from '@/lib/protocol/forecast';
import { about, dayRange, percent } from '@/lib/protocol/odds-words';
import { counted, decimal } from '@/lib/text/figures';
import { Encounters } from './encounters';
import { arrivalOf, seldomArrives } from './route-choices';
import { Supply } from './supply';

const Caution = ({ children }: { children: ReactNode }) => (
  <p className="flex gap-2 leading-snug text-ember">
    <TriangleAlert aria-hidden className="mt-0.5 size-4 shrink-0" />
    <span>{children}</span>
  </p>
);

function Days({ odds }: { odds: Odds }) {
  const failure = useTable(({ rules }) => rules.navigation.failure);
  const wrongTurns = { 'Wrong turns': odds.wrongTurns };
  const mishaps: Record<string, number> = {
    never: {},
    hours: wrongTurns,
    drift: { ...wrongTurns, Drifts: odds.drifts },
    day: { 'Days lost': odds.daysLost },
  }[failure];
  const failing = seldomArrives(odds);
  return (
    <div className="flex flex-wrap items-end justify-between gap-x-4 gap-y-2">
      <div>
        <h3 className="font-serif text-[42px] leading-none font-semibold">
          {failing ? 'No arrival' : counted(odds.days.p50, 'day')}
        </h3>
        <p className="mt-1 text-muted">
          {failing
            ? `Usually over after ${dayRange(odds.days)}`
            : `${arrivalOf(odds)} · usually ${dayRange(odds.days)}`}
        </p>
      </div>
      <dl className="flex gap-4">
        {Object.entries(mishaps).map(([name, mean]) => (
          <div key={name} className="flex flex-col-reverse">
            <dt className="text-muted">{name}</dt>
            <dd className="font-serif text-2xl leading-tight font-semibold">{about(mean)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** Whether the party will beat each clock, and whom it may run into. */
function Races({ odds: { clocks = [], movers = [] } }: { odds: Odds }) {
  const races = [
    ...clocks.map(({ name, when, chance }) => ({ words: `Arrives before “${name}” (${when})`, chance })),
    ...movers.map(({ name, chance }) => ({ words: `Meets ${name}`, chance })),
  ];
  return (
    <ul className="grid grid-cols-1 gap-1 empty:hidden">
      {races.map(({ words, chance }, place) => (
        <li key={place} className="flex justify-between gap-3">
          <span className="wrap-anywhere">{words}</span> <b className="shrink-0 font-semibold">{percent(chance)}</b>
        </li>
      ))}
    </ul>
  );
}

export function Figures({ forecast }: { forecast: RouteForecast }) {
  const { odds, needed, onward } = forecast;
  const route = [forecast, ...onward].flatMap((part) => part.route);
  const guessed = [forecast, ...onward].flatMap((part) => part.guessed);
  const gm = useTableState(({ as }) => as === 'gm');
  const capacity = useTable((table) => table.supplies.waterCapacity);
  const adrift = useTableState(({ view }) => typeof view!.gm?.party.believed === 'number');
  const unguided = useTable(
    ({ roster, rules }) =>
      rules.navigation.failure !== 'never' && Object.values(roster).every(({ role }) => role !== rules.navigator),
  );
  const feed = useTable(({ supplies }) => supplies.feed);
  return (
    <>
      <Days odds={odds} />
      <Races odds={odds} />
      <div className="grid gap-1.5 empty:hidden">
        {odds.chanceUnfinished >= 0.01 && (
          <Caution>
            In {percent(odds.chanceUnfinished)} of trips someone dies, or the party can go no further.
            {unguided && ' Nobody is Navigator.'}
          </Caution>
        )}
        {odds.chanceOutOfFeed > 0 && (
          <Caution>
            The animals go hungry in {percent(odds.chanceOutOfFeed)} of trips. They need {needed.feed} lb of feed, and
            have {decimal(feed)}.
          </Caution>
        )}
        {guessed.length > 0 && (
          <Caution>
            Partly a guess: your map is blank for {guessed.length} of {counted(route.length, 'hex', 'hexes')}, which are
            taken to be trackless hills.
          </Caution>
        )}
        {adrift && (
          <Caution>
            The party is adrift. The route starts where it believes it is, and the figures allow for that.
          </Caution>
        )}
      </div>
      <div className="grid grid-cols-1 gap-4 border-t border-line pt-3 min-[26rem]:grid-cols-2">
        <Supply
          kind="water"
          odds={odds}
          needed={needed.water}
          skins={needed.skins > capacity ? needed.skins : undefined}
          chance={odds.chanceOutOfWater}
        />
        <Supply kind="food" odds={odds} needed={needed.food} chance={odds.chanceOutOfFood} />
      </div>
      <Encounters odds={odds} />
      <p className="text-sm text-muted">
        Played {odds.runs.toLocaleString('en')} times on {gm ? 'the true map' : 'your own map'}, with no remedies and no
        time for encounters. What is needed is enough for nine trips in ten.
        {!gm && ' It guesses that every unexplored hex rolls for an encounter.'}
      </p>
    </>
  );
}
