import { setTimeout } from 'node:timers/promises';
import { campaignFile, shelve } from '../campaigns';
import { HEAVY_WORK } from '../heavy-work';
import { atMost, figure, type Section } from '../report';
import { KIND_NAMES, KINDS } from '../rig';
import { sitAt, type BenchTable } from '../table';

/** Milliseconds that an action may take while another GM's heavy work is going on. */
const LONGEST = { embedded: 250, postgresql: 100 };

/** Milliseconds between actions: short enough that any stall catches one. */
const PAUSE = 10;

async function slowestDuring(table: BenchTable, chore: () => Promise<unknown>): Promise<number> {
  let working = true;
  let slowest = 0;
  async function play(): Promise<void> {
    while (working) {
      slowest = Math.max(slowest, await table.act());
      await setTimeout(PAUSE);
    }
  }
  await Promise.all([play(), chore().finally(() => (working = false))]);
  return slowest;
}

/** The slowest action at one table while another GM does each kind of heavy work. */
export const neighbours: Section = async function* (rig) {
  const file = await campaignFile(rig, 1_000, 20);
  for (const kind of KINDS)
    for (const { name, ready } of HEAVY_WORK) {
      const server = await rig.hexmarch(kind);
      const chores = await ready(rig, server);
      const table = await sitAt((await shelve(server.url, file))[0]!, 1);
      for (let warming = 0; warming < 100; warming++) await table.act();
      for (const [doing, chore] of Object.entries(chores)) {
        await server.longestStep();
        const slowest = await slowestDuring(table, chore);
        const row = atMost(`Beside ${doing}, ${name}, ${KIND_NAMES[kind]}`, slowest, LONGEST[kind], 'ms');
        yield { ...row, ours: `${row.ours}; longest step ${figure(await server.longestStep())} ms` };
      }
      table.close();
      await server.stop('SIGKILL');
    }
};
