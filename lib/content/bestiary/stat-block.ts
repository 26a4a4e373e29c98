import type { Edition } from '@/lib/terms/characters';
import type { MoveKind } from '@/lib/terms/own-creature';
import { findCreature, otherEdition, type Figures } from './figures';

/** Dice, or a flat number, and the type of damage. */
export type Damage = [dice: string, type: string];

export interface Attack {
  bonus: number;
  reach?: number;
  range?: string;
  damage: Damage[];
  twoHanded?: string;
  /** A swarm's damage once it has lost half its hit points. */
  halfStrength?: string;
  /** Added when the roll had advantage. */
  withAdvantage?: string;
}

/** A trait or an action, as figures. On an attack, the other figures are what a hit does besides its damage. */
export interface Move {
  name: string;
  kind: MoveKind;
  /** How or how often it can be used, such as "recharge 5–6". */
  limit?: string;
  attack?: Attack;
  /** The attacks that it is made of. */
  routine?: [times: number, attack: string][];
  /** Used as well as the routine. */
  also?: string;
  /** What can take the place of one attack of the routine. */
  swap?: string[];
  halfMove?: boolean;
  spells?: [howOften: string, names: string[]][];
  spellAttack?: number;
  casts?: string;
  area?: [feet: number, shape: string];
  feet?: number;
  /** A second distance, such as how far a breath pushes. */
  farther?: number;
  /** The straight run, in feet, that its effect needs. */
  run?: number;
  /** The target's hit point maximum falls by the damage taken. */
  drains?: boolean;
  save?: string;
  dc?: number;
  damage?: Damage[];
  /** A successful save halves the damage. */
  half?: boolean;
  conditions?: string[];
  /** The largest size that suffers the conditions. */
  upTo?: string;
  /** A time, or the start or end of the creature's or the target's next turn, such as "end-target". */
  lasts?: string;
  repeats?: boolean;
  escape?: number;
  /** Dice that it adds to the damage of a hit. */
  extra?: string;
  amount?: string;
  /** The figures may not tell all of it, so it needs a line of its own. */
  partial?: boolean;
}

interface Details {
  saves: Record<string, number>;
  skills: Record<string, number>;
  speeds: Record<string, number>;
  hovers?: boolean;
  senses: Record<string, number>;
  languages: string;
  resists?: string[];
  immune?: string[];
  vulnerable?: string[];
  moves: Move[];
}

export interface StatBlock extends Figures, Details {
  edition: Edition;
}

const DETAILS = {
  2014: () => import('./data/details-2014.json'),
  2024: () => import('./data/details-2024.json'),
};

/** Takes any name that either edition has. An edition's details are loaded when first asked for. */
export async function loadStatBlock(name: string, wanted: Edition): Promise<StatBlock | undefined> {
  const edition = findCreature(name, wanted) ? wanted : otherEdition(wanted);
  const figures = findCreature(name, edition);
  if (!figures) return undefined;
  const details = (await DETAILS[edition]()).default as unknown as Record<string, Details>;
  return { ...figures, ...details[figures.name]!, edition };
}
