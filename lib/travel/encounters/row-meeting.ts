import type { Figures } from '@/lib/content/bestiary/figures';
import type { OwnCreature } from '@/lib/content/bestiary/own-creature';
import { foeFrom } from '@/lib/content/creatures';
import type { RowCreature } from '@/lib/content/parts';
import { isDisguised, liesInWait, moodOfRow } from '@/lib/content/rows/mood';
import { recogniser } from '@/lib/content/rows/recognise';
import { stagesOfRow } from '@/lib/content/rows/stages';
import { rollCount, tidyNotation } from '@/lib/dice/notation';
import { LIMITS } from '@/lib/input/limits';
import type { RowMood } from '@/lib/terms/moods';
import { diceFor, pick, roll, type Play } from '../play';
import type { Meeting } from '../records/meeting';
import type { TableRow } from '../records/random-table';
import { writtenMeeting } from './meeting';
import { finderOf } from './prepared';

/** A row as it was rolled. */
export interface RolledRow {
  row: TableRow;
  /** With its dice rolled. */
  text: string;
  /** What each of those dice gave. */
  counts: [dice: string, count: number][];
}

/** Of "a bear or 2 wolves", one or the other. */
function oneChoiceOf(play: Play, creatures: readonly RowCreature[], key: string): RowCreature[] {
  const choices: RowCreature[][] = [[]];
  for (const creature of creatures) {
    if (creature.or && choices.at(-1)!.length > 0) choices.push([]);
    choices.at(-1)!.push(creature);
  }
  return choices.length === 1 ? choices[0]! : pick(play, choices, key);
}

/** Dice that a correction shares with its row's text fall as they did there, so that the card agrees with itself. */
function corrected({ row, counts }: RolledRow): RowCreature[] | undefined {
  const unused = [...counts];
  return row.creatures?.map((creature) => {
    const place = unused.findIndex(([dice]) => dice === tidyNotation(String(creature.count)));
    return place < 0 ? creature : { ...creature, count: unused.splice(place, 1)[0]![1] };
  });
}

/**
 * A result of the GM's table, with its creatures, its mood and the stages of its reveal. `text` is the whole of it,
 * and `rows` are those that it was made of. `otherwise` is the mood of a row whose words do not give one.
 */
export function meetingOfRows(play: Play, text: string, rows: RolledRow[], otherwise: RowMood, key: string): Meeting {
  const { edition } = play.trek.settings;
  const find = finderOf(play.trek);
  const recognise = recogniser(edition, Object.values(play.trek.creatures));
  // Read whole, "2d4 [[Beasts]]" has its count and its creature together.
  const parts = rows.some(({ row }) => row.creatures)
    ? rows.map((rolled) => corrected(rolled) ?? recognise(rolled.text))
    : [recognise(text)];

  const die = diceFor(play, `${key}|count`);
  const counts = new Map<Figures | OwnCreature, number>();
  for (const { name, count } of parts.flatMap((part, n) => oneChoiceOf(play, part, `${key}|or${n}`))) {
    const figures = find(name);
    const rolled = typeof count === 'number' ? count : rollCount(count, die);
    if (figures && rolled > 0) counts.set(figures, Math.min((counts.get(figures) ?? 0) + rolled, LIMITS.creatureCount));
  }
  const met = [...counts].slice(0, LIMITS.rowCreatures);
  const creatures = met.map(([figures]) => figures);
  const foes = met.map(([figures, count]) => foeFrom(figures, count));

  const mood = rows.find(({ row }) => row.mood)?.row.mood ?? moodOfRow(text, creatures) ?? otherwise;
  const first = isDisguised(text, creatures) ? undefined : creatures[0];
  return {
    ...writtenMeeting(stagesOfRow(mood, first, foes, (sides, name) => roll(play, sides, `${key}|${name}`))),
    kind: foes.length > 0 ? 'creatures' : 'written',
    mood,
    // The leader comes first, and the Stealth that is rolled is that of the last.
    foes: foes.toSorted((a, b) => b.xp - a.xp),
    stealthy: mood === 'threat' && liesInWait(text),
  };
}
