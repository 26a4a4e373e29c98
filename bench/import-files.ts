import {
  beyondCharacter,
  foundryActor,
  foundryTable,
  json,
  utf8,
  worldographerXml,
  wxx,
} from '@/lib/import/testing/files';

const listOf = <Item>(length: number, item: (place: number) => Item) =>
  Array.from({ length }, (_, place) => item(place));
const rows = (times: number, row: (face: number) => string) =>
  listOf(100 * times, (place) => row(place + 1)).join('\n');
const result = (face: number) => `2d4 wolves at the ford of the ${face} stones`;

/** A sheet's bulk is the descriptions of its spells and gear. */
const PROSE = '<p>A length of good rope, and all that may be done with it.</p>'.repeat(30);

const sideOf = (times: number) => Math.round(Math.sqrt(4_000 * times));
const GROUNDS = ['dark-green fir-forest', 'soil', 'water', 'light-grey mountain'];
const padded = (place: number) => String(place + 1).padStart(3, '0');

/** Each kind of file that can be imported, at so many times its usual size. */
export const IMPORT_FILES: { kind: string; name: string; make(times: number): Uint8Array }[] = [
  {
    kind: 'a text table of 100 rows',
    name: 'fen.txt',
    make: (times) => utf8(rows(times, (face) => `${face}. ${result(face)}`)),
  },
  {
    kind: 'a Markdown table of 100 rows',
    name: 'fen.md',
    make: (times) => utf8(`| Roll | Result |\n|---|---|\n${rows(times, (face) => `| ${face} | ${result(face)} |`)}`),
  },
  {
    kind: 'a CSV table of 100 rows',
    name: 'fen.csv',
    make: (times) => utf8(`Roll,Result\n${rows(times, (face) => `${face},${result(face)}`)}`),
  },
  {
    kind: 'a Foundry table of 100 rows',
    name: 'fen.json',
    make(times) {
      const results = listOf(100 * times, (place) => ({
        range: [place + 1, place + 1],
        text: `<p>${result(place)}</p>`,
      }));
      return json(foundryTable(results, { formula: `1d${results.length}` }));
    },
  },
  {
    kind: 'a Foundry character with 200 items',
    name: 'wren.json',
    make(times) {
      const items = listOf(200 * times, () => ({
        type: 'loot',
        name: 'Rope',
        system: { description: { value: PROSE } },
      }));
      return json({ ...foundryActor(), items: [...foundryActor().items, ...items] });
    },
  },
  {
    kind: 'a Beyond character with 200 items',
    name: 'moss.json',
    make(times) {
      const inventory = listOf(200 * times, (id) => ({ definition: { id, name: 'Rope', description: PROSE } }));
      return json({ ...beyondCharacter(), inventory });
    },
  },
  {
    kind: 'a Text Mapper map of 4,000 hexes',
    name: 'fen.txt',
    make(times) {
      const side = sideOf(times);
      const hexes = listOf(side, (x) => listOf(side, (y) => `${padded(x)}.${padded(y)} ${GROUNDS[(x + y) % 4]}`));
      return utf8(hexes.flat().join('\n'));
    },
  },
  {
    kind: 'a Worldographer map of 4,000 hexes',
    name: 'fen.wxx',
    make(times) {
      const side = sideOf(times);
      return wxx(worldographerXml({ columns: listOf(side, (x) => listOf(side, (y) => [0, 2, 3][(x + y) % 3])) }));
    },
  },
];
