// Plays a long campaign on the built-in database, and prints how the data folder grows.
// npm run long-campaign -- [DAYS]
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '@/lib/dice/random';
import { FOUNDING } from '@/server/testing/browser';
import { openTable, playDays } from '@/server/testing/play';
import { COMMAND, ServerProcess } from '@/server/testing/server-process';
import { Sites } from '@/server/testing/sites';

const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`;

function sizeOf(folder: string): number {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return files.reduce((sum, file) => sum + (statSync(join(folder, file), { throwIfNoEntry: false })?.size ?? 0), 0);
}

const days = Number(process.argv[2] ?? 1000);
const sites = new Sites();
const site = await sites.add('embedded');
const server = new ServerProcess(COMMAND, site);
try {
  await server.start();
  const table = await openTable(server.url, { map: { ...FOUNDING.map, columns: 100, rows: 100 } });
  const random = seededRandom(1);
  for (let quarter = 0; quarter <= 4; quarter++) {
    if (quarter > 0) await playDays(table.gm, days / 4, random, true);
    console.log(`After ${table.gm.view.table.day.number - 1} days: ${megabytes(sizeOf(site.DATA_DIR))}`);
  }
  const { sequence } = await table.stored();
  const file = await table.account.download(`${table.path}/export`);
  await table.account.api('POST', '/api/import', file);
  console.log(`${sequence} commands. An export or a backup is ${megabytes(file.length)}.`);
} finally {
  await server.stop();
  await sites.remove();
}
