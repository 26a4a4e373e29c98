import type { Edition } from '@/lib/rules/tables/characters';
import type { Foe } from '@/lib/terms/encounter';

const XP_BY_CHALLENGE = {
  '1/8': 25,
  '1/4': 50,
  '1/2': 100,
  '1': 200,
  '2': 450,
  '3': 700,
  '4': 1100,
  '5': 1800,
  '6': 2300,
  '7': 2900,
  '8': 3900,
  '9': 5000,
  '12': 8400,
  '13': 10000,
  '15': 13000,
  '21': 33000,
};

/** The plural is given only where it is not the singular with an s. */
type Names = readonly [one: string, many?: string];

type Figures = readonly [
  challenge: `${keyof typeof XP_BY_CHALLENGE}`,
  ac: number,
  hp: number,
  stealth: number,
  passivePerception: number,
  initiative: number,
];

interface Creature extends Record<Edition, Figures> {
  /** Spelt as the System Reference Documents spell them, so that a GM can look them up. */
  names: Names;
  /** What the 2024 edition calls it, where that differs. */
  renamed?: Names;
}

export const CREATURES = {
  ape: { names: ['ape'], 2014: ['1/2', 12, 19, 2, 13, 2], 2024: ['1/2', 12, 19, 2, 13, 2] },
  archmage: { names: ['archmage'], 2014: ['12', 12, 99, 2, 12, 2], 2024: ['12', 17, 170, 2, 16, 7] },
  assassin: { names: ['assassin'], 2014: ['8', 15, 78, 9, 13, 3], 2024: ['8', 16, 97, 10, 16, 10] },
  'axe-beak': { names: ['axe beak'], 2014: ['1/4', 11, 19, 1, 10, 1], 2024: ['1/4', 11, 19, 1, 10, 1] },
  bandit: { names: ['bandit'], 2014: ['1/8', 12, 11, 1, 10, 1], 2024: ['1/8', 12, 11, 1, 10, 1] },
  'bandit-captain': { names: ['bandit captain'], 2014: ['2', 15, 65, 3, 10, 3], 2024: ['2', 15, 52, 3, 10, 3] },
  berserker: { names: ['berserker'], 2014: ['2', 13, 67, 1, 10, 1], 2024: ['2', 13, 67, 1, 10, 1] },
  'blood-hawk': { names: ['blood hawk'], 2014: ['1/8', 12, 7, 2, 14, 2], 2024: ['1/8', 12, 7, 2, 16, 2] },
  boar: { names: ['boar'], 2014: ['1/4', 11, 11, 0, 9, 0], 2024: ['1/4', 11, 13, 0, 9, 0] },
  'brown-bear': { names: ['brown bear'], 2014: ['1', 11, 34, 0, 13, 0], 2024: ['1', 11, 22, 1, 13, 1] },
  bugbear: {
    names: ['bugbear'],
    2014: ['1', 16, 27, 6, 10, 2],
    2024: ['1', 14, 33, 6, 10, 2],
    renamed: ['bugbear warrior'],
  },
  centaur: {
    names: ['centaur'],
    2014: ['2', 12, 45, 2, 13, 2],
    2024: ['2', 16, 45, 2, 13, 2],
    renamed: ['centaur trooper'],
  },
  'cloud-giant': { names: ['cloud giant'], 2014: ['9', 14, 200, 0, 17, 0], 2024: ['9', 14, 200, 0, 21, 4] },
  crocodile: { names: ['crocodile'], 2014: ['1/2', 12, 19, 2, 10, 0], 2024: ['1/2', 12, 13, 2, 10, 0] },
  'cult-fanatic': {
    names: ['cult fanatic'],
    2014: ['2', 13, 22, 2, 11, 2],
    2024: ['2', 13, 44, 2, 12, 2],
    renamed: ['cultist fanatic'],
  },
  cultist: { names: ['cultist'], 2014: ['1/8', 12, 9, 1, 10, 1], 2024: ['1/8', 12, 9, 1, 10, 1] },
  'dire-wolf': { names: ['dire wolf', 'dire wolves'], 2014: ['1', 14, 37, 4, 13, 2], 2024: ['1', 14, 22, 4, 15, 2] },
  druid: { names: ['druid'], 2014: ['2', 11, 27, 1, 14, 1], 2024: ['2', 13, 44, 1, 15, 1] },
  elephant: { names: ['elephant'], 2014: ['4', 12, 76, 0, 10, -1], 2024: ['4', 12, 76, -1, 10, -1] },
  ettin: { names: ['ettin'], 2014: ['4', 12, 85, -1, 14, -1], 2024: ['4', 12, 85, -1, 14, -1] },
  'fire-giant': { names: ['fire giant'], 2014: ['9', 18, 162, -1, 16, -1], 2024: ['9', 18, 162, -1, 16, 3] },
  'frost-giant': { names: ['frost giant'], 2014: ['8', 15, 138, -1, 13, -1], 2024: ['8', 15, 149, -1, 13, 2] },
  ghast: { names: ['ghast'], 2014: ['2', 13, 36, 3, 10, 3], 2024: ['2', 13, 36, 3, 10, 3] },
  ghost: { names: ['ghost'], 2014: ['4', 11, 45, 1, 11, 1], 2024: ['4', 11, 45, 1, 11, 1] },
  ghoul: { names: ['ghoul'], 2014: ['1', 12, 22, 2, 10, 2], 2024: ['1', 12, 22, 2, 10, 2] },
  'giant-ape': { names: ['giant ape'], 2014: ['7', 12, 157, 2, 14, 2], 2024: ['7', 12, 168, 2, 14, 5] },
  'giant-constrictor-snake': {
    names: ['giant constrictor snake'],
    2014: ['2', 12, 60, 2, 12, 2],
    2024: ['2', 12, 60, 2, 12, 2],
  },
  'giant-crab': { names: ['giant crab'], 2014: ['1/8', 15, 13, 4, 9, 2], 2024: ['1/8', 15, 13, 3, 9, 1] },
  'giant-crocodile': { names: ['giant crocodile'], 2014: ['5', 14, 85, 5, 10, -1], 2024: ['5', 14, 85, 5, 10, -1] },
  'giant-eagle': { names: ['giant eagle'], 2014: ['1', 13, 26, 3, 14, 3], 2024: ['1', 13, 26, 3, 16, 3] },
  'giant-elk': { names: ['giant elk', 'giant elk'], 2014: ['2', 15, 42, 3, 14, 3], 2024: ['2', 14, 42, 4, 14, 6] },
  'giant-frog': { names: ['giant frog'], 2014: ['1/4', 11, 18, 3, 12, 1], 2024: ['1/4', 11, 18, 4, 12, 1] },
  'giant-goat': { names: ['giant goat'], 2014: ['1/2', 11, 19, 0, 11, 0], 2024: ['1/2', 11, 19, 1, 13, 1] },
  'giant-rat': { names: ['giant rat'], 2014: ['1/8', 12, 7, 2, 10, 2], 2024: ['1/8', 13, 7, 3, 12, 3] },
  'giant-scorpion': { names: ['giant scorpion'], 2014: ['3', 15, 52, 1, 9, 1], 2024: ['3', 15, 52, 1, 9, 1] },
  'giant-spider': { names: ['giant spider'], 2014: ['1', 14, 26, 7, 10, 3], 2024: ['1', 14, 26, 7, 14, 3] },
  'giant-vulture': { names: ['giant vulture'], 2014: ['1', 10, 22, 0, 13, 0], 2024: ['1', 10, 25, 0, 13, 0] },
  'giant-wasp': { names: ['giant wasp'], 2014: ['1/2', 12, 13, 2, 10, 2], 2024: ['1/2', 13, 22, 2, 10, 2] },
  'giant-wolf-spider': {
    names: ['giant wolf spider'],
    2014: ['1/4', 13, 11, 7, 13, 3],
    2024: ['1/4', 13, 11, 7, 13, 3],
  },
  gladiator: { names: ['gladiator'], 2014: ['5', 16, 112, 2, 11, 2], 2024: ['5', 16, 112, 2, 11, 5] },
  gnoll: {
    names: ['gnoll'],
    2014: ['1/2', 15, 22, 1, 10, 1],
    2024: ['1/2', 15, 27, 1, 10, 1],
    renamed: ['gnoll warrior'],
  },
  goblin: {
    names: ['goblin'],
    2014: ['1/4', 15, 7, 6, 9, 2],
    2024: ['1/4', 15, 10, 6, 9, 2],
    renamed: ['goblin warrior'],
  },
  guard: { names: ['guard'], 2014: ['1/8', 16, 11, 1, 12, 1], 2024: ['1/8', 16, 11, 1, 12, 1] },
  'hill-giant': { names: ['hill giant'], 2014: ['5', 13, 105, -1, 12, -1], 2024: ['5', 13, 105, -1, 12, 2] },
  hobgoblin: {
    names: ['hobgoblin'],
    2014: ['1/2', 18, 11, 1, 10, 1],
    2024: ['1/2', 18, 11, 1, 10, 3],
    renamed: ['hobgoblin warrior'],
  },
  knight: { names: ['knight'], 2014: ['3', 18, 52, 0, 10, 0], 2024: ['3', 18, 52, 0, 10, 0] },
  kobold: {
    names: ['kobold'],
    2014: ['1/8', 12, 5, 2, 8, 2],
    2024: ['1/8', 14, 7, 2, 8, 2],
    renamed: ['kobold warrior'],
  },
  lich: { names: ['lich', 'liches'], 2014: ['21', 17, 135, 3, 19, 3], 2024: ['21', 20, 315, 3, 19, 17] },
  lion: { names: ['lion'], 2014: ['1', 12, 26, 6, 13, 2], 2024: ['1', 12, 22, 4, 13, 2] },
  mage: { names: ['mage'], 2014: ['6', 12, 40, 2, 11, 2], 2024: ['6', 15, 81, 2, 14, 2] },
  mammoth: { names: ['mammoth'], 2014: ['6', 13, 126, -1, 10, -1], 2024: ['6', 13, 126, -1, 10, 2] },
  'minotaur-skeleton': { names: ['minotaur skeleton'], 2014: ['2', 12, 67, 0, 9, 0], 2024: ['2', 12, 45, 0, 9, 0] },
  mummy: { names: ['mummy', 'mummies'], 2014: ['3', 11, 58, -1, 10, -1], 2024: ['3', 11, 58, -1, 11, -1] },
  'mummy-lord': { names: ['mummy lord'], 2014: ['15', 17, 97, 0, 14, 0], 2024: ['15', 17, 187, 0, 19, 10] },
  ogre: { names: ['ogre'], 2014: ['2', 11, 59, -1, 8, -1], 2024: ['2', 11, 68, -1, 8, -1] },
  oni: { names: ['oni', 'oni'], 2014: ['7', 16, 110, 0, 14, 0], 2024: ['7', 17, 119, 0, 14, 0] },
  'polar-bear': { names: ['polar bear'], 2014: ['2', 12, 42, 0, 13, 0], 2024: ['2', 12, 42, 4, 15, 2] },
  'saber-toothed-tiger': {
    names: ['saber-toothed tiger'],
    2014: ['2', 12, 52, 6, 13, 2],
    2024: ['2', 13, 52, 7, 15, 3],
  },
  sahuagin: {
    names: ['sahuagin', 'sahuagin'],
    2014: ['1/2', 12, 22, 0, 15, 0],
    2024: ['1/2', 12, 22, 0, 15, 0],
    renamed: ['sahuagin warrior'],
  },
  scout: { names: ['scout'], 2014: ['1/2', 13, 16, 6, 15, 2], 2024: ['1/2', 13, 16, 6, 15, 2] },
  shadow: { names: ['shadow'], 2014: ['1/2', 12, 16, 4, 10, 2], 2024: ['1/2', 12, 27, 6, 10, 2] },
  skeleton: { names: ['skeleton'], 2014: ['1/4', 13, 13, 2, 9, 2], 2024: ['1/4', 14, 13, 3, 9, 3] },
  specter: { names: ['specter'], 2014: ['1', 12, 22, 2, 10, 2], 2024: ['1', 12, 22, 2, 10, 2] },
  spy: { names: ['spy', 'spies'], 2014: ['1', 12, 27, 4, 16, 2], 2024: ['1', 12, 27, 6, 16, 4] },
  stirge: { names: ['stirge'], 2014: ['1/8', 14, 2, 3, 9, 3], 2024: ['1/8', 13, 5, 3, 9, 3] },
  'stone-giant': { names: ['stone giant'], 2014: ['7', 17, 126, 2, 14, 2], 2024: ['7', 17, 126, 5, 14, 5] },
  'storm-giant': { names: ['storm giant'], 2014: ['13', 16, 230, 2, 19, 2], 2024: ['13', 16, 230, 2, 20, 7] },
  'swarm-of-ravens': {
    names: ['swarm of ravens', 'swarms of ravens'],
    2014: ['1/4', 12, 24, 2, 15, 2],
    2024: ['1/4', 12, 11, 2, 15, 2],
  },
  thug: { names: ['thug'], 2014: ['1/2', 11, 32, 0, 10, 0], 2024: ['1/2', 12, 32, 1, 10, 1], renamed: ['tough'] },
  triceratops: {
    names: ['triceratops', 'triceratops'],
    2014: ['5', 13, 95, -1, 10, -1],
    2024: ['5', 14, 114, -1, 10, -1],
  },
  troll: { names: ['troll'], 2014: ['5', 15, 84, 1, 12, 1], 2024: ['5', 15, 94, 1, 15, 1] },
  'tyrannosaurus-rex': {
    names: ['tyrannosaurus rex', 'tyrannosaurs'],
    2014: ['8', 13, 136, 0, 14, 0],
    2024: ['8', 13, 136, 0, 14, 3],
  },
  vampire: { names: ['vampire'], 2014: ['13', 16, 144, 9, 17, 4], 2024: ['13', 16, 195, 9, 17, 14] },
  'vampire-spawn': { names: ['vampire spawn'], 2014: ['5', 15, 82, 6, 13, 3], 2024: ['5', 16, 90, 6, 13, 3] },
  veteran: {
    names: ['veteran'],
    2014: ['3', 17, 58, 1, 12, 1],
    2024: ['3', 17, 65, 1, 12, 3],
    renamed: ['warrior veteran'],
  },
  'warhorse-skeleton': { names: ['warhorse skeleton'], 2014: ['1/2', 13, 22, 1, 9, 1], 2024: ['1/2', 13, 22, 1, 9, 1] },
  werebear: { names: ['werebear'], 2014: ['5', 10, 135, 0, 17, 0], 2024: ['5', 15, 135, 0, 17, 3] },
  werewolf: { names: ['werewolf', 'werewolves'], 2014: ['3', 11, 58, 3, 14, 1], 2024: ['3', 15, 71, 4, 14, 4] },
  wight: { names: ['wight'], 2014: ['3', 14, 45, 4, 13, 2], 2024: ['3', 14, 82, 4, 13, 4] },
  'will-o-wisp': { names: ["will-o'-wisp"], 2014: ['2', 19, 22, 9, 12, 9], 2024: ['2', 19, 27, 9, 12, 9] },
  'winter-wolf': {
    names: ['winter wolf', 'winter wolves'],
    2014: ['3', 13, 75, 3, 15, 1],
    2024: ['3', 13, 75, 5, 15, 1],
  },
  wolf: { names: ['wolf', 'wolves'], 2014: ['1/4', 13, 11, 4, 13, 2], 2024: ['1/4', 12, 11, 4, 15, 2] },
  wraith: { names: ['wraith'], 2014: ['5', 13, 67, 3, 12, 3], 2024: ['5', 13, 67, 3, 12, 3] },
  zombie: { names: ['zombie'], 2014: ['1/4', 8, 22, -2, 8, -2], 2024: ['1/4', 8, 15, -2, 8, -2] },
} satisfies Record<string, Creature>;

export type CreatureId = keyof typeof CREATURES;

export function foeOf(id: CreatureId, edition: Edition, count: number): Foe {
  const creature: Creature = CREATURES[id];
  const [one, many = `${one}s`] = (edition === '2024' && creature.renamed) || creature.names;
  const [challenge, ac, hp, stealth, passivePerception, initiative] = creature[edition];
  const xp = XP_BY_CHALLENGE[challenge];
  return { name: count === 1 ? one : many, count, challenge, xp, ac, hp, stealth, passivePerception, initiative };
}
