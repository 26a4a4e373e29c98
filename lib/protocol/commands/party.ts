import { z } from 'zod';
import { GAITS } from '@/lib/rules/tables/animals';
import { ABILITIES, ARMOURS, DEATH_LEVEL, GEAR_IDS, SKILL_IDS, TOOL_IDS } from '@/lib/rules/tables/characters';
import { GOODS_IDS } from '@/lib/rules/tables/roles';
import { SPELL_IDS, WARE_IDS } from '@/lib/rules/tables/supplies';
import { LAND_IDS } from '@/lib/rules/tables/terrain';
import { PORTRAIT_COLOURS, PORTRAITS, type Sheet } from '@/lib/terms/sheet';
import type { Animal } from '@/lib/terms/stores';
import { amount, between, id, keysOf, label, name, nothing, someOf, traveller, whole } from './fields';

export const sheet: z.ZodType<Sheet, Sheet> = z.strictObject({
  name,
  calling: label,
  portrait: z.string().refine((glyph) => PORTRAITS.some((portrait) => portrait === glyph), 'is not a portrait'),
  colour: whole(0, PORTRAIT_COLOURS.length - 1),
  level: whole(1, 20),
  speed: whole(5, 300),
  abilities: z.record(keysOf(ABILITIES), whole(-5, 10)),
  skills: z.record(z.enum(SKILL_IDS), z.strictObject({ training: z.literal([0, 0.5, 1, 2]), extra: whole(-20, 20) })),
  conSaveProficient: z.boolean(),
  tools: someOf(TOOL_IDS),
  gear: someOf(GEAR_IDS),
  armour: z.enum(ARMOURS),
  weight: whole(0, 5000),
  favouredTerrains: someOf(LAND_IDS),
  feedsSix: z.boolean(),
});

export const animal: z.ZodType<Animal, Animal> = z.strictObject({
  name,
  gait: z.enum(GAITS),
  speed: whole(5, 1000),
  capacity: amount,
  load: amount,
  feed: amount,
  water: amount,
  away: z.boolean(),
});

const exhaustion = whole(0, DEATH_LEVEL - 1);
export const share = z.literal([1, 0.5]);

export const PARTY_COMMANDS = {
  /** A player who adds a character takes its seat. */
  'traveller.add': z.strictObject({ sheet, exhaustion: exhaustion.optional() }),
  /** `exhaustion` comes from a character file. Only the GM may lower it. */
  'traveller.edit': z.strictObject({ traveller, sheet, exhaustion: exhaustion.optional() }),
  'traveller.set': z.strictObject({
    traveller,
    away: z.boolean().optional(),
    armourStowed: z.boolean().optional(),
    autoRoll: z.boolean().optional(),
    autoNavigate: z.boolean().optional(),
    mount: id.nullable().optional(),
  }),
  'traveller.correct': z.strictObject({
    traveller,
    exhaustion: exhaustion.optional(),
    daysWithoutFood: between(0, 1000).optional(),
    xp: whole(0, 10_000_000).optional(),
    dead: z.boolean().optional(),
  }),
  'traveller.remove': z.strictObject({ traveller }),
  /** `price` is in gold for each, out of the purse; 0 for a gift. */
  'animal.add': z.strictObject({ animal, price: amount, count: whole(1, 20).optional() }),
  'animal.edit': z.strictObject({ id, animal }),
  'animal.remove': z.strictObject({ id }),
  'stores.set': z
    .strictObject({
      food: amount,
      improvedFood: amount,
      water: amount,
      waterCapacity: amount,
      feed: amount,
      parchment: whole(0, 100_000),
      brew: amount,
      purse: amount,
      mapValue: amount,
      goods: z.partialRecord(z.enum(GOODS_IDS), amount),
    })
    .partial(),
  /** Pays from the purse and fills the water. */
  'stores.buy': z.strictObject({ wares: z.partialRecord(z.enum(WARE_IDS), whole(0, 100_000)) }),
  /** Counts one craft's goods as spell components. */
  'goods.relabel': z.strictObject({ goods: z.enum(GOODS_IDS) }),
  'map.sell': nothing,
  'rations.set': z.strictObject({ food: share.optional(), water: share.optional() }),
  'spell.cast': z.strictObject({ spell: z.enum(SPELL_IDS) }),
};
