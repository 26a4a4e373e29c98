import * as z from 'zod';
import { stored } from '@/lib/input/stored';
import { EncounterCheck } from '@/lib/ruleset/schema/encounters';
import { WEATHER_IDS, type WeatherId } from '@/lib/terms/weather';
import { Call } from './call';
import { TravelEvent, Whereabouts } from './event';
import { believedHex, trueHex } from './hexes';
import { Meeting, Occasion } from './meeting';
import { LoggedRoll } from './roll';
import { Pause, Stop } from './stop';
import { Traveller } from './traveller';

/** Something that the day must put before the GM before it goes on. */
const Due = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('d100'), occasion: Occasion, key: stored.words, brings: EncounterCheck.shape.brings }),
  z.object({ kind: z.literal('meeting'), occasion: Occasion, key: stored.words, meeting: Meeting }),
  z.object({ kind: z.literal('stop'), stop: Pause }),
  /** The party has chosen to drink from the river, which may call for saves. */
  z.object({ kind: z.literal('river') }),
]);
export type Due = z.infer<typeof Due>;

/** One party's day. Its number and its hours together are that party's time. */
export const Day = z.object({
  number: stored.count,
  weather: z.enum(WEATHER_IDS),
  /** What it does next when it goes on. */
  phase: z.enum(['dawn', 'march', 'camp', 'supper', 'night', 'rest']),
  stop: Stop.nullable(),
  /** How many times it has stopped. */
  stops: stored.count,
  due: z.array(Due),
  /** The encounter checks still to be made, in order, each with the id of its rule and what keys its dice. */
  checks: z.array(z.object({ hour: stored.hours, rule: stored.id, key: stored.words })),
  /** How many encounters the GM has called for. */
  called: stored.count,
  /** The roll that the table is being asked for, or is looking at. */
  call: Call.optional(),
  /** For each of today's calls that has been put away, the subjects of the dice that were rolled for it. */
  pastCalls: z.array(z.array(stored.words)).optional(),
  /** The hexes entered, and those finished crossing, in order. */
  entered: z.array(trueHex),
  crossed: z.array(trueHex),
  /** Since setting out. */
  hours: stored.hours,
  /** The place in the timetable of the last period that the party has begun. */
  period: stored.count,
  /** Hours past the day's marching: those that are ordered, and those that have been spent on the move. */
  extraHours: stored.hours,
  forcedHours: stored.hours,
  miles: stored.figure,
  /** Lost hours included. */
  hoursIn: z.array(z.object({ hex: trueHex, hours: stored.hours })),
  /** The party travelled, explored or was lost. A day without that is a Camp day. */
  toiled: stored.flag,
  /** A ship has borne the party for all of that time, so that it is no more tired than after a day in camp. */
  borne: stored.flag.optional(),
  /** The night's encounter checks were made while the party was still under way. */
  nightChecked: stored.flag.optional(),
  /** Navigation checks used up. The last one let the party across this hex, or on through this period. */
  navigations: stored.count,
  navigated: z.union([z.object({ hex: trueHex }), z.object({ period: stored.count })]).nullable(),
  /** By traveller, for those who have changed role since: what they go back to tomorrow. */
  morningRoles: z.record(stored.id, Traveller.pick({ role: true, skill: true, craft: true, overruled: true })),
  /** Those who have given any of the day to exploring; null if nobody has explored. */
  explorers: z.array(stored.id).nullable(),
  /** What supper has besides the stores: days of food that will not keep, and gallons found. */
  freshFood: stored.figure,
  foundWater: stored.figure,
  refilled: stored.flag,
  /** The GM's answer to a shortfall. */
  supper: z.enum(['go-short', 'waive']).nullable(),
  /** Those who ate and drank enough for the night's rest to do them good. */
  fed: z.array(stored.id),
  events: z.array(TravelEvent),
  rolls: z.array(LoggedRoll),
});
export type Day = z.infer<typeof Day>;
export type Phase = Day['phase'];

export const freshDay = (number: number, weather: WeatherId): Day => ({
  number,
  weather,
  phase: 'dawn',
  stop: null,
  stops: 0,
  due: [],
  checks: [],
  called: 0,
  entered: [],
  crossed: [],
  hours: 0,
  period: 0,
  extraHours: 0,
  forcedHours: 0,
  miles: 0,
  hoursIn: [],
  toiled: false,
  navigations: 0,
  navigated: null,
  morningRoles: {},
  explorers: null,
  freshFood: 0,
  foundWater: 0,
  refilled: false,
  supper: null,
  fed: [],
  events: [],
  rolls: [],
});

/** A finished day. */
export const JournalPage = Day.pick({ weather: true, miles: true, events: true, rolls: true }).extend({
  day: stored.count,
  /** Where the party believed it camped. */
  where: Whereabouts,
  /** The hexes that it believed it went through, from where it woke. Pages of an earlier release have none. */
  way: z.object({ map: stored.id, hexes: z.array(believedHex) }).optional(),
});
export type JournalPage = z.infer<typeof JournalPage>;
