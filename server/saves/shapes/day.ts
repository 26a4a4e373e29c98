import { z } from 'zod';
import type { Day, JournalPage } from '@/lib/campaign/day';
import { hex, id, keysOf } from '@/lib/protocol/commands/fields';
import { BAND_IDS } from '@/lib/rules/tables/bands';
import { WEATHER_IDS } from '@/lib/rules/tables/weather';
import { EVENTS } from '@/lib/terms/events';
import { encounter, meeting, occasion } from './meeting';
import { count, exactly, figure, flag, hours, words } from './values';

export const weather = z.enum(WEATHER_IDS);

export const roll = z.object({
  name: words,
  parts: z.array(z.object({ name: words, value: figure })),
  advantages: z.array(words),
  disadvantages: z.array(words),
  faces: z.array(figure).max(100),
  total: figure,
  typed: flag,
  yields: z.partialRecord(z.enum(['food', 'water', 'goods']), z.array(figure).max(100)),
});

const log = {
  events: z.array(
    z.object({
      type: keysOf(EVENTS),
      hours,
      told: words.optional(),
      secret: words.optional(),
      about: id.optional(),
      who: words.optional(),
      confided: z.literal(true).optional(),
      band: z.enum(BAND_IDS).optional(),
      amount: figure.optional(),
    }),
  ),
  rolls: z.array(roll.extend({ traveller: id, who: words, purpose: words, blind: flag })),
};

const stop = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['encounter', 'd100', 'arrived', 'blocked', 'halted', 'corrected', 'paused']) }),
  z.object({ kind: z.enum(['navigation', 'death']), traveller: id }),
  z.object({ kind: z.literal('shortfall'), food: figure, water: figure, feed: figure }),
]);

export const day = exactly<Day>()(
  z.object({
    number: count,
    weather,
    phase: z.enum(['dawn', 'march', 'camp', 'supper', 'night', 'rest']),
    stop: stop.nullable(),
    stops: count,
    due: z.array(
      z.discriminatedUnion('kind', [
        z.object({ kind: z.literal('d100'), occasion, key: words }),
        z.object({ kind: z.literal('meeting'), occasion, key: words, meeting }),
        z.object({ kind: z.literal('stop'), stop }),
      ]),
    ),
    encounter: encounter.nullable(),
    called: count,
    entered: z.array(hex),
    hours,
    extraHours: hours,
    forcedHours: hours,
    miles: figure,
    hoursIn: z.array(z.object({ hex, hours })),
    crossed: z.array(hex),
    toiled: flag,
    camping: flag,
    lost: flag,
    navigations: count,
    navigated: hex.nullable(),
    explorers: z.array(id).nullable(),
    freshFood: figure,
    foundWater: figure,
    refilled: flag,
    supper: z.enum(['go-short', 'waive']).nullable(),
    fed: z.array(id),
    ...log,
  }),
);

export const page = exactly<JournalPage>()(z.object({ day: count, weather, where: words, miles: figure, ...log }));
