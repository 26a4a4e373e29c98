import type { Edition } from '@/lib/terms/characters';
import figures2014 from './data/figures-2014.json' with { type: 'json' };
import figures2024 from './data/figures-2024.json' with { type: 'json' };
import { OTHER_NAMES, pluralOf, RENAMED } from './names';

/** The head of a stat block: all that travel needs of a creature. */
export interface Figures {
  /** In lower case, as the edition's System Reference Document spells it. */
  name: string;
  size: string;
  type: string;
  challenge: string;
  ac: number;
  hp: number;
  hitDice: string;
  /** The six scores, from Strength to Charisma. */
  abilities: number[];
  initiative: number;
  stealth: number;
  passivePerception: number;
}

export const BESTIARY: Record<Edition, readonly Figures[]> = { 2014: figures2014, 2024: figures2024 };

/** Case, accents, spaces and punctuation do not tell names apart. */
const keyOf = (name: string) =>
  name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** "Swarm of rats" is also "rat swarm", and "giant rat" is also "rat, giant". */
function spellingsOf(name: string): string[] {
  const spellings = [name, pluralOf(name), `${name}s`];
  const swarm = /^swarm of (.+)s$/.exec(name);
  if (swarm) spellings.push(`${swarm[1]} swarm`, `${swarm[1]} swarms`);
  const kind = /^(giant|dire|adult|young|ancient) (.+)$/.exec(name);
  if (kind) spellings.push(`${kind[2]}, ${kind[1]}`);
  return spellings;
}

function indexOf(edition: Edition): Map<string, Figures> {
  const index = new Map<string, Figures>();
  const add = (name: string, figures: Figures | undefined) => {
    for (const key of spellingsOf(name).map(keyOf)) if (figures && !index.has(key)) index.set(key, figures);
  };
  for (const figures of BESTIARY[edition]) add(figures.name, figures);
  for (const [older, newer] of Object.entries(RENAMED)) {
    add(older, index.get(keyOf(newer)));
    add(newer, index.get(keyOf(older)));
  }
  for (const [other, name] of Object.entries(OTHER_NAMES)) add(other, index.get(keyOf(name)));
  return index;
}

const indexes: Partial<Record<Edition, Map<string, Figures>>> = {};

/** An index is made when it is first needed, which for a forecast is never. */
const lookUp = (key: string, edition: Edition) => (indexes[edition] ??= indexOf(edition)).get(key);

/** Finds a creature by its name, its plural, its name in the other edition or a common variant. */
export const findCreature = (name: string, edition: Edition): Figures | undefined => lookUp(keyOf(name), edition);

export const otherEdition = (edition: Edition): Edition => (edition === '2014' ? '2024' : '2014');

/** Finds a creature among `extra`, which are a GM's own, then in the edition, and last in the other edition. */
export function creatureFinder<Extra extends { name: string } = never>(edition: Edition, extra: readonly Extra[] = []) {
  const own = new Map(extra.flatMap((each) => spellingsOf(each.name.toLowerCase()).map((name) => [keyOf(name), each])));
  return (name: string): Extra | Figures | undefined => {
    const key = keyOf(name);
    return own.get(key) ?? lookUp(key, edition) ?? lookUp(key, otherEdition(edition));
  };
}
