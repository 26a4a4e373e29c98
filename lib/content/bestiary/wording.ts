import { diceWords } from '@/lib/dice/average';
import { ABILITY_IDS, modifierOf } from '@/lib/terms/characters';
import {
  MOVE_HEADINGS,
  MOVE_KINDS,
  OWN_FACT_IDS,
  OWN_FACTS,
  type MoveKind,
  type OwnFact,
} from '@/lib/terms/own-creature';
import { capitalised } from '@/lib/text/capitalised';
import { signed } from '@/lib/text/figures';
import { xpOf } from './challenge';
import type { Figures } from './figures';
import { LINES } from './lines';
import type { OwnCreature } from './own-creature';
import { OWN_LINES_2014 } from './own-lines/2014';
import { OWN_LINES_2024 } from './own-lines/2024';
import type { Attack, Damage, Move, StatBlock } from './stat-block';

export interface Line {
  name: string;
  text: string;
}

/** A stat block in words, for the card and for Markdown alike. */
export interface WordedBlock {
  title: string;
  kind: string;
  abilities: Line[];
  facts: Line[];
  /** What the card shows without a tap. */
  attacks: Line[];
  sections: { heading: string; lines: Line[] }[];
}

const UNTIL: Record<string, string> = {
  'start-own': 'until its next turn',
  'end-own': 'through its next turn',
  'start-target': 'until their next turn',
  'end-target': 'through their next turn',
};

type Part = string | number | false | undefined;
const joined = (parts: Part[], separator: string) => parts.filter(Boolean).join(separator);

const damageWords = (damage: Damage[] = []) => damage.map(([dice, type]) => `${diceWords(dice)} ${type}`).join(' + ');

function attackWords({ bonus, reach, range, damage, twoHanded, halfStrength, withAdvantage }: Attack): string {
  return joined(
    [
      `${signed(bonus)} to hit`,
      joined([reach && `${reach} ft`, range && `range ${range} ft`], ' or '),
      damageWords(damage),
      twoHanded && `${diceWords(twoHanded)} in two hands`,
      halfStrength && `${diceWords(halfStrength)} at half hp`,
      withAdvantage && `${diceWords(withAdvantage)} more with advantage`,
    ],
    ', ',
  );
}

function effectWords({ save, dc, damage, half, conditions, upTo, lasts, repeats, escape, drains }: Move): string {
  const terms = joined(
    [upTo && `up to ${capitalised(upTo)}`, escape && `escape DC ${escape}`, repeats && 'saves again each turn'],
    ', ',
  );
  const state =
    conditions &&
    joined([conditions.join(' and '), lasts && (UNTIL[lasts] ?? `for ${lasts}`), terms && `(${terms})`], ' ');
  const cost = joined([damageWords(damage), state, drains && 'maximum hp cut by the damage'], ' and ');
  const roll = save ? `DC ${dc} ${capitalised(save)} save` : dc && `DC ${dc}`;
  return joined([joined([roll, cost], save ? ' or ' : ', '), half && 'half damage on a success'], ', ');
}

/** Everything that a move's figures say by themselves. */
function figureWords(move: Move): string {
  const { attack, routine, also, swap, halfMove, spells, spellAttack, casts, area, feet, run } = move;
  const attacks = routine?.map(([times, name]) =>
    times > 1 ? `${times} × ${name}` : routine.length > 1 ? name : `one ${name} attack`,
  );
  const place = area ? `${area[0]} ft ${area[1]}` : feet && `${feet} ft`;
  return [
    attack && attackWords(attack),
    joined([halfMove && 'moves half its speed', ...(attacks ?? []), also], ', '),
    swap && `may trade one for ${swap.join(' or ')}`,
    casts && `casts ${casts}`,
    joined(
      [
        run && `extra after a straight run of ${run} ft`,
        place,
        effectWords(move),
        spellAttack && `${signed(spellAttack)} to hit`,
      ],
      ', ',
    ),
    ...(spells ?? []).map(([howOften, names]) => `${howOften}: ${names.join(', ')}`),
  ]
    .flatMap((sentence) => (sentence ? `${capitalised(sentence)}.` : []))
    .join(' ');
}

/** Fills a line's blanks from the move's figures, and gives dice their average. It gives nothing if a figure is missing. */
function filled(line: string, move: Move): string | undefined {
  const blanks: Record<string, Part> = {
    amount: move.amount,
    damage: damageWords(move.damage) || undefined,
    dc: move.dc,
    effect: effectWords(move) || undefined,
    extra: move.extra && diceWords(move.extra),
    area: move.area && `${move.area[0]} ft ${move.area[1]}`,
    farther: move.farther,
    feet: move.feet,
    figures: figureWords(move),
    rider: move.save ? `${effectWords(move)}.` : '',
  };
  const words = line
    .replace(/\[(.+?)\]/g, (_, dice: string) => diceWords(dice))
    .replace(/\{(\w+)\}/g, (blank, name: string) => String(blanks[name] ?? blank));
  return words.includes('{') ? undefined : joined([move.attack && `${attackWords(move.attack)}.`, words.trim()], ' ');
}

const OWN_LINES = { 2014: OWN_LINES_2014, 2024: OWN_LINES_2024 };

/** The line that was written for this creature's move, or else the one for every move of that name. */
function lineFor(move: Move, { edition, name, moves }: StatBlock): string | undefined {
  const repeats = ({ kind, name }: Move) => kind === 'action' && name === move.name;
  if (move.kind === 'legendary' && moves.some(repeats)) return `Uses ${move.name}.`;
  const own = Object.entries(OWN_LINES[edition][move.name] ?? {}).find(([creatures]) =>
    creatures.split(', ').includes(name),
  );
  if (own) return own[1];
  const shared = move.attack ? undefined : LINES[move.name];
  return typeof shared === 'string' ? shared : shared?.[edition];
}

function lineOf(move: Move, block: StatBlock): Line {
  const line = lineFor(move, block);
  const written = line === undefined ? undefined : filled(line, move);
  return {
    name: joined([move.name, move.limit && `(${move.limit})`], ' '),
    text: written ?? joined([figureWords(move), move.partial && 'More in the SRD.'], ' '),
  };
}

const bonuses = (of: Record<string, number>) =>
  Object.entries(of).map(([name, bonus]) => `${capitalised(name)} ${signed(bonus)}`);

const distances = (of: Record<string, number>) => Object.entries(of).map(([name, feet]) => `${name} ${feet} ft`);

type Head = Omit<Figures, 'stealth'>;

function factsOf(head: Head, rest: Partial<Record<OwnFact, Part[]>>): Line[] {
  const senses = [...(rest.senses ?? []), `passive Perception ${head.passivePerception}`];
  const facts: [string, Part[] | undefined][] = [
    ['AC', [head.ac]],
    ['Hit points', [joined([head.hp, head.hitDice && `(${head.hitDice})`], ' ')]],
    ['Initiative', [signed(head.initiative)]],
    ...OWN_FACT_IDS.map((fact): [string, Part[] | undefined] => [OWN_FACTS[fact], { ...rest, senses }[fact]]),
    ['Challenge', [`${head.challenge} (${xpOf(head.challenge).toLocaleString('en')} XP)`]],
  ];
  return facts.map(([name, parts = []]) => ({ name, text: joined(parts, ', ') })).filter(({ text }) => text);
}

function blockOf(head: Head, facts: Line[], moves: { kind: MoveKind; line: Line; attacks: boolean }[]): WordedBlock {
  return {
    title: capitalised(head.name),
    kind: capitalised(joined([head.size, head.type], ' ')),
    abilities: head.abilities.map((score, place) => ({
      name: capitalised(ABILITY_IDS[place]!),
      text: `${score} (${signed(modifierOf(score))})`,
    })),
    facts,
    attacks: moves.flatMap(({ kind, line, attacks }) => (kind === 'action' && attacks ? line : [])),
    sections: MOVE_KINDS.map((kind) => ({
      heading: MOVE_HEADINGS[kind],
      lines: moves.flatMap((move) => (move.kind === kind ? move.line : [])),
    })).filter(({ lines }) => lines.length > 0),
  };
}

const isAttack = ({ attack, routine, save, damage }: Move) => !!(attack ?? routine ?? (save && damage));

export function wordBlock(block: StatBlock): WordedBlock {
  const facts = factsOf(block, {
    speed: [...distances(block.speeds), block.hovers && 'hovers'],
    saves: bonuses(block.saves),
    skills: bonuses(block.skills),
    vulnerable: block.vulnerable,
    resists: block.resists,
    immune: block.immune,
    senses: distances(block.senses),
    languages: [block.languages],
  });
  const moves = block.moves.map((move) => ({ kind: move.kind, line: lineOf(move, block), attacks: isAttack(move) }));
  return blockOf(block, facts, moves);
}

/** The words by which one of a GM's own actions is known for an attack. */
const ATTACKING = /to hit|attack|\d ?d\d/i;

export function wordOwnBlock(creature: OwnCreature): WordedBlock {
  const facts = factsOf(creature, Object.fromEntries(OWN_FACT_IDS.map((fact) => [fact, [creature.facts[fact]]])));
  const moves = creature.moves.map(({ kind, ...line }) => ({
    kind,
    line,
    attacks: ATTACKING.test(line.name + line.text),
  }));
  return blockOf(creature, facts, moves);
}
