import type { Check } from '@/lib/dice/d20';
import type { Dice } from '@/lib/dice/dice';
import { rollNotation } from '@/lib/dice/notation';
import type { Save } from '@/lib/ruleset/schema/basics';
import type { BandId } from '@/lib/terms/bands';
import type { JournalPage } from './records/day';
import type { TravelEvent, Who } from './records/event';
import type { Encounter, Meeting } from './records/meeting';
import type { Stop } from './records/stop';
import type { Traveller } from './records/traveller';
import type { Trek } from './trek';

/** What there is to meet in the party's hex. A forecast plays with a deck that holds nothing. */
export interface Deck {
  /** `onTheMove` allows a hazard. */
  meeting(play: Play, band: Exclude<BandId, 'nothing'>, key: string, onTheMove: boolean): Meeting | null;
  /** A result from a table of the GM's that is rolled here with no d100. */
  direct?(play: Play, key: string): Meeting | null;
  /** A result from a table of the GM's, for a check that brings one. */
  fromTable?(play: Play, key: string): Meeting | null;
  feature(play: Play, key: string): { meeting: Meeting; clues: readonly string[] } | null;
}

export interface SaveRolled {
  traveller: string;
  purpose: string;
  save: Save;
  check: Check;
  subject: string;
}

/** A trek in play, which the rules change in place. */
export interface Play {
  trek: Trek;
  dice: Dice;
  deck: Deck;
  /** The days that have ended in this playing, oldest first. */
  pages: JournalPage[];
  /** Nobody will read the journal, so what is only for reading there is not worked out. No rule may depend on that. */
  unread?: true;
  /** Says whether a traveller has a player to roll for it. Without this, the day waits for nobody's dice. */
  hasPlayer?: ((traveller: Traveller) => boolean) | undefined;
  /** Where a step is being tried out on a copy: gathers the saves that it rolls, in order. */
  saves?: SaveRolled[];
  /** Stops the clock so many hours after setting out. */
  until?: number | undefined;
}

/** Less than any real difference in miles or hours, and more than any error of rounding. */
export const HAIR = 1e-9;

/** One of today's dice. */
export const roll = ({ trek, dice }: Play, sides: number, key: string): number =>
  dice(sides, dice.inTurn ? '' : `${trek.day.number}|${key}`);

/** Successive dice under one key. */
export function diceFor(play: Play, key: string): (sides: number) => number {
  let index = 0;
  return (sides) => roll(play, sides, `${key}|${index++}`);
}

/** The total of dice such as "2d6". The first die has the key itself, just as a single `roll` would. */
export function rollDice(play: Play, notation: string, key: string): number {
  let index = 0;
  return rollNotation(notation, (sides) => roll(play, sides, index++ === 0 ? key : `${key}|${index}`));
}

export const pick = <Item>(play: Play, items: readonly Item[], key: string): Item =>
  items[roll(play, items.length, key) - 1]!;

type Untimed<Event> = Event extends unknown ? Omit<Event, 'hours'> : never;

/** Notes that something has just happened. */
export function note({ day }: Trek, event: Untimed<TravelEvent>): void {
  const timed = event as TravelEvent;
  timed.hours = day.hours;
  day.events.push(timed);
}

export const whoIs = ({ id, sheet }: Traveller): Who => ({ id, name: sheet.name });

export function stopDay({ day }: Trek, stop: Stop): void {
  day.stop = stop;
  day.stops++;
}

/** The encounter that is on the GM's card. */
export const encounterOf = ({ day: { stop } }: Trek): Encounter | null =>
  stop?.kind === 'encounter' ? stop.encounter : null;
