import { BLANK_SHEET } from '@/lib/character/blank-sheet';
import type { Sheet, Training } from '@/lib/character/sheet';
import {
  DEATH_LEVEL,
  GEAR_IDS,
  proficiencyBonus,
  TOOL_IDS,
  type AbilityId,
  type Armour,
  type GearId,
  type SkillId,
  type ToolId,
} from '@/lib/terms/characters';
import type { LandId } from '@/lib/terms/terrain';
import { capitalised } from '@/lib/text/capitalised';
import { asName } from '../words';

/** What either program's file says of a character, before it is checked. */
export interface Figures {
  name: string;
  race: string;
  classes: { name: string; level: number }[];
  /** Feet; null if the file has none. */
  speed: number | null;
  modifiers: Record<AbilityId, number>;
  skills: Record<SkillId, { training: number; extra: number }>;
  saves: AbilityId[];
  tools: ToolId[];
  gear: GearId[];
  armours: string[];
  /** Pounds. */
  bodyWeight: number | null;
  kitWeight: number;
  /** The names of features, and of the choices made for them. */
  features: string[];
  exhaustion: number;
}

export const recordOf = <Key extends string, Value>(keys: readonly Key[], valueOf: (key: Key) => Value) =>
  Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;

export const total = (numbers: readonly (number | null)[]): number =>
  numbers.reduce<number>((sum, n) => sum + (n ?? 0), 0);

/** The tools that a name such as "Cook’s Utensils" or "herbalism-kit" speaks of. */
export const toolsNamed = (name: string): ToolId[] =>
  TOOL_IDS.filter((tool) => new RegExp(`\\b${tool}['’]?s?[ -](?:tool|kit|utensil|suppl)`, 'i').test(name));

/** The gear, other than a weapon, that an item's name speaks of. */
export const gearNamed = (name: string): GearId[] =>
  /\b(?:skis|sled|sledge)\b(?! ?hammer)/i.test(name) ? ['skis'] : toolsNamed(name);

/** Weapons by their usual names, for a file that does not give their damage. */
export function weaponsNamed(name: string): GearId[] {
  if (/bow\b|sling\b|\bdart|blowgun/i.test(name)) return ['ranged-weapon'];
  return /axe\b|(?:long|great)sword|scimitar|sickle|glaive|halberd|whip/i.test(name) ? ['slashing-weapon'] : [];
}

const FAVOURED: Record<string, LandId[]> = {
  arctic: ['tundra'],
  coast: ['coast'],
  desert: ['desert'],
  forest: ['light-forest', 'medium-forest', 'deep-forest'],
  grassland: ['plains', 'prairie'],
  mountain: ['mountains', 'high-mountains'],
  swamp: ['swamp'],
};

export const wornArmour = (armours: readonly string[]): Armour =>
  (['heavy', 'medium', 'light'] as const).find((armour) => armours.includes(armour)) ?? 'none';

/** A sheet rounds half proficiency down. This is what to add for a feature that rounds it up. */
export const halfRoundedUp = (level: number): number => proficiencyBonus(level) % 2;

const ARMOUR_PENALTY = 10;

/** `needs` holds the Strength that each thing worn asks for. */
export function slowedByArmour(speed: number, strength: number, needs: (number | null)[], problems: string[]): number {
  const needed = needs.find((need) => need !== null && need > strength);
  if (!needed) return speed;
  problems.push(
    `The armour needs Strength ${needed} and its wearer has ${strength}, so speed is ${ARMOUR_PENALTY} feet less.`,
  );
  return speed - ARMOUR_PENALTY;
}

export function sheetOf(figures: Figures, problems: string[]): { sheet: Sheet; exhaustion: number } {
  const held = (what: string, value: number, least: number, most: number) => {
    const kept = Math.min(most, Math.max(least, Math.round(value) || 0));
    if (kept !== Math.round(value)) problems.push(`${what} is ${value} in the file, and was read as ${kept}.`);
    return kept;
  };
  if (!figures.name) problems.push('The file gives no name.');
  if (figures.classes.length === 0) problems.push('The file names no class, so check the level.');
  if (figures.speed === null)
    problems.push(`The file gives no walking speed, so it was set to ${BLANK_SHEET.speed} feet.`);

  const level = figures.classes.length === 0 ? 1 : total(figures.classes.map((taken) => taken.level));
  const calling = `${figures.race} ${figures.classes.map((taken) => taken.name.toLowerCase()).join(' and ')}`.trim();
  const explorer = figures.features
    .filter((feature) => /^natural explorer|^favou?red terrain/i.test(feature))
    .join()
    .toLowerCase();
  const skills = Object.entries(figures.skills).map(
    ([skill, { training, extra }]) =>
      [
        skill,
        {
          training: ([2, 1, 0.5] satisfies Training[]).find((step) => training >= step) ?? 0,
          extra: held(`The bonus to ${skill}`, extra, -20, 20),
        },
      ] as const,
  );
  const sheet: Sheet = {
    ...BLANK_SHEET,
    name: asName(figures.name),
    calling: asName(capitalised(calling)),
    level: held('The level', level, 1, 20),
    speed: held('Speed', figures.speed ?? BLANK_SHEET.speed, 5, 300),
    abilities: recordOf(Object.keys(figures.modifiers) as AbilityId[], (ability) =>
      held('An ability modifier', figures.modifiers[ability], -5, 10),
    ),
    skills: Object.fromEntries(skills.filter(([, { training, extra }]) => training || extra)),
    saves: figures.saves,
    tools: TOOL_IDS.filter((tool) => figures.tools.includes(tool)),
    gear: GEAR_IDS.filter((gear) => figures.gear.includes(gear)),
    armour: wornArmour(figures.armours),
    weight: figures.bodyWeight ? held('Weight', figures.bodyWeight + figures.kitWeight, 1, 2000) : BLANK_SHEET.weight,
    favouredTerrains: Object.entries(FAVOURED).flatMap(([word, lands]) => (explorer.includes(word) ? lands : [])),
    feedsSix: figures.features.some((feature) => /^(?:feature: )?wanderer$/i.test(feature)),
  };
  return { sheet, exhaustion: held('Exhaustion', figures.exhaustion, 0, DEATH_LEVEL - 1) };
}
