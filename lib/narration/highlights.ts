import type { JournalPage } from '@/lib/travel/records/day';
import type { TravelEvent, Who } from '@/lib/travel/records/event';
import { meetingWords, OUTCOMES } from './events/meetings';
import { narrate } from './narrator';
import { resultsOf } from './results';

// The choice of a moment is itself shown to the table, so it rests only on what the table was told. An encounter's
// band and a blind roll count for nothing.

export interface Moment {
  day: number;
  words: string;
}

/** The one with the greatest weight. If several tie, it is the earliest. */
function greatest(moments: (Moment & { weight: number })[]): Moment | null {
  const [first] = moments.filter(({ weight }) => weight > 0).sort((a, b) => b.weight - a.weight);
  return first ? { day: first.day, words: first.words } : null;
}

/** From 0 for no danger to 100 for a death. Of two fights, the one that earned more was the harder. */
function perilOf(event: TravelEvent): number {
  switch (event.type) {
    case 'traveller.died':
      return 100;
    case 'encounter.met':
      return { fled: 90, fought: 70 + (10 * event.xp) / (event.xp + 100), avoided: 25, talked: 20, passed: 0 }[
        event.ending
      ];
    case 'water.ran-short':
      return event.share < 0.5 ? 65 : 35;
    case 'food.ran-short':
      return event.share < 0.5 ? 55 : 30;
    case 'exhaustion.gained':
      return event.cause === 'armour' ? 0 : 48 + event.levels;
    case 'affliction.caught':
      return 45;
    case 'party.lost':
    case 'drift.corrected':
      return 40;
    case 'course.missed':
      return 10;
    default:
      return 0;
  }
}

export const closestCall = (pages: readonly JournalPage[]): Moment | null =>
  greatest(
    pages.flatMap(({ day, events }) =>
      narrate(day, events).flatMap(({ event, told, confided }) => {
        if (told === undefined || confided) return [];
        const words = event.type === 'encounter.met' ? `${meetingWords(event)} ${OUTCOMES[event.ending]}` : told;
        return [{ day, words, weight: perilOf(event) }];
      }),
    ),
  );

/** How much the party had to thank someone for, on the scale of a d20 roll. 0 for a failure. */
function meritOf(event: TravelEvent): number {
  switch (event.type) {
    case 'encounter.met':
      return event.verdict.kind === 'met-alone' ? 30 : 60;
    case 'way.found':
    case 'hazard.cleared':
      return 50;
    case 'food.foraged':
      return event.found ? 20 + event.found.pounds : 0;
    case 'goods.gathered':
      return event.found ? 25 : 0;
    case 'food.improved':
      return event.pounds ? 25 : 0;
    case 'hex.mapped':
      return event.hexes ? 25 : 0;
    case 'supply.changed':
      return event.amount > 0 ? 25 : 0;
    case 'hours.changed':
      return event.gained > 0 ? 25 : 0;
    case 'bearings.taken':
    case 'duty.done':
      return event.passed ? 20 : 0;
    case 'course.held':
    case 'hex.scouted':
    case 'country.seen':
    case 'trail.cut':
      return 20;
    default:
      return 0;
  }
}

/**
 * A traveller's best moment is their best deed, with the day's roll to settle a tie. With no deed, it is their highest
 * roll.
 */
export const bestMoment = (pages: readonly JournalPage[], who: Who): Moment | null =>
  greatest(
    pages.flatMap((page) => {
      const { day } = page;
      const rolls = page.rolls.filter(({ traveller, blind }) => traveller === who.id && !blind);
      const highest = Math.max(0, ...rolls.map(({ total }) => total));
      return [
        ...resultsOf(page, who, { eaters: 0, pounds: 1 }).map(({ did, event }) => ({
          day,
          words: event.type === 'encounter.met' ? `${did}: ${event.name}` : did,
          weight: meritOf(event) && meritOf(event) + highest / 100,
        })),
        ...rolls.map(({ total, purpose }) => ({ day, words: `rolled ${total} (${purpose})`, weight: total })),
      ];
    }),
  );
