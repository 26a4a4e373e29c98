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

export const BREW_POUNDS_A_GALLON = 2;
