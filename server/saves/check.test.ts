import { expect, test } from 'vitest';
import { recordsOf } from '@/lib/campaign/changes';
import { FORMAT } from '@/lib/campaign/migrations/format';
import { BLANK_SHEET } from '@/lib/character/blank-sheet';
import { botFor } from '@/lib/commands/testing/bot';
import { worldBotFor } from '@/lib/commands/testing/world-bot';
import { CREATURE_ENTRIES } from '@/lib/content/encounters/all';
import { FEATURES } from '@/lib/content/features/all';
import { GOOD_TURNS } from '@/lib/content/good-turns/all';
import { HAZARDS } from '@/lib/content/hazards/all';
import { seededRandom } from '@/lib/dice/random';
import { LIMITS } from '@/lib/input/limits';
import { Refused } from '@/lib/input/refusals';
import { withHouseRules } from '@/lib/ruleset/testing/house-rules';
import { CLIMATES } from '@/lib/terms/weather';
import { writtenMeeting } from '@/lib/travel/encounters/meeting';
import { Meeting } from '@/lib/travel/records/meeting';
import { FOUNDING } from '../testing/browser';
import { sampleCommands } from '../testing/sample-commands';
import { fileOf } from './campaign-file';
import { newSave, unpacked } from './shelf';
import { unpackSave } from './unpack';

// A campaign that the check refuses is one whose backups are all lost, so whatever the rules allow must pass it.

const inOrder = (save) => ({ ...save, records: save.records.toSorted((a, b) => a.key.localeCompare(b.key)) });
const expectReadBack = async (save) => expect(inOrder(await unpackSave(fileOf(unpacked(save))))).toEqual(inOrder(save));

/** The bot plays sensibly. These are every command, and figures at the ends of what may be sent. */
function oddCommands({ campaign, trek }, oneOf) {
  const traveller = oneOf(Object.keys(campaign.travellers));
  const { hex } = trek.party.position;
  const [name, text] = [LIMITS.nameLength, LIMITS.textLength].map((length) => '🜂'.repeat(length / 2));
  const use = { for: oneOf(['features', 'encounters']), terrains: [], regions: [], mode: 'beside' };
  const animal = { name, gait: 'flier', speed: 1000, capacity: 1e7, load: 0, feed: 1e7, water: 1e7, away: false };
  const extremes = [
    { type: 'settings.set', hexMiles: oneOf([1, 100]) },
    {
      type: 'ruleset.set',
      ruleset: withHouseRules(campaign.ruleset, { exploringXpPercent: 1000, exploringSilver: 100_000 }),
    },
    { type: 'day.plan', speedFactor: oneOf([0.01, 100]), extraHours: 8, mode: oneOf(['pass', 'explore']) },
    { type: 'stores.set', food: 1e7, water: 1e7, purse: 1e7, mapValue: 1e7 },
    { type: 'traveller.edit', traveller, sheet: { ...BLANK_SHEET, name, level: 20, speed: oneOf([5, 300]) } },
    { type: 'check.roll', traveller, total: oneOf([-20, 60]) },
    { type: 'animal.add', animal, price: 0, count: 20 },
    { type: 'map.grow', left: 20, right: 0, top: 20, bottom: 0, terrain: 'hills' },
    { type: 'encounter.edit', script: { name, readAloud: text, doing: text, clue: text }, counts: [100, 100] },
    { type: 'tables.add', tables: [{ name, dice: '1d2', rows: [{ from: 1, to: 2, text }] }] },
    { type: 'table.edit', id: oneOf(Object.keys(campaign.tables)), use },
  ];
  // The bot needs its party, and a test table's new codes are not real ones.
  const samples = sampleCommands(traveller, hex, '').filter(
    ({ type }) => !['traveller.remove', 'room.recode', 'room.clear'].includes(type),
  );
  return oneOf([extremes, samples]);
}

test.each([1, 2, 3, 4, 5, 6])('every state that random play passes through is read back (seed %i)', async (seed) => {
  const { table, act, chance } = botFor(seed);
  const random = seededRandom(-seed);
  const oneOf = (items) => items[Math.floor(random() * items.length)];
  const send = ({ type, turn: _, ...fields }) =>
    type.startsWith('history.') ? table.rewind({ type, ...fields }) : table.send(type, fields);

  for (let turns = 0; turns < 400; turns++) {
    try {
      if (chance(0.05)) await oneOf([() => table.undo(), () => table.undo('day'), table.redo])();
      else if (chance(0.25)) await send(oneOf(oddCommands(table, oneOf)));
      else act();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
    }
    // The entries hold every record as it ever was. Whether the records fit together is checked as play goes.
    const { campaign, journal, sequence } = table;
    const entries = turns === 399 ? [...table.entries.values()] : [];
    const records = recordsOf({ ...campaign, journal });
    if (turns % 20 === 19) await expectReadBack({ format: FORMAT, sequence, records, entries, notes: [], images: [] });
  }
  expect(table.trek.day.number).toBeGreaterThan(10);
});

test.each([1, 2])('a world of several maps and parties is read back whole (seed %i)', async (seed) => {
  const { table, act } = worldBotFor(seed);
  for (let turns = 0; turns < 500; turns++) act();
  const { campaign, journal, sequence } = table;
  for (const kind of ['maps', 'volumes', 'clocks']) expect(Object.keys(campaign[kind]).length).toBeGreaterThan(1);
  const [records, entries] = [recordsOf({ ...campaign, journal }), [...table.entries.values()]];
  await expectReadBack({ format: FORMAT, sequence, records, entries, notes: [], images: [] });
});

test('a campaign that has given up its calendar is read back', () => {
  const save = newSave(FOUNDING);
  return expectReadBack({ ...save, records: [...save.records, { key: 'calendar', value: null }] });
});

test.each(CLIMATES)('the largest %s map is read back', async (climate) => {
  await expectReadBack(
    newSave({ ...FOUNDING, map: { ...FOUNDING.map, climate, columns: LIMITS.mapSide, rows: LIMITS.mapSide } }),
  );
});

test('the glyph, boons and check of every built-in entry are read back', () => {
  const entries = [...CREATURE_ENTRIES, ...HAZARDS, ...GOOD_TURNS, ...FEATURES];
  const refused = entries.filter(
    (entry) =>
      Meeting.safeParse({ ...writtenMeeting(entry), boons: entry.boons ?? [], hazard: entry.check ?? null }).error,
  );
  expect(refused).toEqual([]);
});
