import {
  ABILITIES,
  proficiencyBonus,
  SKILLS,
  type AbilityId,
  type Armour,
  type GearId,
  type SkillId,
  type ToolId,
} from '@/lib/rules/tables/characters';
import type { LandId } from '@/lib/rules/tables/terrain';
import { sumOf, type Part } from './roll';

/** How many times the proficiency bonus counts: not at all, half, once, or twice for expertise. */
export type Training = 0 | 0.5 | 1 | 2;

/** What travel needs to know of a character. */
export interface Sheet {
  name: string;
  /** A few words, such as "Halfling rogue". */
  calling: string;
  /** A glyph from `PORTRAITS`. */
  portrait: string;
  /** A place in `PORTRAIT_COLOURS`. */
  colour: number;
  level: number;
  /** Feet. */
  speed: number;
  /** Modifiers, not scores. */
  abilities: Record<AbilityId, number>;
  /** `extra` is any other bonus, such as an item's. */
  skills: Record<SkillId, { training: Training; extra: number }>;
  conSaveProficient: boolean;
  tools: ToolId[];
  gear: GearId[];
  armour: Armour;
  /** Pounds, with kit: what a mount carries. */
  weight: number;
  /** A 2014 ranger's favoured terrains. */
  favouredTerrains: LandId[];
  /** The trait "feeds six where the land allows". */
  feedsSix: boolean;
}

export const PORTRAITS = [
  'woman-elf-face',
  'pointy-hat',
  'dwarf-face',
  'hood',
  'visored-helm',
  'barbarian',
  'wizard-face',
  'cowled',
  'orc-head',
  'monk-face',
  'viking-head',
  'dragon-head',
] as const;

export const PORTRAIT_COLOURS = [
  '#b9c47e',
  '#a2c5bf',
  '#e5c27f',
  '#cfb0ba',
  '#c6bfb5',
  '#a9b8d6',
  '#dba98c',
  '#c3b1dc',
  '#9cc9a4',
  '#e0d6a0',
] as const;

const UNTRAINED = { training: 0, extra: 0 } as const;

export const BLANK_SHEET: Sheet = {
  name: '',
  calling: '',
  portrait: PORTRAITS[0],
  colour: 0,
  level: 1,
  speed: 30,
  abilities: { dex: 0, con: 0, int: 0, wis: 0 },
  skills: {
    survival: UNTRAINED,
    nature: UNTRAINED,
    perception: UNTRAINED,
    stealth: UNTRAINED,
    investigation: UNTRAINED,
  },
  conSaveProficient: false,
  tools: [],
  gear: [],
  armour: 'none',
  weight: 180,
  favouredTerrains: [],
  feedsSix: false,
};

export function skillParts(sheet: Sheet, skill: SkillId): Part[] {
  const { ability } = SKILLS[skill];
  const { training, extra } = sheet.skills[skill];
  const bonus = proficiencyBonus(sheet.level);
  const parts: Part[] = [{ name: ABILITIES[ability], value: sheet.abilities[ability] }];
  if (training === 0.5) parts.push({ name: 'Half proficiency', value: Math.floor(bonus / 2) });
  if (training >= 1) parts.push({ name: 'Proficiency', value: bonus });
  if (training === 2) parts.push({ name: 'Expertise', value: bonus });
  if (extra) parts.push({ name: 'Other', value: extra });
  return parts;
}

export const skillBonus = (sheet: Sheet, skill: SkillId): number => sumOf(skillParts(sheet, skill));
