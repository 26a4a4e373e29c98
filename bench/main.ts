// npm run bench -- [SECTION…]
import { once } from 'node:events';
import { cpus, loadavg } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { Fatal } from '@/server/fatal';
import { figure, HEADING, printed, type Section } from './report';
import { KINDS, Rig } from './rig';
import { actions } from './sections/actions';
import { frames, phone, playout } from './sections/browser';
import { crowd } from './sections/crowd';
import { forecast } from './sections/forecast';
import { images } from './sections/images';
import { bytes, opening } from './sections/joining';
import { key } from './sections/key';
import { maps } from './sections/maps';
import { memory } from './sections/memory';
import { movers } from './sections/movers';
import { neighbours } from './sections/neighbours';
import { rest } from './sections/rest';
import { screens } from './sections/screens';

const SECTIONS: Record<string, Section> = {
  bytes,
  actions,
  phone,
  frames,
  playout,
  screens,
  forecast,
  opening,
  images,
  key,
  maps,
  movers,
  rest,
  neighbours,
  memory,
  crowd,
};

/** Several times what a whole run takes. */
const MOST_MINUTES = 90;

async function measure(rig: Rig, names: string[]): Promise<void> {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, load ${figure(loadavg()[0]!)}\n`);
  console.log(HEADING);
  let missed = 0;
  for (const name of names) {
    for await (const row of SECTIONS[name]!(rig)) {
      console.log(printed(row));
      if (row.target?.[1] === false) missed++;
    }
    await rig.stopServers();
  }
  console.log(`\nTargets missed: ${missed}. This took ${Math.round(process.uptime())} s.`);
  if (!KINDS.includes('postgresql'))
    console.log('The rows that need PostgreSQL were left out. Set DATABASE_URL, or POSTGRES_BIN to its programs.');
}

async function cutShort(): Promise<never> {
  await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM'), setTimeout(MOST_MINUTES * 60_000)]);
  throw new Fatal('The bench was stopped before its end.');
}

async function main(asked: string[]): Promise<void> {
  const unknown = asked.find((name) => !Object.hasOwn(SECTIONS, name));
  if (unknown) throw new Fatal(`There is no section “${unknown}”. Choose among: ${Object.keys(SECTIONS).join(', ')}.`);
  const rig = await Rig.open();
  await Promise.race([measure(rig, asked.length > 0 ? asked : Object.keys(SECTIONS)), cutShort()]).finally(() =>
    rig.close(),
  );
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof Fatal ? error.message : error);
  process.exitCode = 1;
}
process.exit();
