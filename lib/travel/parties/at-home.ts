import { timetableOf } from '@/lib/ruleset/timetable';
import { takeDue } from '../day/phases';
import type { Play } from '../play';
import { freshDay, type Day } from '../records/day';
import type { Traveller } from '../records/traveller';
import { clocksAhead, ringClocks } from '../time/countdowns';
import { withoutCreatures, watchForMovers } from '../time/sightings';
import { restInTown } from '../time/staying';
import { weatherFound } from '../time/weather';
import { present } from '../travellers/travellers';
import type { Trek } from '../trek';

// No day is played at home. Each character there has the date on which it came back, and catches up when it must.

const isAiling = ({ exhaustion, afflictions, daysWithoutFood }: Traveller): boolean =>
  exhaustion > 0 || daysWithoutFood > 0 || afflictions.length > 0;

/** Gives a traveller the night at home that ends one day. Whatever comes of it is written in today's log. */
export function sleepAtHome(play: Play, traveller: Traveller, day: number): void {
  const { trek } = play;
  const { weather, events, rolls } = trek.day;
  const then = { ...freshDay(day, weather), events, rolls };
  restInTown({
    ...play,
    hasPlayer: undefined,
    trek: { ...trek, day: then, travellers: { [traveller.id]: traveller } },
  });
}

/** Gives travellers the nights of rest between their coming home and this dawn. */
export function recoverAtHome(play: Play, travellers = present(play.trek)): void {
  const today = play.trek.day.number;
  for (const traveller of travellers) {
    const since = traveller.homeSince ?? today;
    for (let day = since; day < today && isAiling(traveller); day++) sleepAtHome(play, traveller, day);
    traveller.homeSince = Math.max(since, today);
  }
}

/** The first of some days on which a mover comes near the home, with a stop for each one that does. */
function newsOfMovers(home: Trek, from: number, until: number): Day | undefined {
  // Those at home have no encounters, so a mover that has creatures is news like any other.
  const movers = withoutCreatures(home.movers);
  for (let number = from; number < until; number++) {
    const day = { ...freshDay(number, home.day.weather), hours: timetableOf(home.ruleset).dusk };
    watchForMovers({ ...home, movers, day }, 0);
    if (day.due.length > 0) return day;
  }
}

/**
 * Moves the home's date on, and brings everyone there up to it. The wait ends early at the dawn when a clock falls
 * due, or at the dawn after a mover has come near.
 */
export function letDaysPassAtHome(play: Play, days: number): void {
  const { trek } = play;
  const { number: since, weather } = trek.day;
  const [next] = clocksAhead(trek.clocks, since + 1);
  const until = Math.min(since + days, next?.due ?? Infinity);
  const news = newsOfMovers(trek, since, until);
  for (const traveller of present(trek)) traveller.homeSince ??= since;
  trek.day = { ...freshDay(news ? news.number + 1 : until, weather), due: news?.due ?? [] };
  trek.day.weather = weatherFound(trek, play.dice);
  recoverAtHome(play);
  ringClocks(trek, since);
  if (!news) return;
  // The table can tell that a mover's card is up, so a clock, which may be secret, waits behind it.
  const { stop, due } = trek.day;
  if (stop?.kind === 'clock') due.push({ kind: 'stop', stop });
  showNextNews(play);
}

/** Puts away the card that the GM has read at home, and shows the next if there is one. */
export function showNextNews(play: Play): void {
  const { day } = play.trek;
  day.stop = null;
  if (day.due.length > 0) takeDue(play);
}
