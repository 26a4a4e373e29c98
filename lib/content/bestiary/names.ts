/** What the 2024 edition calls a creature of the 2014 edition. */
export const RENAMED: Record<string, string> = {
  acolyte: 'priest acolyte',
  androsphinx: 'sphinx of valor',
  azer: 'azer sentinel',
  bugbear: 'bugbear warrior',
  centaur: 'centaur trooper',
  'cult fanatic': 'cultist fanatic',
  'flying sword': 'animated flying sword',
  'giant poisonous snake': 'giant venomous snake',
  gnoll: 'gnoll warrior',
  goblin: 'goblin warrior',
  gynosphinx: 'sphinx of lore',
  'half-red dragon veteran': 'half-dragon',
  hobgoblin: 'hobgoblin warrior',
  kobold: 'kobold warrior',
  merfolk: 'merfolk skirmisher',
  minotaur: 'minotaur of Baphomet',
  'poisonous snake': 'venomous snake',
  quipper: 'piranha',
  'rug of smothering': 'animated rug of smothering',
  sahuagin: 'sahuagin warrior',
  shrieker: 'shrieker fungus',
  'swarm of poisonous snakes': 'swarm of venomous snakes',
  'swarm of quippers': 'swarm of piranhas',
  thug: 'tough',
  'tribal warrior': 'warrior infantry',
  veteran: 'warrior veteran',
};

/** What GMs' tables often call a creature. An edition's own creature of that name comes first. */
export const OTHER_NAMES: Record<string, string> = {
  bear: 'brown bear',
  brigand: 'bandit',
  'dark elf': 'drow',
  'dire rat': 'giant rat',
  djinn: 'djinni',
  efreet: 'efreeti',
  ent: 'treant',
  'grey ooze': 'gray ooze',
  griffin: 'griffon',
  gryphon: 'griffon',
  horse: 'riding horse',
  incubus: 'succubus',
  lizardman: 'lizardfolk',
  merman: 'merfolk',
  peasant: 'commoner',
  rhino: 'rhinoceros',
  'sabre-toothed tiger': 'saber-toothed tiger',
  smilodon: 'saber-toothed tiger',
  spectre: 'specter',
  stag: 'deer',
  svirfneblin: 'deep gnome',
  't-rex': 'tyrannosaurus rex',
  tyrannosaurus: 'tyrannosaurus rex',
  warg: 'worg',
  'war dog': 'mastiff',
  'wild boar': 'boar',
  'will-o-the-wisp': 'will-o-wisp',
};

const UNCHANGING =
  /(folk|\belk|deer|fish|sheep|sahuagin|drow|duergar|merrow|spawn|xorn|\boni|erinyes|triceratops|infantry)$/;

const ENDINGS: [ending: RegExp, plural: string][] = [
  [/^animated armor$/, 'suits of $&'],
  [/^(djinn|efreet)i$/, '$1'],
  [/^tyrannosaurus rex$/, 'tyrannosaurs'],
  [/lf$/, 'lves'],
  [/man$/, 'men'],
  [/([^aeiou])y$/, '$1ies'],
  [/(cub|fung|homuncul)us$/, '$1i'],
  [/(s|x|z|ch|sh)$/, '$1es'],
];

export function pluralOf(name: string): string {
  const [, head, rest] = /^(.+?)( of .+)$/.exec(name) ?? [];
  if (head) return pluralOf(head) + rest;
  if (UNCHANGING.test(name)) return name;
  const rule = ENDINGS.find(([ending]) => ending.test(name));
  return rule ? name.replace(...rule) : `${name}s`;
}
