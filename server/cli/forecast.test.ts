import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { JUNGLE_TEXT } from '@/lib/ruleset/testing/jungle';
import { forecast } from './forecast';
import { ruleset } from './ruleset';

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

const reportOn = async (trip) => JSON.parse(await run(JSON.stringify(trip)));
const SURE = { role: 'navigator', bonus: 30 };

test('a printed ruleset, named by its path from the trip file, gives the figures of the built-in one', async () => {
  mkdirSync(join(folder, 'My Rules'));
  writeFileSync(join(folder, 'My Rules', 'Six.yaml'), ruleset('Watches'));
  const trip = { runs: 50, party: [{ role: 'navigator' }], route: [{ terrain: 'caverns' }, { terrain: 'city' }] };
  expect(await reportOn({ ...trip, ruleset: 'My Rules/Six.yaml' })).toEqual(
    await reportOn({ ...trip, ruleset: 'watches' }),
  );
  expect(() => ruleset('sandbox')).toThrow('there are journey, expedition, standard-2014, standard-2024 and watches');
});

test('says why a ruleset cannot be used', async () => {
  const trip = JSON.parse(TRIP);
  writeFileSync(join(folder, 'wrong.yaml'), JUNGLE_TEXT.replace('hexMiles: 10', 'hexMiles: 0'));
  await expect(reportOn({ ...trip, ruleset: 'wrong.yaml' })).rejects.toThrow(
    'wrong.yaml cannot be used. Line 8: the width',
  );
  await expect(reportOn({ ...trip, ruleset: 'jorney' })).rejects.toThrow(
    /must be one of journey, .*There is no file at/,
  );
});

test('ten days and nine nights on a road by the book bring 2.85 encounters', async () => {
  const route = Array(40).fill({ terrain: 'plains', way: 'road' });
  const { days, met } = await reportOn({ ruleset: 'standard-2014', runs: 4_000, party: [{}], route });
  expect(days.mean).toBe(10);
  // Four standard errors, and less than one night's check.
  expect(Math.abs(met.mean - 2.85)).toBeLessThan(0.1);
});

test('hexMiles takes the place of the ruleset’s', async () => {
  const trip = { ruleset: 'standard-2024', runs: 1, party: [SURE], route: Array(4).fill({ terrain: 'hills' }) };
  expect([(await reportOn(trip)).days.mean, (await reportOn({ ...trip, hexMiles: 24 })).days.mean]).toEqual([1, 4]);
});

test('plays a ruleset’s own terrains and supplies', async () => {
  const ash = 'name: Ash waste, like: desert, navigationDc: 7, forageDc: 25, distance: 2d6';
  writeFileSync(
    join(folder, 'ash.yaml'),
    `${JUNGLE_TEXT}  ash: { ${ash}, speed: { trackless: 0.5, road: 1, highway: 1 } }`,
  );
  const trip = { ruleset: 'ash.yaml', runs: 5, party: [SURE, {}], route: [{ terrain: 'Ash' }, { terrain: 'jungle' }] };
  const report = await reportOn({ ...trip, supplies: { salve: 6, purse: 149 } });
  expect(report.legs[0]).toEqual({ milesPerHour: 0.625, navigationDc: 7, forageDc: 25 });
  expect([report.days.mean, report.chanceOutOf]).toEqual([3, { food: 0, water: 0, salve: 0, guide: 1 }]);
  expect((await reportOn({ ...trip, supplies: { salve: 5 } })).chanceOutOf).toMatchObject({ salve: 1, guide: 0 });
  expect(await run(JSON.stringify(trip), false)).toMatch(/Insect salve +runs out in [^]*Ash waste/);
  await expect(reportOn({ ...trip, supplies: { rum: 1 } })).rejects.toThrow(
    'the fields are rain-catchers, salve, purse',
  );
});
