import { read } from '@/lib/atlas/chunks';
import { replaceDiceIn, rollCount, rollNotation } from '@/lib/dice/notation';
import { leadsToRoll, linksTo, replaceTableLinks } from '@/lib/dice/table-links';
import { LIMITS } from '@/lib/input/limits';
import { regionsMap } from '@/lib/terms/maps';
import { clipped } from '@/lib/text/clipped';
import { groundHere } from '../movement/position';
import { diceFor, pick, roll, type Play } from '../play';
import type { Meeting } from '../records/meeting';
import type { RollTable, TableRow, TableUse } from '../records/random-table';
import { isAfterDark, isDaylight } from '../time/clock';
import type { Trek } from '../trek';
import { writtenMeeting } from './meeting';
import { preparedLinkedIn } from './prepared';
import { meetingOfRows, type RolledRow } from './row-meeting';

/** A roll that lands in a gap between rows is made again, this many times at most. */
const TRIES = 50;

/** One result may roll on this many other tables, however they are nested. */
const MOST_LINKS = 20;

function rollRow(play: Play, table: RollTable, key: string): RolledRow & { total: number | null } {
  const die = diceFor(play, `${key}|row`);
  let total = 0;
  let found: TableRow | undefined;
  for (let tries = 0; !found && tries < TRIES; tries++) {
    total = rollNotation(table.dice, die);
    found = table.rows.find(({ from, to }) => from <= total && total <= to);
  }
  const row = found ?? pick(play, table.rows, `${key}|any`);
  const counts: RolledRow['counts'] = [];
  const text = replaceDiceIn(row.text, (dice) => {
    const count = rollCount(dice, die);
    counts.push([dice, count]);
    return count.toLocaleString('en');
  });
  return { row, text, counts, total: found ? total : null };
}

const tableNamed = ({ tables }: Trek, name: string): RollTable | undefined =>
  Object.keys(tables)
    .sort()
    .map((id) => tables[id]!)
    .find((other) => linksTo(name, other.name));

/**
 * Rolls on a table, and replaces each link with a result from its own. A link to a missing table stays, and so does
 * one back to a table above it, which a campaign from an earlier release may hold.
 */
function rollOn(play: Play, table: RollTable, key: string): { text: string; rows: RolledRow[]; doing: string } {
  const first = rollRow(play, table, key);
  const rows: RolledRow[] = [first];
  function follow(words: string, above: RollTable[]): string {
    // "Roll on [[Beasts]]" keeps its words, and the result follows them.
    let asides = '';
    const replaced = replaceTableLinks(words, (name, before) => {
      const linked = tableNamed(play.trek, name);
      if (!linked || above.includes(linked) || rows.length > MOST_LINKS) return `[[${name}]]`;
      const rolled = rollRow(play, linked, `${key}|link${rows.length}`);
      rows.push(rolled);
      const result = follow(rolled.text, [...above, linked]);
      if (!leadsToRoll(before)) return result;
      asides += ` (${result})`;
      return linked.name;
    });
    return replaced + asides;
  }
  const text = follow(first.text, [table]);
  const source = `(${table.name}${first.total === null ? '' : `, ${table.dice}: ${first.total}`})`;
  return { text, rows, doing: clipped(`${text} ${source}`, LIMITS.textLength) };
}

function appliesHere(trek: Trek, use: TableUse): boolean {
  const { terrains, regions, along = [], when } = use;
  const { terrain, way, fording, afloat } = groundHere(trek);
  const on = { road: way !== 'trackless', river: fording || (afloat && terrain !== 'water') };
  return (
    (regions.length === 0 ||
      (regionsMap(use) === trek.party.map && regions.includes(read(trek.chunks, 'region', trek.party.position.hex)))) &&
    (terrains.length === 0 || terrains.includes(terrain)) &&
    (along.length === 0 || along.some((line) => on[line])) &&
    when !== (!isDaylight(trek) || isAfterDark(trek) ? 'day' : 'night')
  );
}

/** A region counts for more than a road, a river or open water, and those for more than the time of day. */
function closeness(trek: Trek, { terrains, regions, along = [], when }: TableUse): number {
  const atSea = terrains.length > 0 && groundHere(trek).terrain === 'water';
  return (regions.length > 0 ? 4 : 0) + (along.length > 0 || atSea ? 2 : 0) + (when ? 1 : 0);
}

/**
 * One of the GM's own tables that is in use here and now, or null if the built-in entries are to be used.
 * Of `purposes`, the first that has a table wins, and of its tables, those that fit most closely.
 */
export function tableFor(play: Play, purposes: readonly TableUse['for'][], key: string) {
  const { trek } = play;
  const here = Object.keys(trek.tableUses)
    .sort()
    .flatMap((id) => {
      const [table, use] = [trek.tables[id], trek.tableUses[id]!];
      return table && purposes.includes(use.for) && appliesHere(trek, use) ? [{ table, use }] : [];
    });

  for (const purpose of purposes) {
    const fitting = here.filter(({ use }) => use.for === purpose);
    const closest = Math.max(...fitting.map(({ use }) => closeness(trek, use)));
    const tables = fitting.filter(({ use }) => closeness(trek, use) === closest);
    if (tables.length === 0) continue;
    if (tables.every(({ use }) => use.mode === 'beside') && roll(play, 2, `${key}|whose`) === 1) return null;
    return pick(play, tables, `${key}|table`);
  }
  return null;
}

/** A result from the table that `tableFor` gives. A row may give the truth away, so its words are the GM's secret. */
export function drawFromOwnTables(play: Play, purposes: readonly TableUse['for'][], key: string): Meeting | null {
  const chosen = tableFor(play, purposes, key);
  if (!chosen) return null;
  const { text, rows, doing } = rollOn(play, chosen.table, key);
  const prepared = preparedLinkedIn(play.trek, text);
  if (prepared) return prepared;
  if (chosen.use.for === 'features') return writtenMeeting({ doing });
  return { ...meetingOfRows(play, text, rows, chosen.use.for.endsWith('positive') ? 'luck' : 'threat', key), doing };
}

/** A result from the GM's table of this name, or only the name if there is no such table. */
export function rollOnNamedTable(play: Play, name: string, key: string): string {
  const table = tableNamed(play.trek, name);
  return table ? rollOn(play, table, key).doing : `[[${name}]]`;
}
