import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { forecast } from './forecast';

const folder = mkdtempSync(join(tmpdir(), 'hexmarch-'));
afterAll(() => rmSync(folder, { recursive: true }));

const TRIP = JSON.stringify({
  ruleset: 'journey',
  runs: 50,
  party: [{ role: 'navigator' }],
  route: [{ terrain: 'hills' }],
});

function run(content, json = true) {
  writeFileSync(join(folder, 'trip.json'), content);
  return forecast(join(folder, 'trip.json'), json);
}

test('prints a summary, or JSON', async () => {
  expect(await run(TRIP, false)).toMatch(/^Journey rules \(2014\): 1 traveller, 1 hex, played 50 times/);
  expect(Object.keys(JSON.parse(await run(TRIP))).join(' ')).toBe(
    'legs days daysLost foodFound encounters met chanceOutOfFood chanceOutOfWater chanceOutOf chanceUnfinished',
  );
});

test.each(['utf8', 'utf16le'] as const)('reads %s with a byte-order mark the same', async (encoding) => {
  expect(await run(Buffer.from(`\uFEFF${TRIP}\r\n`, encoding))).toBe(await run(TRIP));
});

test('says why a file cannot be read', async () => {
  await expect(forecast(join(folder, 'absent.json'), true)).rejects.toThrow('There is no file at');
  await expect(forecast(folder, true)).rejects.toThrow('cannot be read');
  await expect(run('')).rejects.toThrow('empty');
  await expect(run(TRIP.slice(0, -5))).rejects.toThrow('is not JSON');
});
