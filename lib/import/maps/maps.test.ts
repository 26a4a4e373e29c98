import { describe, expect, test } from 'vitest';
import { read, terrainAt } from '@/lib/atlas/chunks';
import { distance } from '@/lib/hex/hex';
import { hexesOf, hexOf, squareOf } from '@/lib/hex/layout';
import { readFile } from '../read-file';
import { readText } from '../read-text';
import { worldographerXml, wxx } from '../testing/files';
import { matchTerrain } from './terrain-names';
import { toAtlas } from './to-atlas';

const suggested = (reading) =>
  toAtlas(
    reading,
    reading.terrains.map((terrain) => terrain.suggested),
  );
const terrains = ({ frame, chunks }) => hexesOf(frame).map((hex) => terrainAt(chunks, hex));
const joined = ({ frame, chunks }, link) => hexesOf(frame).map((hex) => Number(read(chunks, link, hex) > 0));
const placed = (frame, things) =>
  things.map(({ hex, name, kind }) => [name, kind, ...Object.values(squareOf(frame, hex))]);

describe('Text Mapper', () => {
  const MAP = `# The fen
0101 dark-green fir-forest "Blackwood" 30
0201 soil village "Eelham"
0301 water
0102 light-grey mountain cave
0302 swamp2 "Old Meg|https://example.org"
0001-0301 trail
0101-0102 cliff
trail path attributes stroke="#e3bea3"
<circle id="dot" r="10"/>
include https://example.org/looks.txt`;

  test('gives terrain, holes, places, labels and roads', () => {
    const reading = readText(MAP);
    const atlas = suggested(reading);
    expect(terrains(atlas)).toEqual(['medium-forest', 'farmland', 'water', 'mountains', null, 'swamp']);
    expect(placed(atlas.frame, atlas.landmarks)).toEqual([
      ['Eelham', 'settlement', 1, 0],
      ['Cave', 'feature', 0, 1],
      ['Old Meg', 'feature', 2, 1],
    ]);
    expect(atlas.regions).toEqual({ 1: { name: 'Blackwood', hex: hexOf(atlas.frame, 0, 0), angle: 0 } });
    expect(joined(atlas, 'road')).toEqual([1, 1, 1, 0, 0, 0]);
    expect(atlas.start).toBe(atlas.landmarks[0].hex);
    expect(reading.problems).toEqual([expect.stringContaining('not fetched'), expect.stringContaining('“cliff”')]);
  });

  test.each([
    ['0101', '0201', '0102'],
    ['0302', '0202', '0303'],
    ['-01-01', '00-01', '-0100'],
    ['101.07', '102.07', '101.08'],
    ['010100', '020100', '010200'],
  ])('an even column is the lower: %s, %s and %s all touch', (...points) => {
    const [a, b, c] = readText(points.map((point) => `${point} hill`).join('\n')).terrains[0].hexes;
    expect([distance(a, b), distance(b, c), distance(a, c)]).toEqual([1, 1, 1]);
  });

  test.each([
    ['', 'flat', 'odd', '0101 0201 0102'],
    ['option swap-even-odd', 'flat', 'even', '0101 0201 0202'],
    ['option horizontal', 'pointy', 'odd', '0101 0201 0102'],
    ['option horizontal\noption swap-even-odd', 'pointy', 'even', '0101 0102 0202'],
  ])('in a note, %j gives a %s grid shoved at %s lines, where %s all touch', (options, orientation, offset, points) => {
    const hexes = points
      .split(' ')
      .map((point) => `${point} hill`)
      .join('\n');
    const reading = readText(
      `# The fen\nIt is wet.\nBring boots.\n\n1. Go\n2. Return\n\n~~~text-mapper\n${options}\n${hexes}\n~~~`,
    );
    expect(reading).toMatchObject({ frame: { orientation, offset }, problems: [] });
    const [a, b, c] = reading.terrains[0].hexes;
    expect([distance(a, b), distance(b, c), distance(a, c)]).toEqual([1, 1, 1]);
  });

  test('names an option that it does not know', () =>
    expect(readText('option spiral\n0101 hill').problems).toEqual([expect.stringContaining('“option spiral”')]));

  test('can keep features hidden, and leave settlements in sight', () =>
    expect(
      toAtlas(readText('0101 town\n0201 tower'), ['moor', 'moor'], true).landmarks.map((place) => !!place.hidden),
    ).toEqual([false, true]));

  test('reads only the first level', () =>
    expect(readText('010100 hill\n010101 swamp')).toMatchObject({
      terrains: [{ name: 'hill' }],
      problems: [expect.stringContaining('first level')],
    }));

  test('a d100 table is not a map in row -4', () => expect(readText('01-04 forest\n05-00 hill').kind).toBe('tables'));

  test('nor is a list of treasure a map', () => expect(readText('A sword\n1000 gold pieces').kind).toBe('tables'));

  test('refuses a map past the limit', () =>
    expect(() => readText('001.01 hill\n201.01 hill')).toThrow('201 × 1 hexes: the limit is 200 × 200'));

  test('follows the GM’s matches, and needs some land', () => {
    const reading = readText('0101 zone\n0201 water');
    expect(reading.terrains).toMatchObject([{ recognised: false }, { recognised: true }]);
    expect(terrains(toAtlas(reading, ['moor', null]))).toEqual(['moor', null]);
    expect(toAtlas(reading, [null, 'water'])).toBeNull();
  });
});

describe('Worldographer', () => {
  const columns = [
    [0, 1],
    [1, 2],
    [3, 1],
  ];
  const open = (map) => readFile(wxx(worldographerXml({ columns, ...map })), 'fen.wxx');
  const spot = (x, y) => `<location viewLevel="WORLD" x="${x}" y="${y}"/>`;
  const feature = (type, name, location, secret = false) =>
    `<feature type="${type}" isGMOnly="${secret}">${location}<label>${location}${name}</label></feature>`;

  test.each([
    ['COLUMNS', 'flat', spot(375, 600)],
    ['ROWS', 'pointy', spot(600, 375)],
  ])('%s is %s-top, and each tilerow is a column', async (orientation, top, location) => {
    const more = `<features>${feature('Classic/Settlement Town', 'Eel &amp; Pie', location)}</features>`;
    const atlas = suggested(await open({ orientation, more }));
    expect(atlas.frame).toMatchObject({ orientation: top, offset: 'odd', columns: 3, rows: 2 });
    expect(terrains(atlas)).toEqual(['swamp', 'plains', 'water', 'plains', 'hills', 'plains']);
    expect(placed(atlas.frame, atlas.landmarks)).toEqual([['Eel & Pie', 'settlement', 1, 1]]);
  });

  test('hides what is GM-only, and draws tagged lines', async () => {
    const more = `<features>${feature('Settlement Village', 'Hideout', spot(150, 150), true)}</features>
      <labels><label rotate="170">${spot(150, 450)}The Fen</label><label isGMOnly="true">${spot(600, 450)}Hoard</label></labels>
      <shapes><shape type="Path" tags="river"><p x="150" y="150"/><p x="600" y="450"/></shape><shape type="Polygon"/></shapes>`;
    const reading = await open({ more });
    const atlas = suggested(reading);
    expect(placed(atlas.frame, atlas.landmarks)).toEqual([
      ['Hideout', 'settlement', 0, 0],
      ['Hoard', 'feature', 2, 1],
    ]);
    expect(atlas.landmarks.map((place) => place.hidden)).toEqual([true, true]);
    expect(atlas.start).not.toBe(atlas.landmarks[0].hex);
    expect(Object.values(atlas.regions)).toMatchObject([{ name: 'The Fen', angle: -10 }]);
    expect(joined(atlas, 'river')).toEqual([1, 1, 0, 0, 0, 1]);
    expect(reading.problems).toContainEqual(expect.stringContaining('1 shape'));
  });

  test.each([
    [{ columns: [] }, 'set of icons'],
    [{ orientation: 'SQUARE' }, 'not made of hexes'],
    [{ columns: [[0, 0], [0]] }, 'hexes are missing'],
    [{ columns: Array(201).fill([0]) }, 'the limit is 200 × 200'],
  ])('refusal %#', (map, cause) => expect(open(map)).rejects.toThrow(cause));
});

test.each([
  ['Flat Forest Evergreen Heavy', 'deep-forest'],
  ['Flat Forest Jungle', 'jungle'],
  ['Flat Forest Wetlands', 'swamp'],
  ['Hills Forest Mixed', 'hills'],
  ['Mountains Snowcapped', 'high-mountains'],
  ['Flat Desert Rocky', 'desert'],
  ['Flat Beach', 'coast'],
  ['Flat Snowfields', 'tundra'],
  ['Water Ocean Deep', 'water'],
  ['Border Only', null],
])('%s is matched to %s', (name, terrain) => expect(matchTerrain(name)).toBe(terrain));
