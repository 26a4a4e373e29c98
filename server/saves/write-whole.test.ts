import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { Sites } from '../testing/sites';
import { clearAbandonedDrafts } from './write-whole';

const sites = new Sites();
afterAll(() => sites.remove());

// A limit on the size of files cuts a write short just as a disk that fills does.
test.skipIf(process.platform === 'win32')('a write that runs out of room fails, and leaves the old file', () => {
  const folder = sites.folder();
  const file = join(folder, 'backup');
  writeFileSync(file, 'old');
  const script = `import(${JSON.stringify(join(import.meta.dirname, 'write-whole.ts'))})
    .then(({ writeWhole }) => writeWhole(${JSON.stringify(file)}, 'x'.repeat(4e6)))`;
  const limited = ['-c', 'ulimit -f 2000; exec "$@"', 'sh', process.execPath, '--import', 'tsx', '--eval', script];
  expect(spawnSync('sh', limited, { encoding: 'utf8' }).stderr).toContain('EFBIG');
  expect([readdirSync(folder), readFileSync(file, 'utf8')]).toEqual([['backup'], 'old']);
});

test('a dead server’s draft is cleared away, and a live one’s is not', async () => {
  const folder = sites.folder();
  for (const name of ['backup', 'dead.draft', 'live.draft']) writeFileSync(join(folder, name), '');
  for (const name of ['backup', 'dead.draft']) utimesSync(join(folder, name), 0, 0);
  await clearAbandonedDrafts(folder);
  expect(readdirSync(folder).sort()).toEqual(['backup', 'live.draft']);
});
