import { z } from 'zod';
import type { Party } from '@/lib/campaign/party';
import type { Traveller } from '@/lib/campaign/records';
import { between, glyph, hex, id, keysOf } from '@/lib/protocol/commands/fields';
import { share, sheet } from '@/lib/protocol/commands/party';
import { SKILL_IDS } from '@/lib/rules/tables/characters';
import { PACE_IDS } from '@/lib/rules/tables/expedition';
import { CRAFT_IDS, GOODS_IDS, ROLE_IDS } from '@/lib/rules/tables/roles';
import { MODES } from '@/lib/rules/tables/rulesets';
import { CONDITION_IDS } from '@/lib/rules/tables/weather';
import { weather } from './day';
import { meeting, postponed } from './meeting';
import { count, exactly, figure, flag, hours, words } from './values';

const hexes = z.array(hex).max(100_000);

export const role = z.enum(ROLE_IDS);

export const party = exactly<Party>()(
  z.object({
    position: z.object({ hex, from: hex.nullable(), miles: figure }),
    ahead: z
      .object({ key: words, meeting: meeting.nullable(), share: between(0, 1), hour: hours.nullable() })
      .nullable(),
    drift: z
      .object({
        offset: figure,
        footsteps: hexes,
        sketches: z.array(z.object({ believed: hex, hex, known: count, trail: count })),
      })
      .nullable(),
    daysLost: count.nullable(),
    delay: hours,
    shortcut: figure,
    route: hexes,
    routeShared: flag,
    proposal: z.object({ traveller: id, route: hexes }).nullable(),
    footsteps: hexes,
    mode: keysOf(MODES),
    pace: z.enum(PACE_IDS),
    conditions: z.array(z.enum(CONDITION_IDS)),
    speedFactor: between(0.01, 100),
    explorers: z.union([z.tuple([id, id]), z.tuple([])]).nullable(),
    watch: id.nullable(),
    nextWeather: weather.nullable(),
    rations: z.object({ food: share, water: share }),
    shortages: z.array(z.enum(['food', 'water'])),
    stores: z.object({
      food: figure,
      improvedFood: figure,
      water: figure,
      waterCapacity: figure,
      feed: figure,
      parchment: figure,
      brew: figure,
      purse: figure,
      mapValue: figure,
      goods: z.record(z.enum(GOODS_IDS), figure),
    }),
    bearings: flag,
    scouted: z.object({ hex, day: count, traveller: id, total: figure }).nullable(),
    postponed: postponed.nullable(),
    lastReveal: z.object({ day: count, name: words, glyph }).nullable(),
  }),
);

export const traveller = exactly<Traveller>()(
  z.object({
    id,
    order: figure,
    sheet,
    role: role.nullable(),
    skill: z.enum(SKILL_IDS).nullable(),
    craft: z.enum(CRAFT_IDS).nullable(),
    overruled: flag,
    autoRoll: flag,
    autoNavigate: flag,
    away: flag,
    dead: flag,
    armourStowed: flag,
    mount: id.nullable(),
    exhaustion: between(0, 100),
    hungerLevels: count,
    thirstLevels: count,
    daysWithoutFood: figure,
    sitsOut: count.nullable(),
    xp: figure,
  }),
);
