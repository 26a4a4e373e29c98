export const EDITIONS = ['2014', '2024'] as const;
export type Edition = (typeof EDITIONS)[number];

export const ABILITIES = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
} as const;
export type AbilityId = keyof typeof ABILITIES;
export const ABILITY_IDS = Object.keys(ABILITIES) as AbilityId[];
export const modifierOf = (score: number): number => Math.floor((score - 10) / 2);

export const SKILLS = {
  acrobatics: { name: 'Acrobatics', ability: 'dex' },
  'animal-handling': { name: 'Animal Handling', ability: 'wis' },
  arcana: { name: 'Arcana', ability: 'int' },
  athletics: { name: 'Athletics', ability: 'str' },
  deception: { name: 'Deception', ability: 'cha' },
  history: { name: 'History', ability: 'int' },
  insight: { name: 'Insight', ability: 'wis' },
  intimidation: { name: 'Intimidation', ability: 'cha' },
  investigation: { name: 'Investigation', ability: 'int' },
  medicine: { name: 'Medicine', ability: 'wis' },
  nature: { name: 'Nature', ability: 'int' },
  perception: { name: 'Perception', ability: 'wis' },
  performance: { name: 'Performance', ability: 'cha' },
  persuasion: { name: 'Persuasion', ability: 'cha' },
  religion: { name: 'Religion', ability: 'int' },
  'sleight-of-hand': { name: 'Sleight of Hand', ability: 'dex' },
  stealth: { name: 'Stealth', ability: 'dex' },
  survival: { name: 'Survival', ability: 'wis' },
} as const satisfies Record<string, { name: string; ability: AbilityId }>;
export type SkillId = keyof typeof SKILLS;
export const SKILL_IDS = Object.keys(SKILLS) as SkillId[];

/** What a check is made with: a skill, or an ability alone. */
export type TestId = SkillId | AbilityId;
export const TEST_IDS: TestId[] = [...SKILL_IDS, ...ABILITY_IDS];
export const isSkill = (test: TestId): test is SkillId => test in SKILLS;
export const testName = (test: TestId): string => (isSkill(test) ? SKILLS[test].name : ABILITIES[test]);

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
export const GEAR = {
  ...TOOLS,
  'slashing-weapon': 'Slashing melee weapon',
  'ranged-weapon': 'Ranged weapon',
  skis: 'Skis or a sledge',
} as const;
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
