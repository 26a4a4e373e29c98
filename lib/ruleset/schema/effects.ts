import { z } from 'zod';
import { line, name, whole } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { ABILITY_IDS } from '@/lib/terms/characters';
import { diceBetween, Modifier, ruleId, Save } from './basics';

const effect = <Kind extends string, Fields extends z.ZodRawShape>(kind: Kind, fields: Fields) =>
  z.strictObject({ do: z.literal(kind), ...fields });

const quantity = diceBetween(0, 100_000);
const someHours = diceBetween(0, 24);

/** What can come of a duty, or of going without a supply. It happens at dusk, to the traveller or to the party. */
const OUTCOMES = [
  /** `supply` is a staple or one of the ruleset's own. With `plus`, that modifier is added, for a total of at least 1. */
  effect('gain', { supply: ruleId, amount: quantity, plus: z.enum(ABILITY_IDS).optional() }),
  effect('lose', { supply: ruleId, amount: quantity }),
  /** These two count when the party next marches. */
  effect('gain-hours', { hours: someHours }),
  effect('lose-hours', { hours: someHours }),
  effect('tire', { levels: whole(1, 5), save: Save.optional() }),
  effect('refresh', { levels: whole(1, 5) }),
  /** Helps or hinders the next check that it fits. */
  effect('boost', { name, ...Modifier.omit({ saves: true }).shape }),
  effect('reveal', { hexes: whole(1, 10) }),
  effect('afflict', { affliction: ruleId }),
  effect('cure', { affliction: ruleId }),
  /** These two stop the day, and put the result or the words before the GM. */
  effect('roll-table', { table: line.min(1, 'cannot be blank') }),
  effect('ask-gm', { words: line.min(1, 'cannot be blank') }),
] as const;

/** What only a duty can do. Each has its own moment in the day. */
const FEATS = [
  /**
   * Finds d6 + Wisdom pounds of food. It `fills` the skins unless the land is dry, or always finds d6 + Wisdom
   * `gallons`. With `gear`, a ranged weapon adds a pound, and a herbalism kit allows herbs in place of food.
   */
  effect('forage', { water: z.enum(['fills', 'gallons']), gear: z.boolean().optional() }),
  /** Improves d6 pounds of food, so that each feeds for two days. */
  effect('cook', {}),
  /** Gathers supplies for one of the traveller's crafts. */
  effect('craft', {}),
  /** Maps the hexes crossed, and shows up a drift. In camp, it maps this hex and sees one hex further. */
  effect('map', {}),
  /** Ends a drift. */
  effect('find-bearings', {}),
  /** Adds a trail level to each hex crossed, or in camp to this one. */
  effect('mark-trail', {}),
  effect('clear-hazard', {}),
  /** Sees an encounter first, and finds a clue on each day of exploring. */
  effect('see-first', {}),
  /** Sees an encounter first by beating its passive Perception, and meets it alone on missing by `aloneAt` or more. */
  effect('sneak-ahead', { initiative: whole(0, 10), aloneAt: whole(1, 40) }),
  /** Sees the next hex on the route. The roll holds there tomorrow. */
  effect('scout-next-hex', {}),
  /** Spares the party a surprise by beating the foe's Stealth. In camp, it also keeps the night watch. */
  effect('raise-alarm', {}),
  /** Gives a private clue: to an encounter before it is met, to a lair next door, or to what lives in this hex. */
  effect('clue', {}),
] as const;

export const Outcome = z.discriminatedUnion('do', OUTCOMES);
export type Outcome = z.infer<typeof Outcome>;

export const Effect = z.discriminatedUnion('do', [...OUTCOMES, ...FEATS]);
export type Effect = z.infer<typeof Effect>;
export type EffectOf<Kind extends Effect['do']> = Extract<Effect, { do: Kind }>;

export const outcomes = z.array(Outcome).max(LIMITS.ruleset.listed).optional();
export const effects = z.array(Effect).max(LIMITS.ruleset.listed).optional();
