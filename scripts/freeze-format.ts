// Writes this release's format as fixtures: an export, and a dump of the tables that hold the same campaign.
// Run it once, when a new format is about to be released. Older fixtures are never made again.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import sharp from 'sharp';
import { FORMAT } from '@/lib/campaign/migrations/format';
import { seededRandom } from '@/lib/dice/random';
import { FIRST } from '@/lib/terms/parties';
import { ROOT } from '@/server/root';
import { startServer } from '@/server/server';
import { openTable, playDays } from '@/server/testing/play';
import { POSTGRES_BIN } from '@/server/testing/postgres';
import { sampleCommands } from '@/server/testing/sample-commands';
import { configOf, Sites } from '@/server/testing/sites';

/** Commands that each leave a kind of record, so that a later migration has one of each to carry. */
const FURNISHING =
  'tables.add animal.add entry.set pin.add writing.add lead.add calendar.set clock.set mover.set prepared.set creature.set vessel.buy maps.add'.split(
    ' ',
  );

const folder = join(ROOT, 'server/saves/fixtures');
const sites = new Sites();
try {
  const site = await sites.add('postgresql');
  const server = await startServer(configOf(site), async () => async () => {});
  const table = await openTable(`http://127.0.0.1:${server.port}`, { ruleset: 'expedition' });
  const { gm, account, path, travellers } = table;
  const sample = (type: string) =>
    sampleCommands(travellers[0]!, gm.view.gm!.party.hex, gm.view.gm!.turn).find((command) => command.type === type)!;

  await table.player(0);
  await playDays(gm, 4, seededRandom(1), true);
  for (const type of FURNISHING) await gm.must(sample(type));
  await gm.must({
    type: 'party.split',
    party: FIRST,
    name: 'Scouts',
    travellers: travellers.slice(-1),
    animals: [],
    vessels: [],
  });
  const picture = sharp({ create: { width: 64, height: 64, channels: 3, background: 'green' } });
  await account.api('POST', `${path}/images`, await picture.png().toBuffer());
  // It ends in the middle of a day, with real dice on the table and an encounter on the card.
  await gm.must({ type: 'day.plan', mode: 'explore' });
  for (const traveller of travellers)
    await gm.send({ type: 'check.roll', traveller, turn: gm.view.table.turn, faces: [12] });
  await gm.must({ type: 'day.resolve', turn: gm.view.gm!.turn, until: 1 });
  if (!gm.view.gm!.encounter) await gm.must(sample('encounter.call'));

  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `format-${FORMAT}.hexmarch`), await account.download(`${path}/export`));
  await account.api('POST', '/api/sign-out');
  await server.stop();
  const dump = execFileSync(join(POSTGRES_BIN!, 'pg_dump'), ['--inserts', '--no-owner', site.DATABASE_URL!], {
    encoding: 'utf8',
    maxBuffer: 1e8,
  });
  // Lines that start with a backslash are for psql alone.
  writeFileSync(join(folder, `format-${FORMAT}.sql.gz`), gzipSync(dump.replace(/^\\.*$/gm, '')));
} finally {
  await sites.remove();
}
