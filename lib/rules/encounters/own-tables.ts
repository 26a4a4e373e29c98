import { read } from '@/lib/atlas/chunks';
import { rollDiceIn, rollNotation } from '@/lib/dice/notation';
import type { Meeting } from '@/lib/terms/encounter';
import { LIMITS } from '@/lib/terms/limits';
import type { RollTable, TableUse } from '@/lib/terms/table';
import { clipped } from '../clipped';
import { diceFor, pick, roll, type Play } from '../play';
import { groundHere } from '../position';
import { writtenMeeting } from './meeting';

/** A roll that lands in a gap between rows is made again, this many times at most. */
const TRIES = 50;

/** A row may give the truth away, so all of it is the GM's secret. Only the GM can make a name of it. */
function rollOn(play: Play, table: RollTable, key: string): Meeting {
  const die = diceFor(play, `${key}|row`);
  let total = 0;
  let row: RollTable['rows'][number] | undefined;
  for (let tries = 0; !row && tries < TRIES; tries++) {
    total = rollNotation(table.dice, die);
    row = table.rows.find(({ from, to }) => from <= total && total <= to);
  }
  const text = rollDiceIn((row ?? pick(play, table.rows, `${key}|any`)).text, die);
  const source = `(${table.name}${row ? `, ${table.dice}: ${total}` : ''})`;
  return writtenMeeting({ doing: clipped(`${text} ${source}`, LIMITS.textLength) });
}

/**
 * A result from one of the GM's own tables that is in use here, or null if the built-in entries are to be used.
 * Of `purposes`, the first that has a table wins; a table for a region wins over one for anywhere.
 */
export function drawFromOwnTables(play: Play, purposes: readonly TableUse['for'][], key: string): Meeting | null {
  const { campaign } = play;
  const { terrain } = groundHere(campaign);
  const region = read(campaign.chunks, 'region', campaign.party.position.hex);
  const here = Object.keys(campaign.tables)
    .sort()
    .flatMap((id) => {
      const [table, use] = [campaign.tables[id]!, campaign.tableUses[id]];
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
