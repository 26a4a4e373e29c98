import * as fc from 'fast-check';
import { icons } from '@iconify-json/game-icons/icons.json';
import { describe, expect, it } from 'vitest';
import { distance, neighbour, neighbours, opposite, SIDES } from '@/lib/hex/hex';
import { hexesOf, inFrame } from '@/lib/hex/layout';
import { LIMITS } from '@/lib/input/limits';
import { CLIMATES } from '@/lib/terms/weather';
import { linked, LINKS, read, terrainAt } from '../chunks';
import { generateAtlas } from './generate';

const layout = { orientation: 'pointy', offset: 'odd' };
const usual = { seed: 'wren', columns: 30, rows: 20, climate: 'temperate', layout };
const side = fc.oneof(fc.integer({ min: 8, max: 10 }), fc.integer({ min: 8, max: 40 }));
const orders = fc.record({
  seed: fc.string({ unit: 'binary' }),
  columns: side,
  rows: side,
  climate: fc.constantFrom(...CLIMATES),
  layout: fc.record({ orientation: fc.constantFrom('pointy', 'flat'), offset: fc.constantFrom('odd', 'even') }),
});
const extremes = [
  { columns: LIMITS.mapSide, rows: LIMITS.mapSide, climate: 'tropical' },
  { columns: LIMITS.mapSide, rows: 8, climate: 'arid' },
  { columns: 8, rows: LIMITS.mapSide, climate: 'cold' },
];
const atlases = [
  ...(await fc.sample(orders, { seed: 7, numRuns: 150 })),
  ...extremes.map((size) => ({ ...usual, ...size })),
].map((order) => {
  const atlas = generateAtlas(order);
  const hexes = hexesOf(atlas.frame);
  return {
    ...atlas,
    order,
    hexes,
    isWater: (hex) => terrainAt(atlas.chunks, hex) === 'water',
    joined: (hex, ...links) =>
      SIDES.filter((each) => links.some((link) => linked(atlas.chunks, link, hex, each))).map((each) =>
        neighbour(hex, each),
      ),
  };
});

/** The orders whose maps break a rule. */
const breaking = (holds) => atlases.filter((atlas) => !holds(atlas)).map(({ order }) => order);

function reach(from, next) {
  const found = new Set([from]);
  for (const hex of found) for (const other of next(hex)) found.add(other);
  return found;
}

describe('a generated map', () => {
  it('is the same for the same order, and differs by seed', async () => {
    await fc.assert(
      fc.property(orders, (order) => {
        expect(generateAtlas(order)).toEqual(generateAtlas(order));
        expect(generateAtlas({ ...order, seed: `${order.seed}!` }).chunks).not.toEqual(generateAtlas(order).chunks);
      }),
      { seed: 1, numRuns: 10 },
    );
  });

  it('fills its frame and no more, all unknown', () => {
    expect(
      breaking(({ chunks, hexes, order }) => {
        const painted = Object.values(chunks).reduce((sum, chunk) => sum + chunk.terrain.replaceAll('0', '').length, 0);
        return (
          painted === order.columns * order.rows &&
          hexes.every((hex) => terrainAt(chunks, hex) && !read(chunks, 'known', hex))
        );
      }),
    ).toEqual([]);
  });

  it('has one sea, over 15 to 25% of it', () => {
    expect(
      breaking(({ hexes, isWater }) => {
        const sea = hexes.filter(isWater);
        const share = sea.length / hexes.length;
        return (
          share >= 0.15 && share <= 0.25 && reach(sea[0], (hex) => neighbours(hex).filter(isWater)).size === sea.length
        );
      }),
    ).toEqual([]);
  });

  it.each(LINKS)('has each %s link at both its ends', (link) => {
    expect(
      breaking(({ chunks, hexes }) =>
        hexes.every((hex) =>
          SIDES.every(
            (each) => linked(chunks, link, hex, each) === linked(chunks, link, neighbour(hex, each), opposite(each)),
          ),
        ),
      ),
    ).toEqual([]);
  });

  it('has rivers that never loop, and reach the sea or the edge', () => {
    expect(
      breaking(({ frame, hexes, isWater, joined }) => {
        const left = new Set(hexes.filter((hex) => joined(hex, 'river').length > 0));
        for (const first of left) {
          const river = [...reach(first, (hex) => joined(hex, 'river'))];
          const links = river.flatMap((hex) => joined(hex, 'river')).length / 2;
          const mouths = river.filter(isWater).length;
          const leaves = river.some((hex) => neighbours(hex).some((next) => !inFrame(frame, next)));
          if (links !== river.length - 1 || mouths > 1 || (mouths === 0 && !leaves)) return false;
          for (const hex of river) left.delete(hex);
        }
        return true;
      }),
    ).toEqual([]);
  });

  it('starts at a settlement on the highway, with a way over land to every other', () => {
    expect(
      breaking(({ start, landmarks, isWater, joined }) => {
        const towns = landmarks.filter(({ kind }) => kind === 'settlement').map(({ hex }) => hex);
        const ways = reach(start, (hex) => joined(hex, 'road', 'highway'));
        return (
          towns.includes(start) &&
          joined(start, 'highway').length > 0 &&
          towns.every((hex) => ways.has(hex)) &&
          ![...ways].some(isWater)
        );
      }),
    ).toEqual([]);
  });

  it('keeps roads, lakes and landmarks on land', () => {
    expect(
      breaking(
        ({ chunks, hexes, landmarks, isWater }) =>
          hexes
            .filter(isWater)
            .every((hex) => ['road', 'highway', 'lake'].every((layer) => !read(chunks, layer, hex))) &&
          !landmarks.some(({ hex }) => isWater(hex)),
      ),
    ).toEqual([]);
  });

  it('writes each region’s name inside it, clear of landmarks', () => {
    expect(
      breaking(
        ({ chunks, hexes, regions, landmarks }) =>
          hexes.every((hex) => read(chunks, 'region', hex) === 0 || read(chunks, 'region', hex) in regions) &&
          Object.entries(regions).every(
            ([number, { hex, angle }]) =>
              read(chunks, 'region', hex) === Number(number) &&
              Math.abs(angle) <= 15 &&
              landmarks.every((landmark) => distance(landmark.hex, hex) > 1),
          ),
      ),
    ).toEqual([]);
  });

  it('repeats no name, uses real glyphs and keeps within the limits', () => {
    expect(
      breaking(({ regions, landmarks }) => {
        const names = [...Object.values(regions), ...landmarks].map(({ name }) => name);
        return (
          new Set(names).size === names.length &&
          names.every((name) => name.length <= LIMITS.nameLength) &&
          Object.keys(regions).length <= LIMITS.regions &&
          landmarks.length <= LIMITS.places &&
          landmarks.every(({ glyph }) => glyph in icons)
        );
      }),
    ).toEqual([]);
  });
});

describe('a map of the usual size', () => {
  it.each([
    ['temperate', ['plains', 'farmland', 'deep-forest', 'hills', 'moor', 'swamp'], ['desert', 'jungle', 'tundra']],
    ['cold', ['tundra', 'deep-forest'], ['desert', 'jungle']],
    ['arid', ['desert', 'wasteland', 'barren-hills'], ['deep-forest', 'jungle', 'tundra']],
    ['tropical', ['jungle', 'swamp'], ['desert', 'tundra', 'moor']],
  ])('looks %s, in patches, with something of everything', (climate, present, absent) => {
    for (const seed of ['one', 'two', 'three', 'four', 'five']) {
      const { frame, chunks, landmarks, regions, start } = generateAtlas({ ...usual, seed, climate });
      const hexes = hexesOf(frame);
      const terrains = new Set(hexes.map((hex) => terrainAt(chunks, hex)));
      expect([...present, 'mountains', 'coast'].filter((terrain) => !terrains.has(terrain))).toEqual([]);
      expect(absent.filter((terrain) => terrains.has(terrain))).toEqual([]);

      const specks = hexes.filter((hex) =>
        neighbours(hex).every((next) => terrainAt(chunks, next) !== terrainAt(chunks, hex)),
      );
      expect(specks.length / hexes.length).toBeLessThan(0.05);
      expect(['river', 'lake', 'road'].filter((layer) => !hexes.some((hex) => read(chunks, layer, hex)))).toEqual([]);
      expect(new Set(landmarks.map(({ kind }) => kind))).toEqual(new Set(['settlement', 'feature']));
      expect(Object.values(regions).some(({ hex }) => terrainAt(chunks, hex) === 'water')).toBe(true);
      expect(neighbours(start).filter((hex) => terrainAt(chunks, hex) !== 'water').length).toBeGreaterThanOrEqual(4);
    }
  });
});
