import { describe, expect, it } from 'vitest';
import { read, terrainAt } from '@/lib/atlas/chunks';
import { tryRules } from '@/lib/forecast/trial';
import { RULESETS } from '@/lib/ruleset/built-in/all';
import { changesBetween } from '@/lib/ruleset/changes';
import { listOf, withIds } from '@/lib/ruleset/parts';
import { removed } from '@/lib/ruleset/removing';
import { Ruleset } from '@/lib/ruleset/schema/ruleset';
import { withSpeedBy } from '@/lib/ruleset/speed-kinds';
import { groundHere } from '@/lib/travel/movement/position';
import { rateOn } from '@/lib/travel/movement/rate';
import { houseRules } from '@/lib/views/rules';
import { amendRules } from './amending';
import { at, tableOn, tripAcross } from './testing/table';

const FORAGE_DC = ['terrains', 'swamp', 'forageDc'];
const SALT = { ...RULESETS.journey.terrains.desert, name: 'Salt flats', like: 'desert', colour: '#ffffff' };
const change = (table, path, from, to) => table.send('ruleset.change', { changes: [{ path, from, to }] });

function remove(table, kind, id, to) {
  const { ruleset } = table.trek;
  const changes = changesBetween(ruleset, removed(ruleset, kind, id, to));
  return table.send('ruleset.change', { changes, heir: { kind, from: id, to: to ?? null } });
}

describe('changing a rule', () => {
  it('keeps what another window changed elsewhere, and refuses to overwrite it', async () => {
    const table = change(tableOn('plains'), FORAGE_DC, 15, 21);
    change(table, ['terrains', 'swamp', 'navigationDc'], 15, 9);
    expect(() => change(table, FORAGE_DC, 15, 12)).toThrow(/another window/);
    expect(table.trek.ruleset.terrains.swamp).toMatchObject({ forageDc: 21, navigationDc: 9 });
    expect((await table.undo()).trek.ruleset.terrains.swamp).toMatchObject({ forageDc: 21, navigationDc: 15 });
  });

  it('is refused if its role has been removed meanwhile, or it makes no sense', () => {
    const table = remove(tableOn('plains'), 'role', 'scout');
    expect(() => change(table, ['roles', 'scout', 'most'], undefined, 2)).toThrow(/another window/);
    expect(() => change(table, FORAGE_DC, 15, 0)).toThrow('The foraging DC must be a whole number from 1 to 40.');
  });

  it('sets the width of a map that had a scale of its own, which any other change leaves alone', () => {
    const table = change(tableOn('plains', { settings: { hexMiles: 8 } }), FORAGE_DC, 15, 21);
    expect(table.trek.map.hexMiles).toBe(8);
    expect(change(table, ['hexMiles'], 8, 10).trek.map.hexMiles).toBe(10);
  });

  it('can put the paces in another order, on the screens too', () => {
    const table = tableOn('plains', { ruleset: 'standard-2014' });
    const { paces } = table.trek.ruleset.speed;
    change(table, ['speed', 'paces'], paces, { normal: paces.normal, fast: paces.fast, slow: paces.slow });
    expect(Object.keys(table.table.rules.paces)).toEqual(['normal', 'fast', 'slow']);
  });

  it('brings the edition that a ruleset is written for, and then leaves the GM’s choice alone', () => {
    const table = tableOn('plains').send('ruleset.choose', { id: 'standard-2024' });
    expect(table.trek.settings.edition).toBe('2024');
    expect(change(table.send('settings.set', { edition: '2014' }), FORAGE_DC, 10, 21).trek.settings.edition).toBe(
      '2014',
    );
  });

  it('names new entries without taking an id that is in use', () => {
    const supplies = {
      'unnamed-0': { name: 'Water' },
      'unnamed-1': { name: 'Guide’s café' },
      'unnamed-2': { name: '塩' },
    };
    expect(Object.keys(withIds({ ...RULESETS.journey, supplies }).supplies)).toEqual([
      'water-2',
      'guides-cafe',
      'supply',
    ]);
  });
});

describe('what a removal strands', () => {
  const painted = () =>
    change(tableOn('plains plains'), ['terrains', 'salt'], undefined, SALT).send('map.paint', {
      hexes: [at(1)],
      terrain: 'desert',
      own: 'salt',
    });
  const groundOf = ({ trek }) => [terrainAt(trek.chunks, at(1)), read(trek.chunks, 'own', at(1))];

  it('is repainted, and comes back on an undo', async () => {
    const table = remove(painted(), 'terrain', 'salt', 'moor');
    expect(groundOf(table)).toEqual(['moor', 0]);
    expect(groundOf(await table.undo())).toEqual(['desert', 1]);
  });

  it('goes where the GM says when the whole ruleset is switched or imported', () => {
    const heirs = [{ kind: 'terrain', from: 'salt', to: 'moor' }];
    expect(groundOf(painted().send('ruleset.choose', { id: 'watches', heirs }))).toEqual(['moor', 0]);
    expect(groundOf(painted().send('ruleset.set', { ruleset: RULESETS.watches, heirs }))).toEqual(['moor', 0]);
    const table = painted().send('ruleset.choose', { id: 'watches' });
    expect([groundOf(table), table.gm.spareRulesets.journey.terrains.salt]).toEqual([['desert', 1], SALT]);
  });

  it('forgets the answers to a switch that is taken back before dawn', () => {
    const party = [{ name: 'Rhea', role: 'scout' }];
    const table = tripAcross('plains plains plains plains', { party, stores: { food: 9, water: 9 } });
    table.send('settings.set', { danger: 100, gmRollsD100: true }).send('day.resolve');
    table.send('ruleset.choose', { id: 'standard-2014', heirs: [{ kind: 'role', from: 'scout', to: 'lookout' }] });
    table.send('ruleset.choose', { id: 'journey' }).send('ruleset.choose', { id: 'standard-2024' }).send('day.camp');
    while (table.trek.day.number === 1) table.send('day.resolve');
    expect(table.trek.travellers.Rhea.role).toBeNull();
  });

  it('follows a terrain that borrows other art', () =>
    expect(groundOf(change(painted(), ['terrains', 'salt', 'like'], 'desert', 'tundra'))).toEqual(['tundra', 1]));

  it('is sold at its price', () => {
    const table = tableOn('plains', { stores: { purse: 5 } });
    change(table, ['supplies'], undefined, { salve: { name: 'Salve', unit: 'doses', price: 2, start: 40 } });
    expect(remove(table, 'supply', 'salve', 'purse').trek.party.stores).toMatchObject({ purse: 85, own: {} });
  });

  it('keeps its role until dawn, and then takes the one that the GM chose', () => {
    const party = [{ name: 'Rhea', role: 'scout' }];
    const table = tripAcross('plains plains plains plains', { party, stores: { food: 9, water: 9 } });
    table.send('settings.set', { danger: 100, gmRollsD100: true }).send('day.resolve');
    remove(table, 'role', 'scout', 'forager');
    expect(table.trek.travellers.Rhea.role).toBe('scout');
    table.send('day.camp');
    while (table.trek.day.number === 1) table.send('day.resolve');
    expect(table.trek.travellers.Rhea.role).toBe('forager');
  });
});

describe.each(Object.values(RULESETS))('$name', (ruleset) => {
  it('is whole without any one of its roles, paces or checks', () => {
    for (const kind of ['role', 'pace', 'check'] as const)
      for (const id in listOf(ruleset, kind))
        expect(Ruleset.safeParse(removed(ruleset, kind, id)).error).toBeUndefined();
  });

  it.each(['terrain', 'pace', 'travellers'] as const)('goes as far in a day with speed by %s', (by) => {
    const rateUnder = (rules) => {
      const { trek } = tableOn('hills', { ruleset: Ruleset.parse(rules) });
      return rateOn(trek, groundHere(trek)).milesAnHour;
    };
    expect(rateUnder(withSpeedBy(ruleset, by))).toBeCloseTo(rateUnder(ruleset), 1);
  });
});

it('does not spread a bonus to everyone when its only role is removed', () =>
  expect(removed(RULESETS['standard-2014'], 'role', 'navigator').speed.paces.slow.checks).toEqual([]));

it('keeps the GM’s words and tables out of the rules that players read', () => {
  const without = [
    { do: 'ask-gm', words: 'The guide is a spy.' },
    { do: 'roll-table', table: 'Betrayals' },
  ];
  const { trek } = change(tableOn('plains'), ['supplies'], undefined, { guide: { name: 'Guide', without } });
  expect(JSON.stringify(trek.ruleset)).toContain('a spy');
  expect(JSON.stringify(houseRules(trek))).not.toMatch(/a spy|Betrayals/);
});

it('follows a table’s new name in the rules in play, those waiting for dawn and those set aside', async () => {
  const named = (name) => ({ name, dice: '1d1', rows: [{ from: 1, to: 1, text: 'The guide slips away.' }] });
  const without = (name) => ['Woes', name].map((table) => ({ do: 'roll-table', table }));
  const addGuide = (table) =>
    change(table, ['supplies'], undefined, { guide: { name: 'Guide', without: without('betrayals') } });
  const table = tableOn('plains', { stores: { food: 0 } }).send('tables.add', { tables: [named('Betrayals')] });
  addGuide(addGuide(table).send('ruleset.choose', { id: 'standard-2014' }));
  // The day stops at a short supper, so the next change waits for dawn.
  table.send('day.resolve');
  expect(table.trek.day.stop.kind).toBe('shortfall');
  change(table, ['sustenance', 'water'], 1, 2);
  const effects = ({ ruleset, nextRuleset, spareRulesets } = table.campaign) =>
    [ruleset, nextRuleset, ...Object.values(spareRulesets)].map(({ supplies }) => supplies.guide.without);

  table.send('table.edit', { id: Object.keys(table.campaign.tables)[0], table: named('Treachery') });
  expect(effects()).toEqual(Array(3).fill(without('Treachery')));
  await table.undo();
  expect(effects()).toEqual(Array(3).fill(without('betrayals')));
});

it('tries a change on the campaign’s own map', () => {
  const ruleset = { ...RULESETS['standard-2014'], navigation: { ...RULESETS.journey.navigation, failure: 'never' } };
  const { trek } = tableOn('plains '.repeat(16).trim(), { ruleset, settings: { danger: 100 }, stores: { water: 10 } });
  const after = { ...trek };
  amendRules(after, [
    { path: ['speed', 'paces', 'normal', 'milesADay'], from: 24, to: 12 },
    { path: ['sustenance', 'water'], from: 1, to: 2 },
    { path: ['encounters', 'checks', 'wandering', 'chance', 'from'], from: 18, to: 11 },
  ]);
  const tried = tryRules({ about: 'trial', before: trek, after });
  expect(tried.before).toMatchObject({ milesADay: 24, daysOfWater: 10, chanceOutOfWater: 0 });
  expect(tried.after).toMatchObject({ milesADay: 12, daysOfWater: 5, chanceOutOfWater: 1 });
  // Two checks a day, at 3 in 20 and then at 10 in 20.
  expect(tried.before.encountersADay).toBeCloseTo(0.3, 1);
  expect(tried.after.encountersADay).toBeCloseTo(1, 1);
});
