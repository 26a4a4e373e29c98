import * as z from 'zod';
import { Sheet } from '@/lib/character/sheet';
import { between } from '@/lib/input/fields';
import { stored } from '@/lib/input/stored';
import { TEST_IDS } from '@/lib/terms/characters';
import { CRAFT_IDS } from '@/lib/terms/crafts';

/** A copy of a trek shares whatever is nested in a traveller, so such a field is replaced and never changed in place. */
export const Traveller = z.object({
  id: stored.id,
  /** Its place in the roster. */
  order: stored.figure,
  /** The id of the party that it belongs to, which may be `HOME`. */
  party: stored.id,
  /** The day on which it last came home. */
  homeSince: stored.count.optional(),
  sheet: Sheet,
  role: stored.id.nullable(),
  /** The skill chosen for the role's check; null for the better one. */
  skill: z.enum(TEST_IDS).nullable(),
  /** The craft to gather for. For one who forages, `herbalism` takes herbs in place of food. */
  craft: z.enum(CRAFT_IDS).nullable(),
  /** The GM gave the role although its requirements are not met. */
  overruled: stored.flag,
  /** By period, where the ruleset allows it: the role to change to when that period begins. */
  laterRoles: z.record(stored.id, stored.id.nullable()).readonly(),
  /** A hireling or an absent player: nobody waits for the roll. */
  autoRoll: stored.flag,
  autoNavigate: stored.flag,
  away: stored.flag,
  /** Where the party believed it was when this traveller last went away. */
  leftAt: z.object({ map: stored.id, hex: stored.hex }).optional(),
  dead: stored.flag,
  armourStowed: stored.flag,
  mount: stored.id.nullable(),
  exhaustion: between(0, 100),
  /** How many of those levels hunger and thirst caused. No rest lifts them until a full day's food or water. */
  hungerLevels: stored.count,
  thirstLevels: stored.count,
  daysWithoutFood: stored.figure,
  /** Each with the day on which it was caught. */
  afflictions: z.array(z.object({ id: stored.id, since: stored.count })).readonly(),
  /** The day on which its player may give it no role, having already rolled with another character. */
  sitsOut: stored.count.nullable(),
  xp: stored.figure,
});
export type Traveller = z.infer<typeof Traveller>;

/** It joins the roster after all of `others`. */
export const newTraveller = (
  id: string,
  sheet: Sheet,
  party: string,
  others: Record<string, Traveller>,
): Traveller => ({
  id,
  order: Math.max(0, ...Object.values(others).map(({ order }) => order + 1)),
  party,
  sheet,
  role: null,
  skill: null,
  craft: null,
  overruled: false,
  laterRoles: {},
  autoRoll: false,
  autoNavigate: false,
  away: false,
  dead: false,
  armourStowed: false,
  mount: null,
  exhaustion: 0,
  hungerLevels: 0,
  thirstLevels: 0,
  daysWithoutFood: 0,
  afflictions: [],
  sitsOut: null,
  xp: 0,
});
