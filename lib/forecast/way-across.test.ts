import { describe, expect, it } from 'vitest';
import { at, drawAtlas, playDay, SURE_NAVIGATOR, tableOn } from '@/lib/commands/testing/table';
import { answer } from './answer';
import { landsFor } from './lands';
import { outsetFor } from './outset';

const row = (hexes) => Array(hexes).fill('plains').join(' ');
const addMap = (table, name, picture, fields = {}) =>
  table.send('maps.add', { name, atlas: drawAtlas(picture), hexMiles: 6, ...fields }).campaign.openMap;
const link = (table, name, [onMap, from], [map, to], hidden = false) =>
  table.send('entrance.set', { onMap, hex: at(from), name, hidden, to: { map, hex: at(to) }, back: true });

/** The party makes 24 miles a day. Six hexes of 6 miles lead to a gate, and beyond it are hexes of 3 miles. */
function world(picture = row(13), fields = {}) {
  const table = tableOn(row(7), {
    ruleset: 'standard-2014',
    settings: { hexMiles: 6 },
    party: [SURE_NAVIGATOR],
    stores: { food: 100, water: 100, waterCapacity: 100 },
  });
  const vale = addMap(table, 'The Vale', picture, { hexMiles: 3, ...fields });
  return { table: link(table, 'Gate', ['first', 6], [vale, 0]), vale };
}

const ask = ({ campaign, trek }, gm, map, column) =>
  answer({
    ...{ about: 'routes', outset: outsetFor(trek, gm), lands: landsFor(campaign, trek, gm), guessing: !gm },
    ...{ map, destination: at(column), whatIf: {} },
  }).routes;

describe('a trip to another map', () => {
  it('is forecast whole, and the party that takes it arrives as forecast', async () => {
    const { table, vale } = world();
    const [{ route, camps, onward, odds }] = ask(table, true, vale, 10);
    // 36 miles and then 30 are three days, with camps at miles 24 and 48.
    expect(odds).toMatchObject({ days: { p10: 3, p90: 3 }, chanceUnfinished: 0 });
    expect(camps).toEqual([{ hex: at(4), night: 1 }]);
    expect(onward).toMatchObject([{ by: 'Gate', map: { name: 'The Vale' }, camps: [{ hex: at(4), night: 2 }] }]);

    table.send('route.take', { via: route, onward: [{ map: vale, hex: at(10) }], whatIf: {} });
    expect(ask(table, true, vale, 10)[0].merits).toContain('planned');
    expect(JSON.stringify([table.table, outsetFor(table.trek, false).party])).not.toContain(vale);
    table.send('day.travel').send('party.enter', { from: 'first' }).send('day.travel');
    expect(table.trek).toMatchObject({
      day: { number: 3, stop: { kind: 'arrived' } },
      party: { map: vale, position: { hex: at(10) } },
    });
    expect(table.gm.party.onward).toBeNull();
    await table.undo();
    expect((await table.undo()).gm.party.onward).toEqual([{ map: vale, hex: at(10) }]);
    expect(table.send('route.set', { via: [at(2)] }).trek.party.onward).toBeUndefined();
  });

  it('goes by the shortest chain of entrances that can be walked, from the hex of the first', () => {
    const { table, vale } = world('plains water plains plains');
    expect(() => ask(table, true, vale, 3)).toThrow('no way there');
    const mine = addMap(table, 'The Mine', row(3));
    link(link(table, 'Adit', ['first', 0], [mine, 0]), 'Shaft', [mine, 2], [vale, 2]);
    const [{ route, onward, odds }] = ask(table, true, vale, 3);
    expect([route, onward.map(({ by, route }) => [by, route.length]), odds.days.p90]).toEqual([
      [],
      [
        ['Adit', 2],
        ['Shaft', 1],
      ],
      1,
    ]);
    table.send('route.take', {
      via: [],
      onward: [
        { map: mine, hex: at(2) },
        { map: vale, hex: at(3) },
      ],
      whatIf: {},
    });
    table.send('party.enter', { from: 'first' }).send('day.resolve').send('party.enter', { from: mine });
    expect(playDay(table).trek.party).toMatchObject({ map: vale, position: { hex: at(3) } });
  });

  it('meets the far map’s movers, and not the weather that it has left above', () => {
    const { table, vale } = world(row(13), { climate: 'underground' });
    const mover = { name: 'the worm', glyph: 'bandit', words: '', stops: [at(5)], straight: true, milesADay: 1 };
    table.send('mover.set', { onMap: vale, mover: { ...mover, start: 1, atEnd: 'stay', seenFrom: 0, trailDays: 0 } });
    table.send('party.move', { hex: at(6) }).send('settings.set', { weather: true, climate: 'arid', season: 'summer' });
    const [{ odds, needed }] = ask(table.send('weather.set', { weather: 'heat', when: 'today' }), true, vale, 12);
    // Heat would double the gallon that each of the two days needs.
    expect([odds.movers, needed.water]).toEqual([[{ name: 'the worm', chance: 1 }], 2]);
  });

  it('meets a mover that waits just beyond the entrance, in the forecast and in play', () => {
    const { table, vale } = world();
    const mover = { name: 'the guards', glyph: 'bandit', words: '', stops: [at(0)], straight: true, milesADay: 1 };
    const staying = { start: 1, atEnd: 'stay', seenFrom: 0, trailDays: 0, creatures: [{ name: 'Guard', count: 2 }] };
    table.send('mover.set', { onMap: vale, mover: { ...mover, ...staying } }).send('party.move', { hex: at(6) });
    expect(ask(table, true, vale, 3)[0].odds.movers).toEqual([{ name: 'the guards', chance: 1 }]);
    expect(table.send('party.enter', { from: 'first' }).gm.encounter).toMatchObject({ name: 'the guards', xp: 50 });
  });

  it('meets that mover just the same at a dawn when a secret clock has fallen due', () => {
    const [plain, timed] = [3, 2].map((day) => {
      const { table, vale } = world();
      const mover = { name: 'the guards', glyph: 'bandit', words: '', stops: [at(0)], straight: true, milesADay: 1 };
      table.send('mover.set', { onMap: vale, mover: { ...mover, start: 1, atEnd: 'stay', seenFrom: 0, trailDays: 0 } });
      table.send('clock.set', { clock: { name: 'Doom', words: '', day, every: null, secret: true } });
      return playDay(table.send('party.move', { hex: at(6) })).send('party.enter', { from: 'first' }).table;
    });
    expect([timed, timed.day.waiting]).toEqual([plain, 'gm']);
  });

  it('is sailed by a ship that goes through the entrance with the party', () => {
    const sea = (hexes) => Array(hexes).fill('water').join(' ');
    const table = tableOn(`plains ${sea(8)}`, {
      ruleset: 'standard-2014',
      settings: { hexMiles: 6 },
      party: [SURE_NAVIGATOR],
      stores: { food: 100, water: 100, waterCapacity: 100 },
    });
    const isles = addMap(table, 'The Isles', `${sea(11)} plains`);
    link(table, 'The strait', ['first', 8], [isles, 0]);
    expect(() => ask(table, true, isles, 10)).toThrow('no way there');
    table.send('vessel.buy', { kind: 'sailing-ship', price: 0 });
    const [{ route, odds }] = ask(table, true, isles, 10);
    // A sailing ship makes 48 miles a day, so 48 miles and then 60 end on the third.
    expect(odds).toMatchObject({ days: { p10: 3, p90: 3 }, chanceUnfinished: 0 });
    table.send('route.take', { via: route, onward: [{ map: isles, hex: at(10) }], whatIf: {} });
    table.send('day.travel').send('party.enter', { from: 'first' }).send('day.travel');
    expect(table.trek).toMatchObject({
      day: { number: 3, stop: { kind: 'arrived' } },
      party: { map: isles, position: { hex: at(10) }, vessels: [{ mooring: null }] },
    });
  });

  it('is open to players only through entrances that have been taken, whatever else there is', () => {
    const { table, vale } = world();
    for (const map of [vale, 'nowhere']) expect(() => ask(table, false, map, 1)).toThrow('knows no way');
    table.send('party.transfer', { map: vale, hex: at(0) }).send('party.transfer', { map: 'first', hex: at(6) });
    expect(() => ask(table, false, vale, 1)).toThrow('knows no way');

    table.send('party.enter', { from: 'first' });
    expect(ask(table, false, 'first', 5)[0].onward).toMatchObject([{ by: 'Gate', route: [at(5)], guessed: [] }]);
    table.send('party.transfer', { map: 'first', hex: at(0) });
    const before = ask(table, false, vale, 9);
    expect(before[0].onward[0].guessed).toHaveLength(8);
    link(table, 'SECRET', ['first', 1], [vale, 9], true);
    link(table, 'Untried', ['first', 0], [vale, 8]);
    table.send('map.paint', { onMap: vale, hexes: [at(5)], terrain: 'water' });
    expect(ask(table, false, vale, 9)).toEqual(before);
    expect(ask(table, true, vale, 9)[0].onward[0].by).toBe('Untried');
  });
});
