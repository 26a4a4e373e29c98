import { read } from '@/lib/atlas/chunks';
import { rollDiceIn, rollNotation } from '@/lib/dice/notation';
import { leadsToRoll, linksTo, replaceTableLinks } from '@/lib/dice/table-links';
import { LIMITS } from '@/lib/input/limits';
import { clipped } from '@/lib/text/clipped';
import { groundHere } from '../movement/position';
import { diceFor, pick, roll, type Play } from '../play';
import type { Meeting } from '../records/meeting';
import type { RollTable, TableUse } from '../records/random-table';
import { writtenMeeting } from './meeting';

/** A roll that lands in a gap between rows is made again, this many times at most. */
const TRIES = 50;

/** One result may roll on this many other tables, however they are nested. */
const MOST_LINKS = 20;

function rollRow(play: Play, table: RollTable, key: string): { text: string; total: number | null } {
  const die = diceFor(play, `${key}|row`);
  let total = 0;
  let row: RollTable['rows'][number] | undefined;
  for (let tries = 0; !row && tries < TRIES; tries++) {
    total = rollNotation(table.dice, die);
    row = table.rows.find(({ from, to }) => from <= total && total <= to);
  }
  return { text: rollDiceIn((row ?? pick(play, table.rows, `${key}|any`)).text, die), total: row ? total : null };
}

/** Replaces each link with a result from its table. A link to a missing table, or back to one above it, stays. */
function followLinks(play: Play, table: RollTable, text: string, key: string): string {
  const { tables } = play.trek;
  const ids = Object.keys(tables).sort();
  let followed = 0;
  function follow(words: string, above: RollTable[]): string {
    // "Roll on [[Beasts]]" keeps its words, and the result follows them.
    let asides = '';
    const replaced = replaceTableLinks(words, (name, before) => {
      const linked = ids.map((id) => tables[id]!).find((other) => linksTo(name, other.name));
      if (!linked || above.includes(linked) || followed === MOST_LINKS) return `[[${name}]]`;
      const result = follow(rollRow(play, linked, `${key}|link${++followed}`).text, [...above, linked]);
      if (!leadsToRoll(before)) return result;
      asides += ` (${result})`;
      return linked.name;
    });
    return replaced + asides;
  }
  return follow(text, [table]);
}

/** A row may give the truth away, so all of it is the GM's secret. Only the GM can make a name of it. */
function rollOn(play: Play, table: RollTable, key: string): Meeting {
  const { text: written, total } = rollRow(play, table, key);
  const text = followLinks(play, table, written, key);
  const source = `(${table.name}${total === null ? '' : `, ${table.dice}: ${total}`})`;
  return writtenMeeting({ doing: clipped(`${text} ${source}`, LIMITS.textLength) });
}

/**
 * A result from one of the GM's own tables that is in use here, or null if the built-in entries are to be used.
 * Of `purposes`, the first that has a table wins; a table for a region wins over one for anywhere.
 */
export function drawFromOwnTables(play: Play, purposes: readonly TableUse['for'][], key: string): Meeting | null {
  const { trek } = play;
  const { terrain } = groundHere(trek);
  const region = read(trek.chunks, 'region', trek.party.position.hex);
  const here = Object.keys(trek.tables)
    .sort()
    .flatMap((id) => {
      const [table, use] = [trek.tables[id]!, trek.tableUses[id]];
      if (!use || (use.regions.length > 0 && !use.regions.includes(region))) return [];
      return use.terrains.length === 0 || use.terrains.some((land) => land === terrain) ? [{ table, use }] : [];
    });

  for (const purpose of purposes) {
    const fitting = here.filter(({ use }) => use.for === purpose);
    const regional = fitting.filter(({ use }) => use.regions.length > 0);
    const tables = regional.length > 0 ? regional : fitting;
    if (tables.length === 0) continue;
    if (tables.every(({ use }) => use.mode === 'beside') && roll(play, 2, `${key}|whose`) === 1) return null;
    return rollOn(play, pick(play, tables, `${key}|table`).table, key);
  }
  return null;
}

/** A result from the GM's table of this name, or only the name if there is no such table. */
export function rollOnNamedTable(play: Play, name: string, key: string): string {
  const { tables } = play.trek;
  const table = Object.keys(tables)
    .sort()
    .map((id) => tables[id]!)
    .find((other) => linksTo(name, other.name));
  return table ? rollOn(play, table, key).doing : `[[${name}]]`;
}
