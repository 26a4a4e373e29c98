import type { SkillId } from '@/lib/terms/characters';
import { BLANK_SHEET } from './blank-sheet';
import type { Sheet, Training } from './sheet';

function sheet(given: Partial<Sheet>, training: Partial<Record<SkillId, Training>>): Sheet {
  const skills = Object.entries(training).map(([skill, times]) => [skill, { training: times, extra: 0 }]);
  return { ...BLANK_SHEET, level: 3, ...given, skills: Object.fromEntries(skills) };
}

/**
 * Five characters who between them can fill any role and explore, for a GM who wants to start at once. Each takes the
 * first of its `roles` that the ruleset has.
 */
export const SAMPLE_PARTY: { sheet: Sheet; roles: string[] }[] = [
  {
    sheet: sheet(
      {
        name: 'Rhea',
        calling: 'Elf ranger',
        portrait: 'woman-elf-face',
        colour: 0,
        abilities: { str: 0, dex: 3, con: 1, int: 0, wis: 3, cha: -1 },
        tools: ['navigator'],
        gear: ['navigator', 'ranged-weapon', 'slashing-weapon'],
        armour: 'light',
        weight: 165,
      },
      { survival: 1, perception: 1, stealth: 1 },
    ),
    roles: ['navigator'],
  },
  {
    sheet: sheet(
      {
        name: 'Ines',
        calling: 'Wizard and map-maker',
        portrait: 'pointy-hat',
        colour: 1,
        abilities: { str: -1, dex: 1, con: 1, int: 3, wis: 1, cha: 0 },
        tools: ['cartographer', 'alchemist'],
        gear: ['cartographer', 'alchemist'],
        weight: 160,
      },
      { nature: 1, investigation: 1 },
    ),
    roles: ['cartographer', 'mapmaker', 'forager'],
  },
  {
    sheet: sheet(
      {
        name: 'Dov',
        calling: 'Dwarf cleric and brewer',
        portrait: 'dwarf-face',
        colour: 2,
        abilities: { str: 2, dex: 0, con: 3, int: 1, wis: 3, cha: 0 },
        tools: ['cook', 'brewer'],
        gear: ['cook', 'brewer'],
        armour: 'light',
        weight: 200,
      },
      { perception: 1 },
    ),
    roles: ['quartermaster', 'gatherer', 'tracker'],
  },
  {
    sheet: sheet(
      {
        name: 'Pip',
        calling: 'Halfling rogue',
        portrait: 'hood',
        colour: 3,
        abilities: { str: -1, dex: 3, con: 1, int: 1, wis: 1, cha: 2 },
        tools: ['poisoner'],
        gear: ['ranged-weapon'],
        armour: 'light',
        weight: 70,
      },
      { perception: 2, stealth: 2, investigation: 1 },
    ),
    roles: ['sentinel', 'scout', 'lookout'],
  },
  {
    sheet: sheet(
      {
        name: 'Brann',
        calling: 'Fighter in plate',
        portrait: 'visored-helm',
        colour: 4,
        abilities: { str: 3, dex: 0, con: 3, int: 0, wis: 1, cha: 0 },
        saves: ['str', 'con'],
        tools: ['woodcarver'],
        gear: ['slashing-weapon', 'ranged-weapon', 'woodcarver'],
        armour: 'heavy',
        weight: 290,
      },
      { survival: 1 },
    ),
    roles: ['forager'],
  },
];
