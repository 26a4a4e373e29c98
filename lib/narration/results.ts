import { counted, decimal } from '@/lib/text/figures';
import { HAIR } from '@/lib/travel/play';
import type { JournalPage } from '@/lib/travel/records/day';
import type { EventOf, TravelEvent, Verdict, Who } from '@/lib/travel/records/event';
import { foundWords, gatheredWords, hoursWords, mappedWords } from './events/duties';
import { broughtWords } from './events/hardship';
import { narrate } from './narrator';

/** What one traveller's day did for the party. */
export interface Result {
  /** Follows "You" on their phone, and stands by itself on the shared screen: "found 6 lb of food". */
  did: string;
  /** A sentence more, for their phone. */
  so?: string | undefined;
}

/** A result, with the event that it came of. */
interface Earned extends Result {
  event: TravelEvent;
}

/** What the party eats, so that a find can be put in days. */
export interface Appetite {
  eaters: number;
  /** Pounds a day, for each. */
  pounds: number;
}

function mealsIn(found: number, { eaters, pounds }: Appetite): string | undefined {
  const meals = Math.floor(found / pounds + HAIR);
  if (eaters === 0 || meals === 0 || meals === Infinity) return undefined;
  if (meals < eaters) return `That is a day’s food for ${meals === 1 ? 'one' : meals} of you.`;
  const days = Math.floor(meals / eaters);
  return `That is ${days === 1 ? 'a day' : `${days} days`} more${eaters > 1 ? ' for everyone' : ''}.`;
}

type Results = { [Type in TravelEvent['type']]?: (event: EventOf<Type>, appetite: Appetite) => Result };

const RESULTS: Results = {
  'course.held': () => ({ did: 'kept the party on course', so: 'Not an hour was lost.' }),
  'course.missed': ({ hoursLost }) => ({
    did: 'took a wrong turn',
    so: `It cost the party ${hoursLost === 1 ? 'an hour' : counted(hoursLost, 'hour')}.`,
  }),
  'party.lost': ({ again }) => ({ did: again ? 'could not find the way' : 'lost the way' }),
  'way.found': () => ({ did: 'found the way again', so: 'The party is no longer lost.' }),
  'bearings.taken': ({ passed }) => ({ did: passed ? 'took good bearings' : 'could not fix the party’s bearings' }),
  'food.foraged': ({ found }, appetite) =>
    found
      ? { did: foundWords(found), so: mealsIn(found.pounds, appetite) }
      : { did: 'found nothing', so: 'The party lives on what it carries.' },
  'goods.gathered': ({ found }) => ({ did: `gathered ${gatheredWords(found)}` }),
  'food.improved': ({ pounds }) =>
    pounds
      ? { did: `improved ${decimal(pounds)} lb of food`, so: 'It will go twice as far.' }
      : { did: 'cooked a plain supper' },
  'hex.mapped': ({ hexes }) => ({ did: mappedWords(hexes) }),
  'hex.scouted': () => ({ did: 'scouted the way ahead' }),
  'country.seen': () => ({ did: 'spied out the country round about' }),
  'trail.cut': () => ({ did: 'cut a trail', so: 'Nobody can get lost along it.' }),
  'hazard.cleared': () => ({ did: 'cleared a safe way past a hazard' }),
  'duty.done': ({ passed, role }) => ({ did: `${passed ? 'did well' : 'had a poor day'} as ${role}` }),
  'hours.changed': ({ gained }) => ({ did: hoursWords(gained) }),
  'supply.changed': (event) => ({ did: broughtWords(event) }),
};

const WARNINGS: Partial<Record<Verdict['kind'], Result>> = {
  'seen-first': { did: 'saw what was coming', so: 'The party had the first move.' },
  alarm: { did: 'raised the alarm', so: 'Nobody was taken by surprise.' },
  'met-alone': { did: 'met trouble alone' },
};

/** A Navigator who held the course for a hex, and then did not, is remembered only for what went wrong. */
const MISTAKES: readonly TravelEvent['type'][] = ['course.missed', 'party.lost'];

/**
 * Only an event that the table has been told of, with the traveller's name on it, counts. So a result gives away no
 * drift, no blind roll and no encounter that went unseen.
 */
export function resultsOf({ day, events }: JournalPage, { id, name }: Who, appetite: Appetite): Earned[] {
  const known = narrate(day, events).filter(({ told, confided }) => told !== undefined && !confided);
  const erred = known.some(({ event }) => MISTAKES.includes(event.type));
  const hoursLost = known.reduce((sum, { event }) => sum + (event.type === 'course.missed' ? event.hoursLost : 0), 0);
  const resultOf = (event: TravelEvent, about?: string) => {
    if (event.type === 'encounter.met')
      return event.shown?.stage === 'name' && event.verdict.names.includes(name) && WARNINGS[event.verdict.kind];
    const theirs = event.type === 'trail.cut' ? event.cutters.some((cutter) => cutter.id === id) : about === id;
    if (!theirs || (erred && event.type === 'course.held')) return false;
    // A day's wrong turns are told as one.
    if (event.type === 'course.missed') event = { ...event, hoursLost };
    return (RESULTS[event.type] as ((event: TravelEvent, appetite: Appetite) => Result) | undefined)?.(event, appetite);
  };
  const results = known.flatMap(({ event, about }) => {
    const result = resultOf(event, about);
    return result ? [{ ...result, event }] : [];
  });
  return results.filter(({ did }, place) => results.findIndex((other) => other.did === did) === place);
}

/**
 * The words for a roll that has had no effect that the party can see. They must be true even if it has secretly
 * drifted.
 */
export const quietResult = (navigating: boolean): Result => ({
  did: navigating ? 'led the way' : 'had nothing to report',
});

/** For a traveller's own phone. */
export const toldToThem = (results: readonly Result[]): string =>
  results.map(({ did, so }) => `You ${did}.${so ? ` ${so}` : ''}`).join(' ');
