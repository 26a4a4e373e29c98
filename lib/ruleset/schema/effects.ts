import * as z from 'zod';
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
  effect('gain', { supply: ruleId, amount: quantity, plus: z.enum(ABILITY_IDS).optional() }).describe(
    'Adds to a supply, which is one of your own or `food`, `water`, `feed`, `parchment` or `purse`. With `plus`, that ability’s modifier is added, for a total of at least 1.',
  ),
  effect('lose', { supply: ruleId, amount: quantity }).describe('Takes from a supply.'),
  effect('gain-hours', { hours: someHours }).describe('Saves so many hours when the party next marches.'),
  effect('lose-hours', { hours: someHours }).describe('Costs so many hours when the party next marches.'),
  effect('tire', { levels: whole(1, 5), save: Save.optional() }).describe(
    'Gives the traveller levels of exhaustion, unless they make the `save`.',
  ),
  effect('refresh', { levels: whole(1, 5) }).describe('Lifts levels of the traveller’s exhaustion.'),
  effect('boost', { name, ...Modifier.omit({ saves: true }).shape }).describe(
    'Helps or hinders the next check that it fits.',
  ),
  effect('reveal', { hexes: whole(1, 10) }).describe('Shows the country within so many hexes.'),
  effect('afflict', { affliction: ruleId }).describe('Gives the traveller an affliction, unless they make its save.'),
  effect('cure', { affliction: ruleId }).describe('Ends an affliction for whoever has had it longest.'),
  effect('roll-table', { table: line.min(1, 'cannot be blank') }).describe(
    'Stops the day, and gives the GM a roll on their table of this name.',
  ),
  effect('ask-gm', { words: line.min(1, 'cannot be blank') }).describe(
    'Stops the day, and gives the GM these words to settle.',
  ),
] as const;

/** What only a duty can do. Each has its own moment in the day. */
const FEATS = [
  effect('forage', { water: z.enum(['fills', 'gallons']), gear: z.boolean().optional() }).describe(
    'Finds d6 + Wisdom pounds of food. It `fills` the skins unless the land is dry, or always finds d6 + Wisdom `gallons`. With `gear`, a ranged weapon adds a pound, and a herbalism kit allows herbs in place of food.',
  ),
  effect('cook', {}).describe('Improves d6 pounds of food, so that each feeds for two days.'),
  effect('craft', {}).describe('Gathers supplies for one of the traveller’s crafts.'),
  effect('map', {}).describe(
    'Maps the hexes crossed, and shows up a drift. In camp, it maps this hex and sees one hex further.',
  ),
  effect('find-bearings', {}).describe('Ends a drift.'),
  effect('mark-trail', {}).describe('Adds a trail level to each hex crossed, or in camp to this one.'),
  effect('clear-hazard', {}).describe('Gets the party past a hazard before it can do harm.'),
  effect('see-first', {}).describe('Sees an encounter first, and finds a clue on each day of exploring.'),
  effect('sneak-ahead', { initiative: whole(0, 10), aloneAt: whole(1, 40) }).describe(
    'Sees an encounter first by beating its passive Perception, and meets it alone on missing by `aloneAt` or more.',
  ),
  effect('scout-next-hex', {}).describe('Sees the next hex on the route. The roll holds there tomorrow.'),
  effect('raise-alarm', {}).describe(
    'Spares the party a surprise by beating the foe’s Stealth. In camp, it also keeps the night watch.',
  ),
  effect('clue', {}).describe(
    'Gives a private clue: to an encounter before it is met, to a lair next door, or to what lives in this hex.',
  ),
] as const;

export const Outcome = z.discriminatedUnion('do', OUTCOMES);
export type Outcome = z.infer<typeof Outcome>;

export const Effect = z.discriminatedUnion('do', [...OUTCOMES, ...FEATS]);
export type Effect = z.infer<typeof Effect>;
export type EffectOf<Kind extends Effect['do']> = Extract<Effect, { do: Kind }>;

export const outcomes = z.array(Outcome).max(LIMITS.ruleset.listed).optional();
export const effects = z.array(Effect).max(LIMITS.ruleset.listed).optional();
