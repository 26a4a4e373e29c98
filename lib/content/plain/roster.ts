import type { CreatureId } from '../creatures';
import {
  CART_COUNTRY,
  FIELDS,
  GREEN,
  HABITATS,
  HILLS,
  OPEN,
  OPEN_COUNTRY,
  PEAKS,
  WASTES,
  WOODS,
  type Habitat,
  type When,
} from '../habitats';
import type { CREATURE_TYPES } from './types';

/** A creature that the plain source can use: where and when it is met, and in what numbers. */
interface Listing {
  creature: CreatureId;
  type: keyof typeof CREATURE_TYPES;
  habitats: readonly Habitat[];
  when: When;
  fewest: number;
  most: number;
}

const OUT_OF_WATER = HABITATS.filter((habitat) => habitat !== 'sea');
const HARMED_BY_SUNLIGHT: readonly CreatureId[] = ['shadow', 'specter', 'wight', 'wraith', 'vampire-spawn'];

const listed = (
  type: Listing['type'],
  most: number,
  homes: Partial<Record<CreatureId, readonly Habitat[]>>,
): Listing[] =>
  (Object.entries(homes) as [CreatureId, readonly Habitat[]][]).map(([creature, habitats]) => {
    const when = HARMED_BY_SUNLIGHT.includes(creature) ? 'night' : 'any';
    return { creature, type, habitats, when, fewest: 1, most };
  });

export const ROSTER: readonly Listing[] = [
  ...listed('hunter', 12, {
    wolf: [...GREEN, ...PEAKS, 'tundra'],
    'dire-wolf': [...WOODS, ...HILLS, ...PEAKS, 'tundra', 'moor'],
    'giant-rat': [...GREEN, 'swamp', 'caverns', 'city'],
    'giant-spider': [...WOODS, 'jungle', 'swamp', 'caverns'],
    'giant-wolf-spider': [...WASTES, ...FIELDS, ...HILLS, ...WOODS, 'caverns'],
    'brown-bear': [...WOODS, ...HILLS, 'mountains'],
    'polar-bear': ['tundra'],
    lion: ['plains', 'prairie', 'desert', 'barren-hills'],
    'saber-toothed-tiger': [...PEAKS, ...HILLS, 'tundra'],
    crocodile: ['swamp', 'jungle'],
    'giant-crocodile': ['swamp', 'jungle'],
    'giant-constrictor-snake': ['swamp', 'jungle'],
    'giant-scorpion': [...WASTES, 'barren-hills'],
    'death-dog': WASTES,
    owlbear: WOODS,
    basilisk: [...HILLS, ...PEAKS, ...WASTES, 'caverns'],
    griffon: [...HILLS, ...PEAKS, 'coast', 'plains'],
    ankheg: [...FIELDS, 'light-forest'],
    bulette: [...FIELDS, ...HILLS],
    wyvern: [...HILLS, ...PEAKS, 'coast', 'moor'],
    chimera: [...HILLS, ...PEAKS, ...WASTES],
    hydra: ['swamp', 'coast', 'jungle'],
    'tyrannosaurus-rex': ['jungle'],
    remorhaz: ['tundra', 'high-mountains'],
    roc: [...PEAKS, 'coast', 'desert'],
    'purple-worm': [...WASTES, ...HILLS, ...PEAKS, 'caverns'],
  }),
  ...listed('grazer', 12, {
    boar: [...GREEN, 'swamp', 'jungle'],
    'giant-goat': [...HILLS, ...PEAKS, 'tundra'],
    'axe-beak': ['plains', 'prairie', 'desert', 'barren-hills'],
    'giant-elk': [...WOODS, 'prairie', 'moor', 'tundra'],
    elephant: ['jungle', 'plains', 'prairie'],
    triceratops: ['jungle', 'swamp'],
    mammoth: ['tundra'],
  }),
  ...listed('swimmer', 12, {
    'giant-octopus': ['sea'],
    'hunter-shark': ['sea'],
    plesiosaurus: ['sea'],
    'killer-whale': ['sea'],
  }),
  ...listed('deep', 12, {
    merfolk: ['sea'],
    sahuagin: ['sea'],
    merrow: ['sea'],
    'sea-hag': ['sea'],
    aboleth: ['sea'],
    'storm-giant': ['sea'],
    'young-bronze-dragon': ['sea'],
    'dragon-turtle': ['sea'],
    kraken: ['sea'],
  }),
  ...listed('folk', 12, {
    bandit: OUT_OF_WATER,
    cultist: OUT_OF_WATER,
    guard: [...CART_COUNTRY, 'city'],
    kobold: [...HILLS, ...PEAKS, ...WASTES, 'caverns'],
    goblin: [...OPEN_COUNTRY, 'caverns'],
    hobgoblin: [...OPEN_COUNTRY, 'caverns'],
    gnoll: ['plains', 'prairie', ...WASTES, ...HILLS],
    scout: OPEN_COUNTRY,
    thug: [...CART_COUNTRY, 'city'],
    bugbear: [...WOODS, ...HILLS, ...PEAKS, 'jungle', 'caverns'],
    spy: [...CART_COUNTRY, 'city'],
    berserker: OPEN_COUNTRY,
    'cult-fanatic': OUT_OF_WATER,
    veteran: OUT_OF_WATER,
    knight: [...CART_COUNTRY, 'city'],
    gladiator: [...CART_COUNTRY, 'city'],
    mage: OUT_OF_WATER,
    assassin: OUT_OF_WATER,
    archmage: OUT_OF_WATER,
  }),
  ...listed('giant', 8, {
    ogre: [...OPEN_COUNTRY, 'caverns'],
    ettin: [...HILLS, ...PEAKS, 'wasteland', 'caverns'],
    troll: [...WOODS, ...HILLS, ...PEAKS, 'swamp', 'moor', 'tundra', 'caverns'],
    'hill-giant': [...FIELDS, ...HILLS, 'light-forest'],
    'stone-giant': [...HILLS, ...PEAKS, 'caverns'],
    'frost-giant': ['tundra', ...PEAKS],
    'fire-giant': [...PEAKS, ...WASTES, 'caverns'],
    'cloud-giant': [...PEAKS, ...HILLS],
  }),
  ...listed('dragon', 4, {
    'black-dragon-wyrmling': ['swamp', 'jungle'],
    'white-dragon-wyrmling': ['tundra', 'high-mountains'],
    'young-black-dragon': ['swamp', 'jungle'],
    'young-green-dragon': [...WOODS, 'jungle'],
    'young-blue-dragon': [...WASTES, 'coast'],
    'young-red-dragon': [...HILLS, ...PEAKS, 'caverns'],
    'adult-white-dragon': ['tundra', 'high-mountains'],
    'adult-green-dragon': [...WOODS, 'jungle'],
    'adult-blue-dragon': [...WASTES, 'coast'],
    'adult-red-dragon': [...FIELDS, ...HILLS, ...PEAKS, 'moor', 'caverns'],
    'ancient-black-dragon': ['swamp', 'jungle'],
    'ancient-white-dragon': ['tundra', 'high-mountains'],
    'ancient-green-dragon': WOODS,
    'ancient-red-dragon': [...OPEN, ...PEAKS],
  }),
  ...listed('undead', 12, {
    skeleton: OUT_OF_WATER,
    zombie: OUT_OF_WATER,
    ghoul: OUT_OF_WATER,
    ghast: OUT_OF_WATER,
    shadow: OUT_OF_WATER,
    specter: OUT_OF_WATER,
    wight: OUT_OF_WATER,
    mummy: [...WASTES, 'swamp', 'caverns'],
    ghost: OUT_OF_WATER,
    wraith: OUT_OF_WATER,
    'vampire-spawn': OUT_OF_WATER,
  }),
  ...listed('fiend', 12, {
    dretch: OUT_OF_WATER,
    imp: OUT_OF_WATER,
    'hell-hound': OUT_OF_WATER,
    'bearded-devil': OUT_OF_WATER,
    vrock: OUT_OF_WATER,
    hezrou: OUT_OF_WATER,
    'bone-devil': OUT_OF_WATER,
    'horned-devil': OUT_OF_WATER,
    erinyes: OUT_OF_WATER,
    'ice-devil': ['tundra', ...PEAKS, 'caverns'],
    marilith: OUT_OF_WATER,
    'pit-fiend': OUT_OF_WATER,
  }),
  ...listed('fey', 8, {
    sprite: [...WOODS, 'moor'],
    satyr: [...WOODS, 'hills'],
    dryad: [...WOODS, 'jungle'],
    'awakened-tree': [...WOODS, 'jungle'],
    'green-hag': [...WOODS, 'swamp', 'moor'],
    treant: [...WOODS, 'jungle'],
  }),
  ...listed('elemental', 8, {
    'dust-mephit': [...WASTES, 'barren-hills', 'caverns'],
    'ice-mephit': ['tundra', ...PEAKS],
    magmin: ['desolation', 'mountains', 'caverns'],
    'air-elemental': [...OPEN, ...PEAKS, 'sea'],
    'earth-elemental': [...HILLS, ...PEAKS, ...WASTES, 'caverns'],
    'fire-elemental': WASTES,
    'water-elemental': ['coast', 'swamp', 'sea', 'river'],
    djinni: ['desert', ...PEAKS, 'coast', 'sea'],
    efreeti: WASTES,
  }),
  ...listed('construct', 8, {
    'animated-armor': OUT_OF_WATER,
    'stone-golem': OUT_OF_WATER,
    'iron-golem': OUT_OF_WATER,
  }),
  ...listed('horror', 6, {
    worg: [...WOODS, ...HILLS, ...FIELDS, 'moor', 'tundra'],
    harpy: ['coast', ...PEAKS, ...HILLS],
    manticore: [...OPEN, ...PEAKS],
    'winter-wolf': ['tundra', 'high-mountains'],
    lamia: WASTES,
    medusa: [...WASTES, ...HILLS, 'jungle', 'caverns', 'city'],
    'spirit-naga': ['jungle', 'swamp', 'desert', 'caverns'],
    behir: [...PEAKS, ...HILLS, 'caverns'],
  }),
];
