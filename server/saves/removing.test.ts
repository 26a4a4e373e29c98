import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { Sites } from '../testing/sites';
import { removeInSteps } from './removing';

const sites = new Sites();
afterAll(() => sites.remove());

test('a file of any size is removed, and so is one that was never written', async () => {
  const folder = sites.folder();
  const sizes = [0, 4_000_000, 9_000_000];
  for (const size of sizes) writeFileSync(join(folder, String(size)), Buffer.alloc(size));
  for (const name of [...sizes, 'missing']) await removeInSteps(join(folder, String(name)));
  expect(readdirSync(folder)).toEqual([]);
});
