import type { GearId, SkillId, ToolId } from './characters';

export const ROLE_IDS = [
  'navigator',
  'scout',
  'forager',
  'gatherer',
  'trailblazer',
  'sentinel',
  'quartermaster',
  'cartographer',
  'tracker',
] as const;
export type RoleId = (typeof ROLE_IDS)[number];

export const ROLES: Record<RoleId, { name: string; glyph: string; single?: true }> = {
  navigator: { name: 'Navigator', glyph: 'compass', single: true },
  scout: { name: 'Scout', glyph: 'spyglass' },
  forager: { name: 'Forager', glyph: 'berries-bowl' },
  gatherer: { name: 'Gatherer', glyph: 'herbs-bundle' },
  trailblazer: { name: 'Trailblazer', glyph: 'machete' },
  sentinel: { name: 'Sentinel', glyph: 'lantern-flame' },
  quartermaster: { name: 'Quartermaster', glyph: 'cooking-pot', single: true },
  cartographer: { name: 'Cartographer', glyph: 'quill-ink', single: true },
  tracker: { name: 'Tracker', glyph: 'paw-print' },
};

/** A role as one ruleset plays it. */
export interface RoleRule {
  /** Any of these may be rolled as it is. */
  skills: readonly SkillId[];
  /** May be rolled instead, at a penalty. */
  minor?: SkillId;
  /** Proficiency in it adds the proficiency bonus to someone without the skill, and gives advantage to one with it. */
  tool?: ToolId;
  /** Carried with proficiency, it adds the proficiency bonus on top of the skill's. */
  stackingTool?: ToolId;
  needs?: GearId;
  /** A Scout who goes on ahead must outpace the party, and rolls against the foe's senses. */
  goesAhead?: true;
  /** A ranged weapon adds a pound, and a herbalism kit allows herbs in place of food. */
  usesGear?: true;
  campAdvantage?: true;
  /** Its duty in a line, on the move and on a Camp day. With no `camp` duty it rolls nothing that day. */
  travelling: string;
  camp?: string;
}

const GATHER = 'Gather supplies for your craft.';

export const JOURNEY_ROLES = {
  navigator: { skills: ['survival', 'nature'], stackingTool: 'cartographer', travelling: 'Keep the party on course.' },
  scout: {
    skills: ['perception', 'nature'],
    travelling: 'Spot trouble before it spots you.',
    camp: 'Keep an eye on the country round the camp.',
  },
  forager: { skills: ['survival', 'nature'], travelling: 'Find food and water.', camp: 'Find food and water.' },
  gatherer: { skills: ['perception'], travelling: GATHER, camp: GATHER },
} satisfies Partial<Record<RoleId, RoleRule>>;

export const EXPEDITION_ROLES = {
  navigator: {
    skills: ['survival'],
    minor: 'nature',
    tool: 'navigator',
    travelling: 'Find the way into each new hex.',
    camp: 'Take bearings for the road ahead.',
  },
  trailblazer: {
    skills: ['survival'],
    minor: 'nature',
    tool: 'woodcarver',
    needs: 'slashing-weapon',
    travelling: 'Cut a lasting trail, at half speed.',
    camp: 'Improve the trail in this hex.',
  },
  sentinel: {
    skills: ['perception'],
    minor: 'survival',
    travelling: 'Keep the party from being surprised.',
    camp: 'Stand guard, and keep the night watch.',
  },
  scout: {
    skills: ['stealth'],
    minor: 'survival',
    goesAhead: true,
    travelling: 'Slip ahead and see them first.',
    camp: 'Scout the next hex on the route.',
  },
  quartermaster: {
    skills: ['nature'],
    minor: 'survival',
    tool: 'cook',
    campAdvantage: true,
    travelling: 'Make the food go further.',
    camp: 'Cook at leisure, so the food goes further.',
  },
  forager: {
    skills: ['nature'],
    minor: 'survival',
    tool: 'herbalism',
    usesGear: true,
    campAdvantage: true,
    travelling: 'Find food and water.',
    camp: 'Spend the day finding food and water.',
  },
  cartographer: {
    skills: ['nature'],
    minor: 'survival',
    tool: 'cartographer',
    needs: 'cartographer',
    travelling: 'Map each hex you cross.',
    camp: 'Map this hex, and survey the distance.',
  },
  tracker: {
    skills: ['survival'],
    minor: 'investigation',
    travelling: 'Read the signs of what is ahead.',
    camp: 'Learn what lives in this hex.',
  },
} satisfies Partial<Record<RoleId, RoleRule>>;

export const CRAFT_IDS = ['alchemist', 'brewer', 'cook', 'woodcarver', 'herbalism', 'poisoner'] as const;
/** A Gatherer's craft is named for the tool proficiency that it needs. */
export type CraftId = (typeof CRAFT_IDS)[number];

export const CRAFTS: Record<CraftId, string> = {
  alchemist: 'Alchemist',
  brewer: 'Brewer',
  cook: 'Cook',
  woodcarver: 'Woodcarver',
  herbalism: 'Herbalist',
  poisoner: 'Poisoner',
};

/** Gathered goods that are counted in silver. */
export const GOODS = {
  alchemist: 'alchemy supplies',
  woodcarver: 'woodcarving materials',
  herbalism: 'herbalism supplies',
  poisoner: 'poison supplies',
  components: 'spell components',
} as const;
export type GoodsId = keyof typeof GOODS;
export const GOODS_IDS = Object.keys(GOODS) as GoodsId[];

/** The Gatherer's DC, and the Quartermaster's. */
export const CRAFT_DC = 15;
export const BREW_POUNDS_A_GALLON = 2;
