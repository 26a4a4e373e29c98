import { describe, expect, it } from 'vitest';
import { KNOWLEDGE, read, terrainAt } from '@/lib/atlas/chunks';
import { KINDS } from '@/lib/campaign/campaign';
import { kindOf, recordsOf } from '@/lib/campaign/changes';
import { narrate } from '@/lib/narration/narrator';
import { RULESETS } from '@/lib/ruleset/built-in/all';
import { changesBetween } from '@/lib/ruleset/changes';
import { removed } from '@/lib/ruleset/removing';
import { BLANK_WRITING } from '@/lib/terms/key';
import { at, drawAtlas, playDay, player, SURE_NAVIGATOR, tableOn } from '../testing/table';

const CAVES = drawAtlas('caverns caverns caverns caverns water');

/** The Deeps, at a mile a hex, are joined to the second hex of the plains. */
function world(options = {}) {
  const table = tableOn('plains plains plains', { party: [SURE_NAVIGATOR], stores: { food: 9, water: 9 }, ...options });
  const deeps = table.send('maps.add', { name: 'The Deeps', atlas: CAVES, hexMiles: 1 }).campaign.openMap;
  table.send('entrance.set', {
    hex: at(1),
    name: 'Owl Hole',
    hidden: false,
    to: { map: deeps, hex: at(0) },
    back: true,
  });
  return { table, deeps };
}
const goDown = (table) => table.send('party.move', { hex: at(1) }).send('party.enter', { from: 'first' });

describe('a second map', () => {
  it('is worked on while the party stays where it is, and the work is undone', async () => {
    const { table, deeps } = world();
    const { trek } = table;
    table.send('map.paint', { onMap: deeps, hexes: [at(1)], terrain: 'swamp' });
    table.send('entry.set', { onMap: deeps, entry: { ...BLANK_WRITING, hex: at(2), name: 'Pool' } });
    expect(table.trek).toEqual(trek);
    expect(terrainAt(table.gm.openMap.gm.chunks, at(1))).toBe('swamp');
    expect(Object.values(table.campaign.key[deeps])).toMatchObject([{ name: 'Pool' }]);
    await table.undo();
    expect(terrainAt((await table.undo()).gm.openMap.gm.chunks, at(1))).toBe('caverns');
  });

  it('is out of a player’s reach', () => {
    const { table, deeps } = world();
    table.send('seat.claim', { traveller: 'Rhea' }, player('phone'));
    for (const onMap of [deeps, 'nowhere'])
      expect(() => table.send('pin.add', { onMap, hex: at(0), text: 'x' }, player('phone'))).toThrow(/Only the GM/);
  });

  it('keeps its name and its way in when it is replaced, and none of it is revealed', () => {
    const { table, deeps } = world();
    const { party } = table.trek;
    const id = table.send('map.replace', { onMap: deeps, atlas: drawAtlas('hills @moor') }).gm.openMap.gm.mapId;
    expect(table.gm.maps.map(({ name }) => name)).toEqual(['Overland', 'The Deeps']);
    expect(table.gm.entrances[at(1)].to).toEqual({ map: id, hex: at(1) });
    table.send('map.replace', { onMap: id, atlas: drawAtlas('hills @moor'), keepKey: true });
    expect([table.trek.party, read(table.campaign.chunks[id], 'known', at(1))]).toEqual([party, KNOWLEDGE.unknown]);
  });

  it('is deleted with its entrances, but not from under the party, and comes back whole', async () => {
    const { table, deeps } = world();
    expect(() => table.send('maps.remove', { map: 'first' })).toThrow('A party is on Overland.');
    const before = { ...table.campaign, history: null };
    table.send('maps.remove', { map: deeps });
    expect(JSON.stringify(recordsOf(table.campaign))).not.toContain(deeps);
    expect(() => table.send('map.fill', { onMap: deeps, hex: at(0), terrain: 'moor' })).toThrow(/deleted/);
    expect({ ...(await table.undo()).campaign, history: null }).toEqual(before);
  });

  it('brings a vessel that lay on it to the start of the map that replaces it', () => {
    const { table } = world();
    table.send('vessel.buy', { kind: 'rowboat', name: 'Otter', price: 0 });
    table.send('map.replace', { atlas: drawAtlas('water @moor') });
    expect(table.gm.vessels).toMatchObject([{ hex: at(1), withinReach: true }]);
  });

  it('has a name of its own, and is one of at most 20', () => {
    const { table } = world();
    expect(() => table.send('maps.add', { name: 'the deeps', atlas: CAVES })).toThrow(/already a map called/);
    for (let count = 3; count <= 20; count++) table.send('maps.add', { name: `Map ${count}`, atlas: CAVES });
    expect(() => table.send('maps.add', { name: 'One more', atlas: CAVES })).toThrow('at most 20 maps');
  });

  it('can be painted with a terrain that the rules gain, and is repainted when they lose it', () => {
    const { table, deeps } = world();
    const salt = { ...RULESETS.journey.terrains.desert, name: 'Salt', like: 'desert', colour: '#ffffff' };
    table.send('ruleset.change', { changes: [{ path: ['terrains', 'salt'], to: salt }] });
    table.send('map.paint', { onMap: deeps, hexes: [at(1)], terrain: 'desert', own: 'salt' });
    const ground = () => [
      terrainAt(table.campaign.chunks[deeps], at(1)),
      read(table.campaign.chunks[deeps], 'own', at(1)),
    ];
    expect(ground()).toEqual(['desert', 1]);

    const { ruleset } = table.send('route.set', { via: [at(1)] }).send('day.resolve').trek;
    const changes = changesBetween(ruleset, removed(ruleset, 'terrain', 'salt', 'moor'));
    table.send('ruleset.change', { changes, heir: { kind: 'terrain', from: 'salt', to: 'moor' } });
    expect(ground()).toEqual(['desert', 1]);
    playDay(table);
    expect([...ground(), table.campaign.maps[deeps].hexMiles]).toEqual(['moor', 0, 1]);
  });

  it('does not roll the table of a region that has the same number on another map', () => {
    const { table, deeps } = world();
    for (const onMap of ['first', deeps]) {
      table.send('region.set', { onMap, number: 1, region: { name: onMap, hex: at(0), angle: 0 } });
      table.send('map.mark', { onMap, hexes: [at(0)], layer: 'region', value: 1 });
    }
    table.send('tables.add', {
      tables: [{ name: 'Wold', dice: '1d1', rows: [{ from: 1, to: 1, text: 'A shepherd' }] }],
    });
    const [id] = Object.keys(table.campaign.tables);
    table.send('table.edit', { id, use: { for: 'encounters', terrains: [], regions: [1], mode: 'instead' } });
    const meetsShepherd = () => {
      const met = JSON.stringify(table.send('encounter.call').gm.encounter).includes('A shepherd');
      table.send('encounter.drop');
      return met;
    };
    expect(meetsShepherd()).toBe(true);
    goDown(table);
    expect(meetsShepherd()).toBe(false);
    expect(table.send('region.remove', { number: 1 }).campaign.tableUses[id].regions).toEqual([1]);
  });
});

describe('an entrance', () => {
  it('carries the party, its stores and its time across in the middle of a day', async () => {
    const { table, deeps } = world();
    table.send('route.set', { via: [at(1)] }).send('day.resolve');
    const before = table.trek;
    expect(before.day.stop).toEqual({ kind: 'arrived' });
    const { party, day } = table.send('party.enter', { from: 'first' }).trek;
    expect([party.map, party.position.hex, party.stores, day.hours]).toEqual([
      deeps,
      at(0),
      before.party.stores,
      before.day.hours,
    ]);
    expect(table.table.maps.map(({ name }) => name)).toEqual(['The Deeps', 'Overland']);
    expect(() => table.send('party.enter', { from: 'first' })).toThrow(/too late/);
    expect((await table.undo()).trek).toEqual(before);

    (await table.redo()).send('route.set', { via: [at(2)] });
    expect(table.gm.plan).toMatchObject({ milesToday: 2, arrivalDay: 1 });
    const { yesterday } = playDay(table).trek;
    expect(yesterday.miles).toBeCloseTo(before.map.hexMiles + 2);
    expect(narrate(1, yesterday.events).map(({ told }) => told)).toContain(
      'The party went by way of Owl Hole to The Deeps.',
    );
    for (const { key, value } of recordsOf(table.campaign))
      expect(KINDS[kindOf(key)].value.safeParse(value).error, key).toBeUndefined();
  });

  it('leads out of the weather into caverns, and back into it', () => {
    const { table, deeps } = world({ settings: { weather: true } });
    // A 70 is rain in a temperate spring.
    table.load(/weather$/, 70).load(/holds$/, 100);
    expect(playDay(table).table.day.weather).toBe('rain');
    goDown(table.send('weather.set', { weather: 'heat', when: 'tomorrow' }));
    expect([table.table.day.weather, table.gm.tomorrow]).toEqual(['underground', 'underground']);
    expect(playDay(table).table.yesterday.weather).toBe('underground');
    expect(table.send('party.enter', { from: deeps }).table.day.weather).toBe('rain');
  });

  it('leads back to a map that is as well known as it was', () => {
    const { table, deeps } = world();
    const { chart } = table.send('party.move', { hex: at(1) }).table;
    table.send('party.enter', { from: 'first' }).send('party.enter', { from: deeps });
    expect(table.table.chart).toEqual(chart);
  });

  it('is off the party’s map while it is hidden, at both ends, until it is taken', () => {
    const { table, deeps } = world();
    table.send('entrance.set', { hex: at(0), name: 'Crack', hidden: true, to: { map: deeps, hex: at(3) }, back: true });
    const shown = () => Object.values(table.table.places).map(({ name }) => name);
    expect(shown()).toEqual(['Owl Hole']);
    table.send('party.enter', { from: 'first' });
    expect(shown()).toEqual(['Crack']);
    table.send('party.enter', { from: deeps });
    expect(shown().sort()).toEqual(['Crack', 'Owl Hole']);
  });

  it('finds what is obvious at the far end', () => {
    const { table, deeps } = world();
    table.send('entry.set', { onMap: deeps, entry: { ...BLANK_WRITING, found: 'obvious', hex: at(0), name: 'Pool' } });
    expect(goDown(table).send('day.resolve').trek.day.stop.kind).toBe('found');
  });

  it('leaves a ship at a sea cave, and boards it again on the way out', () => {
    const table = tableOn('plains water water', { party: [SURE_NAVIGATOR] });
    const deeps = table.send('maps.add', { name: 'The Deeps', atlas: CAVES }).campaign.openMap;
    const cave = { hex: at(2), name: 'Sea cave', hidden: false };
    const ship = () => table.trek.party.vessels[0];
    table.send('entrance.set', { ...cave, to: { map: deeps, hex: at(0) }, back: true });
    table.send('vessel.buy', { kind: 'sailing-ship', price: 0 }).send('vessel.board', { id: ship().id });
    table.send('party.move', { hex: at(2) }).send('party.enter', { from: 'first' });
    expect(ship().mooring).toMatchObject({ map: 'first', hex: at(2) });
    table.send('party.enter', { from: deeps });
    expect(ship().mooring).toBeNull();

    table.send('entrance.set', { ...cave, to: { map: deeps, hex: at(4) } }).send('party.enter', { from: 'first' });
    expect([table.trek.party.map, ship().mooring]).toEqual([deeps, null]);
  });

  it('cannot put walkers on open water, or lead off a map', () => {
    const { table, deeps } = world();
    const lead = (hex) =>
      table.send('entrance.set', { hex: at(0), name: 'Quay', hidden: false, to: { map: deeps, hex } });
    expect(() => lead(at(9))).toThrow('That hex is not on The Deeps.');
    expect(() => lead(at(4)).send('party.enter', { from: 'first' })).toThrow(/needs a vessel/);
    expect(table.trek.party.map).toBe('first');
  });
});

describe('shrinking a map', () => {
  const cut = (table, edges, more = {}) =>
    table.send('map.shrink', { left: 0, right: 0, top: 0, bottom: 0, ...edges, ...more });

  it('takes all that is in the hexes, leaves the rest where it was, and is undone', async () => {
    const { table, deeps } = world();
    table.send('map.link', { hexes: [at(0), at(1), at(2)], link: 'road' }).send('route.set', { via: [at(2)] });
    table
      .send('entry.set', { entry: { ...BLANK_WRITING, hex: at(1), name: 'Pool' } })
      .send('pin.add', { hex: at(2), text: 'Gold' });
    for (const number of [1, 2])
      table.send('region.set', { number, region: { name: `R${number}`, hex: at(2), angle: 0 } });
    table.send('map.mark', { hexes: [at(0), at(2)], layer: 'region', value: 1 });
    const before = { ...table.campaign, history: null };

    const { map, chunks, party, key, regions } = cut(table, { right: 2 }).trek;
    expect([
      map.frame.columns,
      terrainAt(chunks, at(0)),
      terrainAt(chunks, at(1)),
      read(chunks, 'road', at(0)),
    ]).toEqual([1, 'plains', null, 0]);
    expect([party.route, key, table.table.pins, map.entrances, table.campaign.maps[deeps].entrances]).toEqual([
      [],
      {},
      {},
      {},
      {},
    ]);
    expect(regions).toEqual({ 1: { name: 'R1', hex: at(0), angle: 0 } });
    expect({ ...(await table.undo()).campaign, history: null }).toEqual(before);
  });

  it('never cuts off the party or the whole map', () => {
    const { table, deeps } = world();
    expect(() => cut(table, { left: 1 })).toThrow(/The party is in the part/);
    expect(() => cut(table, { left: 2, right: 3 }, { onMap: deeps })).toThrow(/nothing of the map/);
    expect(cut(table, { left: 1 }, { onMap: deeps }).campaign.maps[deeps].frame).toMatchObject({ left: 1, columns: 4 });
  });
});

describe('several maps and several parties', () => {
  const PAIR = { party: [SURE_NAVIGATOR, { name: 'Bram' }] };
  /** Bram's party is in the Deeps, and the GM is running Rhea's. */
  function apart() {
    const { table, deeps } = world(PAIR);
    table.send('party.split', { party: 'first', travellers: ['Bram'] }).send('party.switch', { party: 'party-1' });
    goDown(table).send('party.switch', { party: 'first' });
    return { table, deeps };
  }

  it('names the party that keeps a map from being deleted or shrunk', () => {
    const { table, deeps } = apart();
    expect(() => table.send('maps.remove', { map: deeps })).toThrow('Bram’s party is on The Deeps.');
    expect(() => table.send('map.shrink', { onMap: deeps, left: 1, right: 0, top: 0, bottom: 0 })).toThrow(
      'Bram’s party is in the part',
    );
  });

  it.each([true, false])('puts another party at the start of a new drawing (keeping the key: %s)', (keepKey) => {
    const { table, deeps } = apart();
    table.send('map.replace', { onMap: deeps, atlas: drawAtlas('water water hills hills @moor'), keepKey });
    const { map, position } = table.campaign.parties['party-1'];
    expect(position.hex).toBe(at(4));
    expect(read(table.campaign.chunks[map], 'known', at(4))).not.toBe(KNOWLEDGE.unknown);
    expect(table.trek.party).toMatchObject({ map: 'first', position: { hex: at(0) } });
  });

  it('ends a posted trip at the new edge, and takes down one that has nowhere left to go', async () => {
    const { table } = world(PAIR);
    table
      .send('map.mark', { hexes: [at(1), at(2)], layer: 'known', value: 1 })
      .send('party.come-home', { party: 'first' });
    table.send('trip.post', { traveller: 'Bram', name: 'East', via: [at(2)] });
    const routes = () => table.table.parties.trips.map(({ route }) => route);
    const cutOne = () => table.send('map.shrink', { left: 0, right: 1, top: 0, bottom: 0 });
    cutOne();
    expect(routes()).toEqual([[at(1)]]);
    cutOne();
    expect(routes()).toEqual([]);
    await table.undo();
    await table.undo();
    expect(routes()).toEqual([[at(1), at(2)]]);
  });

  it('forgets the date of a homecoming that is undone', async () => {
    const { table } = world(PAIR);
    const { travellers } = table.campaign;
    await table.send('party.come-home', { party: 'first' }).undo();
    expect(table.campaign.travellers).toEqual(travellers);
  });

  it('sets a mover on a map that no party is on', () => {
    const { table, deeps } = world();
    const going = { straight: false, milesADay: 2, start: 1, atEnd: 'stay', seenFrom: 1, trailDays: 3 };
    const mover = { name: 'A worm', glyph: 'castle', words: '', stops: [at(0), at(2)], ...going };
    table.send('mover.set', { onMap: deeps, mover });
    expect(Object.values(table.campaign.movers[deeps])).toMatchObject([{ route: [at(0), at(1), at(2)] }]);
    expect(table.trek.movers).toEqual({});
  });
});
