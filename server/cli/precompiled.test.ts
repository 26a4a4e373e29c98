import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { RULESET_IDS } from '@/lib/ruleset/built-in/all';
import { rewritten } from '@/scripts/forecast-rewrites.mjs';
import { precompile } from '@/scripts/set-up.mjs';
import { forecast } from './forecast';
import { loadPrecompiled } from './precompiled';

const folder = mkdtempSync(join(tmpdir(), 'hexmarch-'));
beforeAll(() => precompile('forecast', ['./trip-ruleset.js'], folder));
afterAll(() => rmSync(folder, { recursive: true }));

function tripUnder(ruleset) {
  const party = [{ role: 'navigator' }, { role: 'forager', mount: 'mule' }, { role: 'scout', speed: 25 }, {}];
  const route = [
    { terrain: 'hills', way: 'road' },
    { terrain: 'swamp', explore: true },
    { terrain: 'plains', river: 'downstream' },
    ...Array(6).fill({ terrain: 'desert' }),
  ];
  const file = join(folder, 'trip.json');
  writeFileSync(file, JSON.stringify({ ruleset, runs: 40, food: 8, water: 8, vessel: 'canoe', party, route }));
  return file;
}

test.each(RULESET_IDS)('the built command prints what its source does, under the %s rules', async (ruleset) => {
  const file = tripUnder(ruleset);
  expect(await loadPrecompiled('forecast', folder).forecast(file, false)).toBe(await forecast(file, false));
});

test('bytecode that this Node cannot use is passed over', async () => {
  writeFileSync(join(folder, 'forecast.bytecode'), 'from another version');
  const file = tripUnder('journey');
  expect(await loadPrecompiled('forecast', folder).forecast(file, true)).toBe(await forecast(file, true));
});

test.each([
  [
    'for (const a of [1, 2, 3]) for (const b of [1, 2, 3]) if (b === a) break; else seen.push(a * 10 + b);',
    [21, 31, 32],
  ],
  ['for (const a of [1, 2, 3]) { if (a === 2) continue; seen.push(a); }', [1, 3]],
  ['seen.push(1); for (const a of seen) if (a < 3) seen.push(a + 1);', [1, 2, 3]],
  ['const set = new Set([1]); for (const a of set) if (seen.push(a) < 3) set.add(a * 2);', [1, 2, 4]],
  ['function* sizes() { yield seen.length; yield seen.length; } for (const a of sizes()) seen.push(a);', [0, 1]],
  [
    'const later = []; for (const [a] of [[1], [2]]) later.push(() => a); for (const f of later) seen.push(f());',
    [1, 2],
  ],
])('a rewritten loop does what it did: %s', (code, expected) => {
  const seen = [];
  new Function('seen', rewritten(code))(seen);
  expect(seen).toEqual(expected);
});
