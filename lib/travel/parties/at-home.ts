import type { Play } from '../play';
import { freshDay } from '../records/day';
import type { Traveller } from '../records/traveller';
import { clocksAhead, ringClocks } from '../time/countdowns';
import { restInTown } from '../time/staying';
import { weatherFound } from '../time/weather';
import { present } from '../travellers/travellers';

// No day is played at home. Each character there has the date on which it came back, and catches up when it must.

const isAiling = ({ exhaustion, afflictions, daysWithoutFood }: Traveller): boolean =>
  exhaustion > 0 || daysWithoutFood > 0 || afflictions.length > 0;

/** Gives each traveller the nights of rest between its coming home and this dawn. */
export function recoverAtHome(play: Play): void {
  const { trek } = play;
  const { number: today, weather, events, rolls } = trek.day;
  for (const traveller of present(trek)) {
    for (let day = traveller.homeSince ?? today; day < today && isAiling(traveller); day++) {
      const then = { ...freshDay(day, weather), events, rolls };
      restInTown({
        ...play,
        hasPlayer: undefined,
        trek: { ...trek, day: then, travellers: { [traveller.id]: traveller } },
      });
    }
    traveller.homeSince = today;
  }
}

/** Moves the home's date on, or as far as the next clock, and brings everyone there up to it. */
export function letDaysPassAtHome(play: Play, days: number): void {
  const { trek } = play;
  const { number: since, weather } = trek.day;
  const [next] = clocksAhead(trek.clocks, since + 1);
  for (const traveller of present(trek)) traveller.homeSince ??= since;
  trek.day = freshDay(Math.min(since + days, next?.due ?? Infinity), weather);
  trek.day.weather = weatherFound(trek, play.dice);
  recoverAtHome(play);
  ringClocks(trek, since);
}
