import { expect, it } from 'vitest';
import { KINDS } from '@/lib/campaign/campaign';
import { kindOf, recordsOf } from '@/lib/campaign/changes';
import { outsetFor } from '@/lib/forecast/outset';
import { working } from '@/lib/narration/rate-working';
import { RULESET_IDS, RULESETS } from '@/lib/ruleset/built-in/all';
import { readRuleset } from '@/lib/ruleset/file/read';
import { writeRuleset } from '@/lib/ruleset/file/write';
import { JUNGLE } from '@/lib/ruleset/testing/jungle';
import { randomRuleset } from '@/lib/ruleset/testing/random-ruleset';
import { groundHere } from '@/lib/travel/movement/position';
import { rateOn } from '@/lib/travel/movement/rate';
import { JournalPage } from '@/lib/travel/records/day';
import { daysOfOwnSupplies } from '@/lib/travel/survival/own-supplies';
import { journalDay } from '@/lib/views/journal';
import { botFor } from './testing/bot';
import { playDay, tableOn } from './testing/table';

/** A campaign whose records fail their own schemas could not be restored from its backup. */
function expectRestorable(table) {
  for (const { key, value } of recordsOf(table.campaign))
    expect(KINDS[kindOf(key)].value.safeParse(value).error?.issues, key).toBeUndefined();
  for (const page of Object.values(table.journal)) expect(JournalPage.safeParse(page).error?.issues).toBeUndefined();
}

const FIRST_SEED = Number(process.env.FIRST_SEED ?? 1);
const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 12) }, (_, place) => FIRST_SEED + place);

it.each(SEEDS)('the bot plays two random rulesets from seed %i without crashing or sticking', (seed) => {
  const { table, act } = botFor(seed, [randomRuleset(seed), randomRuleset(-seed)]);
  table.send('seat.claim', { traveller: 't1' }, { as: 'player', login: 'phone' });
  for (let sinceDawn = 0; table.trek.day.number <= 15;) {
    const { number } = table.trek.day;
    const type = act();
    const { day, party, travellers, ruleset } = table.trek;
    const { goods, own, ...stores } = party.stores;
    const after = `after ${type} on day ${number}`;
    expect(
      Object.values({ ...stores, ...goods, ...own }).filter((amount) => amount === null || amount < 0),
      after,
    ).toEqual([]);
    expect(day.hours, after).toBeLessThanOrEqual(24 + 1e-6);
    for (const [id, { most = Infinity }] of Object.entries(ruleset.roles))
      expect(Object.values(travellers).filter(({ role }) => role === id).length, after).toBeLessThanOrEqual(most);
    expect(JSON.stringify([table.gm, table.table, table.mine('phone')]), after).not.toMatch(/undefined|NaN|Infinity/);
    sinceDawn = day.number === number ? sinceDawn + 1 : 0;
    expect(sinceDawn, after).toBeLessThan(500);
  }
  expectRestorable(table);
  const told = Object.values(table.journal).map((page) => journalDay(page, 'gm'));
  expect(JSON.stringify(told)).not.toMatch(/undefined|NaN|Infinity/);
});

it.each(RULESET_IDS)('%s plays the same when it is saved and read back', (id) => {
  const [original, again] = [RULESETS[id], readRuleset(writeRuleset(RULESETS[id], ''))].map((ruleset) => {
    const { table, act } = botFor(3, [ruleset]);
    while (table.trek.day.number <= 15) act();
    return [table.journal, table.campaign];
  });
  expect(again).toEqual(original);
});

const party = (count) => Array.from({ length: count }, (_, place) => ({ name: `T${place}` }));
const withSupply = (supply, travellers = 1) =>
  tableOn('plains', {
    ruleset: { ...JUNGLE, supplies: { odd: { name: 'Odd', unit: 'bits', ...supply } } },
    party: party(travellers),
    stores: { food: 1000, water: 1000, waterCapacity: 1000 },
  });
const USE = { does: 'use', amount: 1, per: 'traveller' };

it('a supply that breeds stops at ten million', () => {
  const table = withSupply({ start: 1, daily: [{ does: 'gain', amount: 100_000, per: 'item' }] });
  for (let day = 0; day < 5; day++) playDay(table);
  expect(table.trek.party.stores.own.odd).toBe(10_000_000);
  expectRestorable(table);
});

it('a party never has more than 100 hours to lose', () => {
  const table = playDay(withSupply({ daily: [USE], without: [{ do: 'lose-hours', hours: '24' }] }, 5));
  expect(table.trek.party.delay).toBe(100);
});

it('a day puts at most 60 rulings before the GM', () => {
  const without = Array(12).fill({ do: 'roll-table', table: 'Woes' });
  const { events } = playDay(withSupply({ daily: [USE], without }, 20)).trek.yesterday;
  expect(events.filter(({ type }) => type === 'gm.asked')).toHaveLength(60);
});

it('going without a supply that is used in two ways costs a traveller once', () => {
  const { events } = playDay(withSupply({ daily: [USE, USE], without: [{ do: 'tire', levels: 2 }] })).trek.yesterday;
  expect(events.filter(({ type }) => type === 'exhaustion.gained').map(({ levels }) => levels)).toEqual([2]);
});

it('the party’s rate names the affliction that slows it', () => {
  const afflictions = { ...JUNGLE.afflictions, fever: { name: 'Fever', speed: 0.5 } };
  const { trek } = playDay(tableOn('plains', { ruleset: { ...JUNGLE, afflictions }, stores: { own: { salve: 0 } } }));
  expect(working(rateOn(trek, groundHere(trek)))).toMatch(/× ½ fever/);
});

it('a player’s forecast counts the checks that today still holds', () => {
  const { trek } = tableOn('plains', { ruleset: JUNGLE })
    .send('day.plan', { mode: 'camp' })
    .send('day.resolve', { until: 0 });
  expect([trek.day.phase, outsetFor(trek, false).day.checks.map(({ hour }) => hour)]).toEqual(['march', [2, 6, 18]]);
});

it('two wages come out of one purse', () => {
  const ruleset = { ...JUNGLE, supplies: { guide: JUNGLE.supplies.guide, porter: JUNGLE.supplies.guide } };
  const { trek } = tableOn('plains', { ruleset, stores: { purse: 300 } });
  expect(daysOfOwnSupplies(trek, groundHere(trek))).toEqual({ guide: 3, porter: 3 });
});

it('a change of order alone is a change of rules', () => {
  const { night, ...others } = JUNGLE.day.periods;
  const table = tableOn('plains', { ruleset: JUNGLE });
  table.send('ruleset.set', { ruleset: { ...JUNGLE, day: { ...JUNGLE.day, periods: { night, ...others } } } });
  expect(Object.keys(table.campaign.ruleset.day.periods)).toEqual(['night', 'morning', 'afternoon', 'evening']);
});
