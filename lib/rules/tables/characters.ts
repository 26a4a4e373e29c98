export const EDITIONS = ['2014', '2024'] as const;
export type Edition = (typeof EDITIONS)[number];

export const ABILITIES = { dex: 'Dexterity', con: 'Constitution', int: 'Intelligence', wis: 'Wisdom' } as const;
export type AbilityId = keyof typeof ABILITIES;

export const SKILL_IDS = ['survival', 'nature', 'perception', 'stealth', 'investigation'] as const;
export type SkillId = (typeof SKILL_IDS)[number];

export const SKILLS: Record<SkillId, { name: string; ability: AbilityId }> = {
  survival: { name: 'Survival', ability: 'wis' },
  nature: { name: 'Nature', ability: 'int' },
  perception: { name: 'Perception', ability: 'wis' },
  stealth: { name: 'Stealth', ability: 'dex' },
  investigation: { name: 'Investigation', ability: 'int' },
};

export const TOOLS = {
  cartographer: 'Cartographer’s tools',
  navigator: 'Navigator’s tools',
  herbalism: 'Herbalism kit',
  cook: 'Cook’s utensils',
  woodcarver: 'Woodcarver’s tools',
  alchemist: 'Alchemist’s supplies',
  brewer: 'Brewer’s supplies',
  poisoner: 'Poisoner’s kit',
} as const;
export type ToolId = keyof typeof TOOLS;
export const TOOL_IDS = Object.keys(TOOLS) as ToolId[];

/** What a character can carry that travel asks about. */
export const GEAR = { ...TOOLS, 'slashing-weapon': 'Slashing melee weapon', 'ranged-weapon': 'Ranged weapon' } as const;
export type GearId = keyof typeof GEAR;
export const GEAR_IDS = Object.keys(GEAR) as GearId[];

export const ARMOURS = ['none', 'light', 'medium', 'heavy'] as const;
export type Armour = (typeof ARMOURS)[number];

export const proficiencyBonus = (level: number): number => 2 + Math.floor((level - 1) / 4);

export const DEATH_LEVEL = 6;

/** What each level adds in the 2014 edition, from level 1. */
export const EXHAUSTION_2014 = [
  'disadvantage on checks',
  'half speed',
  'disadvantage on saves and attacks',
  'half hit points',
  'speed 0',
  'death',
] as const;

/** What every level costs in the 2024 edition. */
export const EXHAUSTION_2024 = { d20: 2, feet: 5 } as const;
