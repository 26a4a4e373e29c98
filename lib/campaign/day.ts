import type { Hex } from '@/lib/hex/hex';
import type { BandId } from '@/lib/rules/tables/bands';
import type { WeatherId } from '@/lib/rules/tables/weather';
import type { Encounter, Meeting } from '@/lib/terms/encounter';
import type { EventType } from '@/lib/terms/events';
import type { Roll } from '@/lib/terms/roll';
import type { Stop } from '@/lib/terms/stop';

/** Something that happened. Its public and secret forms are decided as it happens. */
export interface TravelEvent {
  type: EventType;
  /** Since the party set out. */
  hours: number;
  /** The sentence that the table reads. Without one, the table never learns of it. */
  told?: string;
  /** What only the GM reads: DCs, the true position, the d100. */
  secret?: string;
  /** The traveller that it is about. */
  about?: string;
  /** The name that `told` starts with, where the rest of the sentence would serve for several travellers. */
  who?: string;
  /** Told to that traveller alone. */
  confided?: true;
  band?: BandId;
  /** Pounds found, or levels gained. */
  amount?: number;
}

export interface LoggedRoll extends Roll {
  traveller: string;
  who: string;
  /** "Navigator", or "Forced march". */
  purpose: string;
  blind: boolean;
}

/** What a day does next when it goes on. */
export type Phase = 'dawn' | 'march' | 'camp' | 'supper' | 'night' | 'rest';

/** Something that the day must put before the GM before it goes on. */
export type Due =
  | { kind: 'd100'; occasion: Encounter['occasion']; key: string }
  | { kind: 'meeting'; occasion: Encounter['occasion']; key: string; meeting: Meeting }
  | { kind: 'stop'; stop: Stop };

export interface Day {
  number: number;
  weather: WeatherId;
  phase: Phase;
  stop: Stop | null;
  /** How many times it has stopped. */
  stops: number;
  due: Due[];
  encounter: Encounter | null;
  /** How many encounters the GM has called for. */
  called: number;
  /** The true hexes entered, in order. */
  entered: Hex[];
  hours: number;
  extraHours: number;
  /** Hours on the move past the eighth. */
  forcedHours: number;
  miles: number;
  /** By true hex, lost hours included. */
  hoursIn: { hex: Hex; hours: number }[];
  /** The true hexes that it finished crossing. */
  crossed: Hex[];
  /** The party travelled, explored or was lost. */
  toiled: boolean;
  /** Camp is made, and the whole day was spent there. */
  camping: boolean;
  /** The party is lost, and makes no more miles today. */
  lost: boolean;
  /** Navigation checks used up, and the hex that the last one let the party into or across. */
  navigations: number;
  navigated: Hex | null;
  /** Those who have given any of the day to exploring; null if nobody has explored. */
  explorers: string[] | null;
  /** What supper has besides the stores: days of food that will not keep, and gallons found. */
  freshFood: number;
  foundWater: number;
  refilled: boolean;
  /** The GM's answer to a shortfall. */
  supper: 'go-short' | 'waive' | null;
  /** Those who ate and drank enough for the night's rest to do them good. */
  fed: string[];
  events: TravelEvent[];
  rolls: LoggedRoll[];
}

/** A finished day. */
export interface JournalPage {
  day: number;
  weather: WeatherId;
  /** Where the party believed it camped. */
  where: string;
  miles: number;
  events: TravelEvent[];
  rolls: LoggedRoll[];
}
