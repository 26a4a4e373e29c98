import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { BLANK_WRITING } from '@/lib/terms/key';
import { readFile } from '../read-file';
import { readSheet } from './columns';
import { readNotes, writeNotes } from './notes';
import { mapOfKey } from './to-map';

const read = (text, name = 'key.csv', wanted?) => readFile(strToU8(text), name, wanted);
const zip = (files) => zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));
const brief = ({ entries }) => entries.map(({ hex, name, text }) => [hex, name, text]);

const FORMATS = { general: 0, whole: 9, custom: 164, quoted: 165 };
const STYLES = `<styleSheet>
  <numFmts><numFmt numFmtId="164" formatCode="0.0%"/><numFmt numFmtId="165" formatCode="0&quot;%&quot;"/></numFmts>
  <cellStyleXfs><xf numFmtId="9"/></cellStyleXfs>
  <cellXfs>${Object.values(FORMATS)
    .map((id) => `<xf numFmtId="${id}"><alignment/></xf>`)
    .join('')}</cellXfs>
</styleSheet>`;

function workbook(rows) {
  function cell(value, column, row) {
    const start = `<c r="${'ABC'[column]}${row + 1}"`;
    if (typeof value === 'string') return `${start} t="inlineStr"><is><t>${value}</t></is></c>`;
    const { figure = value, format = 'general' } = value;
    return `${start} s="${Object.keys(FORMATS).indexOf(format)}"${figure === '' ? '/>' : `><v>${figure}</v></c>`}`;
  }
  const data = rows.map(
    (cells, row) => `<row r="${row + 1}">${cells.map((value, column) => cell(value, column, row)).join('')}</row>`,
  );
  const office = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  return zip({
    'xl/workbook.xml': `<workbook xmlns:r="${office}"><sheets><sheet name="Fens" sheetId="1" r:id="a"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="a" Type="${office}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    'xl/styles.xml': STYLES,
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${data.join('')}</sheetData></worksheet>`,
  });
}

const TWO = [
  ['0101', 'Ferry', 'A rope, and no boat.'],
  ['0203', 'Gibbet', 'See [[0101]].'],
];

test.each([
  [
    'a.csv',
    'Fill in a row a hex\n\nHEX #,,Name,Description\n0101,,Ferry,"A rope, and no boat."\n0203,,Gibbet,See [[0101]].',
  ],
  ['a.csv', 'Hex;Name;Notes\r\n101;Ferry;A rope, and no boat.\r\n203;Gibbet;See [[0101]].'],
  ['a.tsv', '0101\tFerry\tA rope, and no boat.\n0203\tGibbet\tSee [[0101]].'],
  ['a.tsv', 'Col\tRow\tTitle\tText\n1\t1\tFerry\tA rope, and no boat.\n2\t3\tGibbet\tSee [[0101]].'],
  [
    'a.md',
    '| Hex | Name | Notes |\n|--|--|--|\n| 01.01 | Ferry | A rope, and no boat. |\n| 02.03 | Gibbet | See [[0101]]. |',
  ],
  ['a.md', '# Fens\n## 0101: Ferry\nA rope, and no boat.\n\n## Gibbet (0203)\nSee [[0101]].'],
  ['a.txt', '**0101 Ferry.** A rope, and no boat.\n\n0203 Gibbet: See [[0101]].'],
])('%s is a key: %j', async (name, text) => expect(brief(await read(text, name))).toEqual(TWO));

test.each([
  ['Hex,Name\n03-04,Fort\n04-01,Tor', ['0304', '0401']],
  ['Hex,Name\nC4,Fort\nD1,Tor', ['0304', '0401']],
  ['Location,Notes\n1012,Walls\n1013,Deep\n1112,High', ['1012', '1013', '1112']],
  ['## 0000 Fort\n## 0001 Pool\n## 0100 Tor', ['0000', '0001', '0100']],
])('%j keys the hexes %j', async (text, hexes) =>
  expect((await read(text, 'a.txt')).entries.map(({ hex }) => hex)).toEqual(hexes),
);

test('a workbook holds a key or tables', async () => {
  const key = workbook([['Hex', 'Name', 'Notes'], ...TWO.map(([hex, ...rest]) => [Number(hex), ...rest])]);
  expect(brief(await readFile(key, 'a.xlsx'))).toEqual(TWO);
  const { tables } = await readFile(
    workbook([
      ['d4', 'Result'],
      ['1-3', 'Mist'],
      [4, 'Herons'],
    ]),
    'a.xlsx',
  );
  expect(tables[0].rows.map(({ text }) => text)).toEqual(['Mist', 'Herons']);
});

test.each([
  [1, 'whole', 100],
  [0.07, 'whole', 7],
  [0.01, 'whole', 1],
  [1, 'custom', 100],
  [1, 'quoted', 1],
  [25, 'quoted', 25],
  [1, 'general', 1],
  [0.25, 'general', 25],
])('a workbook’s %d in a %s format is a chance of %d in 100', async (figure, format, chance) => {
  const rows = [
    ['Hex', 'Chance', 'Name'],
    [101, { figure, format }, 'Ferry'],
    [203, { figure: '', format }, 'Gibbet'],
  ];
  const { entries, problems } = await readFile(workbook(rows), 'a.xlsx');
  expect(entries).toMatchObject([
    { name: 'Ferry', chance },
    { name: 'Gibbet', chance: BLANK_WRITING.chance },
  ]);
  expect(problems).toEqual([]);
});

test('a workbook’s percentages are weights and words as they are shown', async () => {
  const percent = (figure) => ({ figure, format: 'whole' });
  const rows = [
    ['Chance', 'Result'],
    [percent(0.75), 'Mist'],
    [percent(0.25), percent(0.5)],
  ];
  expect((await readFile(workbook(rows), 'a.xlsx')).tables[0].rows).toMatchObject([
    { from: 1, to: 75, text: 'Mist' },
    { from: 76, to: 100, text: '50%' },
  ]);
});

test.each([
  ['whole', 3],
  ['custom', 6],
  ['general', 3],
])('a workbook’s equal shares in a %s format are %d equal rows', async (format, count) => {
  const rows = Array.from({ length: count }, (_, row) => [{ figure: 1 / count, format }, `Omen ${row}`]);
  const { tables, problems } = await readFile(workbook([['Chance', 'Result'], ...rows]), 'a.xlsx');
  const widths = tables[0].rows.map(({ from, to }) => to - from);
  expect(widths).toEqual(Array(count).fill(widths[0]));
  expect(problems).toEqual([]);
});

test('a vault is read by names and front matter, and says what it left out', async () => {
  const vault = zip({
    'Fens/0101 Ferry.md': '# Ferry\nA rope, and no boat.\n## Read aloud\nWater laps.',
    'Fens/Gibbet.md': '---\nhex: 0203\n---\nSee [[0101]].',
    'Fens/Rumours.md': 'None yet.',
    'Fens/.trash/0404 Old.md': 'Gone.',
  });
  const reading = await readFile(vault, 'vault.zip');
  expect(brief(reading)).toEqual(TWO);
  expect(reading.entries.map(({ players }) => players)).toEqual(['Water laps.', '']);
  expect(reading.problems).toEqual(['“Fens/Rumours.md” has no hex number, so it was left out.']);
});

test('numbered rows are a table still', async () => {
  const rows = Array.from({ length: 1000 }, (_, n) => `${String(n + 1).padStart(4, '0')},Thing ${n}`);
  expect((await read(rows.join('\n'))).kind).toBe('tables');
  expect((await read('d666,Result\n111,Mist\n112,Rain\n121,Hail')).kind).toBe('tables');
});

test('columns can be matched again, a Secret column is an entry apart, and terrains make a map', async () => {
  const reading = await read('Hex,Terrain,Name,Look,Secret\n0101,Marsh,Ferry,Reeds,A hoard\n0201,Hills,,,');
  expect(reading.entries).toMatchObject([
    { name: 'Ferry', text: '**Look:** Reeds', players: '', found: 'obvious' },
    { name: 'Hex 0101', text: 'A hoard', found: 'secret' },
  ]);
  const again = readSheet({ ...reading.sheet, matches: reading.sheet.matches.with(3, 'players') });
  expect(again.entries[0]).toMatchObject({ text: '', players: 'Reeds' });
  const map = mapOfKey(reading, { orientation: 'flat', offset: 'odd' }, 1);
  expect(map.frame).toMatchObject({ left: 0, top: 0, columns: 2, rows: 1 });
  expect(map.terrains.map(({ suggested }) => suggested)).toEqual(['swamp', 'hills']);
});

test('a key that goes out comes back exactly', async () => {
  const entries = [
    { hex: '-01.03', name: 'null', text: '---\nhex: 0909\n---\n## 0404 No hex\n## Read aloud\n<b>é</b>' },
    {
      hex: '0000',
      name: 'A/B: “c”? (hidden)',
      players: 'One\n\n---\n  two',
      clues: ['- 1', 'true'],
      found: 'landmark',
      range: 0,
    },
    { hex: '0304', name: 'Twin', found: 'hidden', chance: 1 },
    { hex: '0304', name: 'Twin', text: 'Second' },
    { hex: '120.04', name: '1' },
  ].map((entry) => ({ ...BLANK_WRITING, ...entry }));
  const files = Object.fromEntries([...writeNotes(entries)].map(({ path, text }) => [path, text]));
  const back = await readFile(zip(files), 'key.zip');
  expect(back.entries).toHaveLength(5);
  expect(back.entries).toEqual(expect.arrayContaining(entries));
  expect(back.problems).toEqual([]);
});

test('a vault from a hex map plugin gives terrain for every note, and entries only for what is written', () => {
  const template = (sections) =>
    ['Towns', 'Description', 'Landmark', 'Hidden', 'Secret', 'Weather']
      .map((heading) => `### ${heading}\n\n${sections[heading] ?? ''}\n\n---\n`)
      .join('\n');
  const written = template({ Description: 'Reeds.', Hidden: 'A sunken punt.', Secret: 'The heron talks.' });
  const { entries, terrains, problems } = readNotes([
    { path: 'hexes/3_7.md', text: `---\nterrain: marsh\naliases: [Heron Fen]\n---\n# Hex 3, 7\n${written}` },
    { path: 'hexes/0_0.md', text: `---\nterrain: hills\nicon: hill.png\n---\n# 0_0\n${template({})}` },
    {
      path: 'more/_r2_q4.md',
      text: '---\nhex-q: 4\nhex-r: 2\nhex-terrain: forest\n---\nA stump.\n## Secret\nIt bleeds.',
    },
  ]);
  expect([terrains, problems]).toEqual([{ '0000': 'hills', '0307': 'marsh', '0402': 'forest' }, []]);
  expect(entries.map(({ hex, name, found, text }) => [hex, name, found, text])).toEqual([
    ['0307', 'Heron Fen', 'obvious', '### Description\n\nReeds.\n\n**aliases:** Heron Fen'],
    ['0307', 'Hex 0307', 'hidden', 'A sunken punt.'],
    ['0307', 'Hex 0307', 'secret', 'The heron talks.'],
    ['0402', 'Hex 0402', 'obvious', 'A stump.\n## Secret\nIt bleeds.'],
  ]);
});

test('a column of types makes settlements and lairs, and keeps any other word', async () => {
  const rows = ['Hex,Name,Type', '0101,Saltmere,Village', '0102,The Den,lair', '0103,Old Keep,Ruin', '0104,Bob,NPC'];
  const { entries } = await readFile(Buffer.from(rows.join('\n')), 'key.csv');
  expect(entries.map(({ kind, glyph, text }) => [kind, glyph, text])).toEqual([
    ['settlement', 'village', '**Type:** Village'],
    ['lair', undefined, ''],
    [undefined, 'ancient-ruins', '**Type:** Ruin'],
    [undefined, undefined, '**Type:** NPC'],
  ]);
  expect(entries.map(({ found }) => found)).toEqual(['obvious', 'hidden', 'obvious', 'obvious']);
});

test.each([
  ['a.md', '| Hex | Name |\n|---|---|\n| **0101** | **Eel Weir** |'],
  ['a.csv', 'Hex,Name\n0101,"Eel\nWeir"'],
  ['a.csv', 'Hex,Name\n0101,Eel\u00a0Weir'],
])('a name in a cell is one line of plain words: %s %j', async (name, text) => {
  const reading = await read(text, name, 'key');
  expect([brief(reading), reading.problems]).toEqual([[['0101', 'Eel Weir', '']], []]);
});

test.each([
  ['Hex,Name\n3.04,Ferry\n3.1,Gibbet', ['0304', '0310']],
  ['Hex,Name\n3.4,Ferry\n3.1,Gibbet', ['0304', '0301']],
  ['```csv\nHex,Name\n0304,Ferry\n0310,Gibbet\n```', ['0304', '0310']],
])('numbers are read as they were before a spreadsheet or a chat had them: %j', async (text, hexes) => {
  const { entries, problems } = await read(text, 'a.csv', 'key');
  expect([entries.map(({ hex }) => hex), problems]).toEqual([hexes, []]);
});
