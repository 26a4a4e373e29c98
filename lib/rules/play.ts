import { current, isDraft } from 'mutative';
import type { TravelEvent } from '@/lib/campaign/day';
import type { Campaign, Traveller } from '@/lib/campaign/records';
import type { Dice } from '@/lib/dice/dice';
import type { Meeting } from '@/lib/terms/encounter';
import type { Stop } from '@/lib/terms/stop';
import type { BandId } from './tables/bands';

/** What there is to meet in the party's hex. A forecast plays with a deck that holds nothing. */
export interface Deck {
  /** `onTheMove` allows a hazard. */
  meeting(play: Play, band: Exclude<BandId, 'nothing'>, key: string, onTheMove: boolean): Meeting | null;
  feature(play: Play, key: string): { meeting: Meeting; clues: readonly string[] } | null;
}

/** A campaign in play. The rules change `campaign` in place: a command hands them a draft, a forecast a copy. */
export interface Play {
  campaign: Campaign;
  dice: Dice;
  deck: Deck;
  /** Nobody is asked to roll. */
  unattended?: boolean;
  /** Nobody will read of it: the journal, and lines that only set the scene, are left unwritten. */
  unread?: boolean;
  /** Stops the clock so many hours after setting out. */
  until?: number | undefined;
}

/** Less than any real difference in miles or hours, and more than any error of rounding. */
export const HAIR = 1e-9;

/** One of today's dice. */
export const roll = ({ campaign, dice }: Play, sides: number, key: string): number =>
  dice(sides, `${campaign.day.number}|${key}`);

/** Successive dice under one key. */
export function diceFor(play: Play, key: string): (sides: number) => number {
  let index = 0;
  return (sides) => roll(play, sides, `${key}|${index++}`);
}

export const pick = <Item>(play: Play, items: readonly Item[], key: string): Item =>
  items[roll(play, items.length, key) - 1]!;

export function tell({ day }: Campaign, event: Omit<TravelEvent, 'hours'>): void {
  const timed = event as TravelEvent;
  timed.hours = day.hours;
  day.events.push(timed);
}

/** Tells what one traveller did, in words that serve as well for several. */
export function tellOf(
  campaign: Campaign,
  { id, sheet }: Traveller,
  deed: string,
  event: Omit<TravelEvent, 'hours' | 'told' | 'about' | 'who'>,
): void {
  const full = event as TravelEvent;
  full.told = `${sheet.name} ${deed}.`;
  full.about = id;
  full.who = sheet.name;
  tell(campaign, full);
}

/** Takes turns among ways of saying one thing, so that the journal does not repeat itself. */
export const inTurn = (wordings: readonly string[], turn: number): string => wordings[turn % wordings.length]!;

export function stopDay({ day }: Campaign, stop: Stop): void {
  day.stop = stop;
  day.stops++;
}

/** A record as it stands, outside any draft: quick to read many times, and safe to keep. */
export const settled = <Value extends object>(value: Value): Value => (isDraft(value) ? current(value) : value);
