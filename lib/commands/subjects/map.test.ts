import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { KNOWLEDGE, linked, LINKS, read, terrainAt } from '@/lib/atlas/chunks';
import { blankAtlas } from '@/lib/atlas/strokes';
import { neighbour, opposite, SIDES } from '@/lib/hex/hex';
import { hexesOf, hexOf } from '@/lib/hex/layout';
import { line } from '@/lib/hex/hex';
import { at, player, tableOn } from '../testing/table';

const VALLEY = `
  @plains plains hills  plains plains
   plains hills  hills  plains plains
  hills   hills  plains plains swamp`;
const EAST = 0;
const IMAGE = { image: 'image', width: 900, height: 600, x: 30, y: 30, scaleX: 20, scaleY: 21 };

const hexesWith = ({ trek }, terrain) =>
  hexesOf(trek.map.frame).filter((hex) => terrainAt(trek.chunks, hex) === terrain);

describe('painting', () => {
  it('passes over hexes that are off the map', () => {
    const table = tableOn(VALLEY).send('map.paint', { hexes: [at(4), at(5), at(-1)], terrain: 'desert' });
    expect([at(4), at(5), at(-1)].map((hex) => terrainAt(table.trek.chunks, hex))).toEqual(['desert', null, null]);
  });

  it('fills only the hexes of one terrain that join', () => {
    const table = tableOn(VALLEY).send('map.fill', { hex: at(1), terrain: 'moor' });
    expect(hexesWith(table, 'moor')).toEqual([at(0), at(1), at(0, 1)]);
  });

  it('fills nothing from a hex beside the map', () => {
    const table = tableOn(VALLEY).send('map.fill', { hex: at(-1), terrain: 'moor' });
    expect(hexesWith(table, 'moor')).toEqual([]);
  });

  it('is for the GM alone', () => {
    expect(() => tableOn(VALLEY).send('map.fill', { hex: at(1), terrain: 'moor' }, player('pip'))).toThrow(/GM/);
  });
});

describe('roads and rivers', () => {
  it('replace a road with a highway, and leave a river beside it', () => {
    const table = tableOn(VALLEY);
    for (const link of ['river', 'road', 'highway']) table.send('map.link', { hexes: [at(0), at(1)], link });
    expect(LINKS.filter((link) => linked(table.trek.chunks, link, at(0), EAST))).toEqual(['highway', 'river']);
  });

  it('are erased from a hex at both ends', () => {
    const table = tableOn(VALLEY)
      .send('map.link', { hexes: line(at(0), at(3)), link: 'road' })
      .send('map.link', { hexes: [at(1)], link: 'road', erase: true });
    expect([0, 1, 2].map((column) => linked(table.trek.chunks, 'road', at(column), EAST))).toEqual([
      false,
      false,
      true,
    ]);
  });
});

describe('what the party knows', () => {
  const mark = (table, hex, layer, value) => table.send('map.mark', { hexes: [hex], layer, value });

  it('is not lowered by revealing', () => {
    const table = mark(mark(tableOn(VALLEY), at(4), 'known', KNOWLEDGE.explored), at(4), 'known', KNOWLEDGE.seen);
    expect(read(table.table.chart, 'known', at(4))).toBe(KNOWLEDGE.explored);
  });

  it('takes in a hex that is marked as mapped, and hiding it forgets both', () => {
    const table = mark(tableOn(VALLEY), at(4, 2), 'mapped', 1);
    expect(terrainAt(table.table.chart, at(4, 2))).toBe('swamp');
    mark(table, at(4, 2), 'known', KNOWLEDGE.unknown);
    expect([terrainAt(table.table.chart, at(4, 2)), read(table.trek.chunks, 'mapped', at(4, 2))]).toEqual([null, 0]);
  });

  it('always holds the hex that it stands in', () => {
    expect(terrainAt(mark(tableOn(VALLEY), at(0), 'known', KNOWLEDGE.unknown).table.chart, at(0))).toBe('plains');
  });

  it('refuses a value that means nothing, and a region that is not there', () => {
    expect(() => mark(tableOn(VALLEY), at(1), 'lake', 2)).toThrow('runs from 0 to 1');
    expect(() => mark(tableOn(VALLEY), at(1), 'region', 7)).toThrow('no such region');
  });
});

describe('growing', () => {
  const none = { left: 0, right: 0, top: 0, bottom: 0, terrain: 'tundra' };

  it('adds hexes at any edge, and moves nothing', () => {
    const table = tableOn(VALLEY).send('map.grow', { ...none, left: 2, top: 1, bottom: 3 });
    expect(table.trek.map.frame).toMatchObject({ left: -2, top: -1, columns: 7, rows: 7 });
    expect(hexesWith(table, 'tundra')).toHaveLength(49 - 15);
    expect(hexesWith(table, 'swamp')).toEqual([at(4, 2)]);
  });

  it('stops at 200 a side, and needs something to add', () => {
    expect(tableOn(VALLEY).send('map.grow', { ...none, right: 195 }).trek.map.frame.columns).toBe(200);
    expect(() => tableOn(VALLEY).send('map.grow', { ...none, right: 196 })).toThrow('at most 200 × 200');
    expect(() => tableOn(VALLEY).send('map.grow', none)).toThrow('at least one row or column');
  });
});

describe('a new map', () => {
  const frame = { orientation: 'flat', offset: 'even', left: 0, top: 0, columns: 9, rows: 7 };

  it('comes with its image in one step', async () => {
    const table = tableOn(VALLEY);
    const before = table.trek.map;
    table.send('map.replace', { atlas: blankAtlas(frame, 'desert'), backdrop: IMAGE });
    expect(table.trek.map).toMatchObject({ frame, backdrop: IMAGE });
    expect(table.trek.party.position.hex).toBe(hexOf(frame, 4, 3));
    expect((await table.undo()).trek.map).toEqual(before);
  });

  const pinned = (table) => Object.values(table.table.pins).map(({ text }) => text);
  const pin = (table, text) => table.send('pin.add', { hex: at(1), text });

  it('starts with no pins, and each map has its own again after undo and redo', async () => {
    const table = pin(tableOn(VALLEY), 'Old').send('map.replace', { atlas: blankAtlas(frame, 'desert') });
    expect(pinned(pin(table, 'New'))).toEqual(['New']);
    expect(pinned(await table.undo())).toEqual(['Old']);
    expect(pinned(await table.redo())).toEqual(['New']);
  });

  it('has room for a pin, however many the old map had', () => {
    const table = tableOn(VALLEY);
    for (let n = 0; n < 500; n++) pin(table, 'Old');
    expect(pinned(pin(table.send('map.replace', { atlas: blankAtlas(frame, 'desert') }), 'New'))).toEqual(['New']);
  });

  it('keeps the pins if asked, provided that each would be on its own hex', () => {
    const table = pin(tableOn(VALLEY), 'Old');
    const keeping = (changes) =>
      table.send('map.replace', { atlas: blankAtlas({ ...table.table.frame, ...changes }, 'moor'), keepKey: true });
    for (const other of [{ orientation: 'flat' }, { offset: 'even' }, { columns: 4 }, { top: 1 }])
      expect(() => keeping(other)).toThrow('same grid');
    expect(pinned(keeping({ columns: 6 }))).toEqual(['Old']);
  });

  it('is refused if it has hexes outside its edges', () => {
    const atlas = { ...blankAtlas(frame, 'desert'), frame: { ...frame, columns: 8 } };
    expect(() => tableOn(VALLEY).send('map.replace', { atlas })).toThrow('outside its own edges');
  });

  it.each(['007', '4096'])('is refused if it has a chunk %s, which no saved campaign may hold', (id) => {
    const atlas = blankAtlas(frame, 'desert');
    atlas.chunks[id] = {};
    expect(() => tableOn(VALLEY).send('map.replace', { atlas })).toThrow('The map cannot be understood.');
  });
});

it('keeps every link joined at both ends and on the map, and undoes any stroke in one step', async () => {
  const hex = fc
    .tuple(fc.integer({ min: -1, max: 5 }), fc.integer({ min: -1, max: 3 }))
    .map(([column, row]) => at(column, row));
  const hexes = fc.tuple(hex, hex).map(([from, to]) => line(from, to));
  const stroke = fc.oneof(
    fc.record({ type: fc.constant('map.link'), hexes, link: fc.constantFrom(...LINKS), erase: fc.boolean() }),
    fc.record({ type: fc.constant('map.paint'), hexes, terrain: fc.constantFrom('moor', 'jungle') }),
    fc.record({
      type: fc.constant('map.mark'),
      hexes,
      layer: fc.constantFrom('known', 'mapped', 'lake'),
      value: fc.nat(1),
    }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(stroke, { maxLength: 8 }), async (strokes) => {
      const table = tableOn(VALLEY);
      for (const { type, ...fields } of strokes) {
        const [before, sequence] = [table.trek.chunks, table.sequence];
        const after = table.send(type, fields).trek.chunks;
        if (table.sequence === sequence) continue;
        expect((await table.undo()).trek.chunks).toEqual(before);
        expect((await table.redo()).trek.chunks).toEqual(after);
      }
      const { chunks, map } = table.trek;
      for (const from of hexesOf(map.frame)) {
        for (const link of LINKS) {
          for (const side of SIDES.filter((each) => linked(chunks, link, from, each))) {
            expect(linked(chunks, link, neighbour(from, side), opposite(side))).toBe(true);
            expect(terrainAt(chunks, neighbour(from, side))).not.toBeNull();
          }
        }
      }
    }),
    { seed: 11, numRuns: 60 },
  );
});
