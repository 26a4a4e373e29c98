import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import postgres from 'postgres';
import { seededRandom } from '@/lib/dice/random';
import { campaignFile, noteOn, shelve, unkeyedFile, withNotes, type Hexes, type Shelved } from '../campaigns';
import { collectGarbage } from '../garbage';
import { atMost, figure, type Section } from '../report';
import { KINDS, type Probed } from '../rig';
import { sitAt, type BenchTable } from '../table';
import { median, quantile } from '../timing';

const LARGE_TABLES = 200;
const SMALL_TABLES = 1_290;
/** Most tables here have a key of the usual size, and a few have an entry in every hex. */
const KEY_ENTRIES = 300;
const FULLY_KEYED_TABLES = 10;
/** Enough for a day or two, so that each table holds all that play makes it hold. */
const FIRST_ACTIONS = 12;

const ACT_EVERY = 5_000;
/** Six minutes, so that a full collection of the server's garbage falls within it. */
const TURNS = 72;

/**
 * The bench holds the views of all 10,500 devices. A full collection of its own garbage would stop them all for half a
 * second, and that would be counted against the server, so its heap is left to grow.
 */
const NO_FULL_COLLECTIONS = [
  '--heap-growing-percent=1000',
  '--memory-reducer-delay-ms=3600000',
  '--external-memory-accounted-in-global-limit',
  '--external-memory-max-growing-factor=100',
];

async function seatAndPlay(campaigns: Shelved[]): Promise<BenchTable[]> {
  const tables: BenchTable[] = [];
  for (const campaign of campaigns) {
    const table = await sitAt(campaign, tables.length);
    // Some go further than others, so that they are not all at the same point of a day.
    for (let left = FIRST_ACTIONS + (tables.length % 7); left > 0; left--) await table.act();
    tables.push(table);
  }
  return tables;
}

async function entriesStored({ env }: Probed): Promise<number> {
  const sql = postgres(env.DATABASE_URL!, { max: 1 });
  const [row] = await sql`select count(command)::int from entries`;
  await sql.end();
  return row!.count;
}

/** Each table keeps its own time, and an action that is late because the last was slow counts as waiting. */
async function underLoad(tables: BenchTable[]): Promise<number[]> {
  const random = seededRandom(1);
  const start = performance.now();
  const waits: number[] = [];
  const playing = tables.map(async (table) => {
    const first = start + random() * ACT_EVERY;
    for (let turn = 0; turn < TURNS; turn++) {
      const due = first + turn * ACT_EVERY;
      await setTimeout(Math.max(0, due - performance.now()));
      waits.push(Math.max(0, performance.now() - due) + (await table.act()));
    }
  });
  await Promise.all(playing);
  return waits;
}

const agree = ({ seats }: BenchTable) =>
  seats.every(({ socket, view }) => socket.connected && isDeepStrictEqual(view.table, seats[0]!.view.table));

export const crowd: Section = async function* (rig) {
  if (!KINDS.includes('postgresql')) return;
  for (const flag of NO_FULL_COLLECTIONS) setFlagsFromString(flag);
  const keyed = async (hexes: Hexes) => withNotes(await unkeyedFile(rig, hexes, 20), noteOn, KEY_ENTRIES);
  const [largeFile, smallFile] = [await keyed(10_000), await keyed(600)];
  const server = await rig.hexmarch('postgresql');
  const [fullyKeyed, [first, ...large], small] = await Promise.all([
    shelve(server.url, await campaignFile(rig, 10_000, 20), FULLY_KEYED_TABLES),
    shelve(server.url, largeFile, 1 + LARGE_TABLES),
    shelve(server.url, smallFile, SMALL_TABLES),
  ]);
  // Stopping makes the first backups, and starting afresh leaves nothing of the imports in memory.
  await server.restart();

  // What the first table loads and compiles is not a cost of each.
  const [warming] = await seatAndPlay([first!]);
  for (let left = 500; left > 0; left--) await warming!.act();
  const before = await server.memory();
  const tables = await seatAndPlay(large);
  const after = await server.memory();
  const each = (part: keyof typeof after) => (after[part] - before[part]) / LARGE_TABLES;
  yield atMost(`Server memory per table, at ${LARGE_TABLES} tables`, each('live'), 400, 'kB');
  yield { measure: '  Resident memory per table', ours: `${figure(each('resident'))} kB` };

  tables.push(...(await seatAndPlay(fullyKeyed)));
  const withFullKey = ((await server.memory()).live - after.live) / FULLY_KEYED_TABLES;
  yield atMost('Server memory per table, with 10,000 entries', withFullKey, 400, 'kB', 1_579);

  tables.push(...(await seatAndPlay(small)));
  const unstored = async () => tables.reduce((sum, { done }) => sum + done, 0) - (await entriesStored(server));
  const [unstoredBefore, cpuBefore] = [await unstored(), await server.cpu()];
  collectGarbage();
  await server.fullCollections();
  const waits = await underLoad(tables);
  const collections = await server.fullCollections();
  const busy = ((await server.cpu()) - cpuBefore) / (TURNS * ACT_EVERY);
  const lost = Math.abs((await unstored()) - unstoredBefore);
  const astray = tables.filter((table) => !agree(table)).length;

  yield atMost(`${tables.length} tables acting every 5 s, 99% within`, quantile(waits, 0.99), 50, 'ms');
  yield {
    measure: `  Of ${waits.length.toLocaleString('en')} actions`,
    ours: `${lost} lost, ${astray} tables out of step`,
    target: ['none', lost + astray === 0],
  };
  yield { measure: '  Median and slowest', ours: `${figure(median(waits))} ms, ${figure(Math.max(...waits))} ms` };
  yield {
    measure: '  Full collections of garbage, and peak memory',
    ours: `${collections}, ${figure(await server.peak())} MB`,
  };
  yield { measure: '  Server CPU', ours: `${figure(busy * 100)}% of one core` };
};
