import { BLANK_SHEET, type Sheet, type Training } from '@/lib/terms/sheet';
import type { SkillId } from './tables/characters';
import type { RoleId } from './tables/roles';
import type { RulesetId } from './tables/rulesets';

function sheet(given: Partial<Sheet>, training: Partial<Record<SkillId, Training>>): Sheet {
  const skills = Object.entries(training).map(([skill, times]) => [skill, { training: times, extra: 0 }]);
  return { ...BLANK_SHEET, level: 3, ...given, skills: { ...BLANK_SHEET.skills, ...Object.fromEntries(skills) } };
}

/** Five characters who between them can fill any role and explore, for a GM who wants to start at once. */
export const SAMPLE_PARTY: { sheet: Sheet; roles: Record<RulesetId, RoleId> }[] = [
  {
    sheet: sheet(
      {
        name: 'Rhea',
        calling: 'Elf ranger',
        portrait: 'woman-elf-face',
        colour: 0,
        abilities: { dex: 3, con: 1, int: 0, wis: 3 },
        tools: ['navigator'],
        gear: ['navigator', 'ranged-weapon', 'slashing-weapon'],
        armour: 'light',
        weight: 165,
      },
      { survival: 1, perception: 1, stealth: 1 },
    ),
    roles: { journey: 'navigator', expedition: 'navigator' },
  },
  {
    sheet: sheet(
      {
        name: 'Ines',
        calling: 'Wizard and map-maker',
        portrait: 'pointy-hat',
        colour: 1,
        abilities: { dex: 1, con: 1, int: 3, wis: 1 },
        tools: ['cartographer', 'alchemist'],
        gear: ['cartographer', 'alchemist'],
        weight: 160,
      },
      { nature: 1, investigation: 1 },
    ),
    roles: { journey: 'forager', expedition: 'cartographer' },
  },
  {
    sheet: sheet(
      {
        name: 'Dov',
        calling: 'Dwarf cleric and brewer',
        portrait: 'dwarf-face',
        colour: 2,
        abilities: { dex: 0, con: 3, int: 1, wis: 3 },
        tools: ['cook', 'brewer'],
        gear: ['cook', 'brewer'],
        armour: 'light',
        weight: 200,
      },
      { perception: 1 },
    ),
    roles: { journey: 'gatherer', expedition: 'quartermaster' },
  },
  {
    sheet: sheet(
      {
        name: 'Pip',
        calling: 'Halfling rogue',
        portrait: 'hood',
        colour: 3,
        abilities: { dex: 3, con: 1, int: 1, wis: 1 },
        tools: ['poisoner'],
        gear: ['ranged-weapon'],
        armour: 'light',
        weight: 70,
      },
      { perception: 2, stealth: 2, investigation: 1 },
    ),
    roles: { journey: 'scout', expedition: 'sentinel' },
  },
  {
    sheet: sheet(
      {
        name: 'Brann',
        calling: 'Fighter in plate',
        portrait: 'visored-helm',
        colour: 4,
        abilities: { dex: 0, con: 3, int: 0, wis: 1 },
        conSaveProficient: true,
        tools: ['woodcarver'],
        gear: ['slashing-weapon', 'ranged-weapon', 'woodcarver'],
        armour: 'heavy',
        weight: 290,
      },
      { survival: 1 },
    ),
    roles: { journey: 'forager', expedition: 'forager' },
  },
];
