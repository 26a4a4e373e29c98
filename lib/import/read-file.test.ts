import * as fc from 'fast-check';
import { gzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { typedSheet } from '@/lib/character/typed-sheet';
import { COMMANDS } from '@/lib/commands/all';
import { toAtlas } from './maps/to-atlas';
import { readFile } from './read-file';
import { ofKind } from './reading';
import { FileRefusal, MEGABYTE } from './refusal';
import { beyondCharacter, foundryActor, foundryTable, json, utf16, utf8, worldographerXml, wxx } from './testing/files';

const TABLE = foundryTable([{ range: [1, 6], text: '<p>Eels</p>' }]);
const XML = worldographerXml({
  columns: [
    [0, 1],
    [2, 3],
  ],
  more: '<labels><label rotate="5"><location x="150" y="150"/>Fen</label></labels><shapes><shape type="Path" tags="road"><p x="150" y="150"/><p x="375" y="300"/></shape></shapes>',
});

test.each([
  ['tables', json(TABLE)],
  ['tables', utf16(JSON.stringify([TABLE, TABLE]))],
  ['tables', utf8('[[1d4]] eels\nHeron')],
  ['character', json(foundryActor())],
  ['character', json(beyondCharacter())],
  ['map', utf8('0101 hill')],
  ['map', wxx(XML)],
])('a file is told by what it holds, not by its name: %s', async (kind, bytes) =>
  expect((await readFile(bytes, 'download.txt')).kind).toBe(kind),
);

test.each([
  ['empty', new Uint8Array(0), 'a.csv', 'is empty'],
  ['too large', new Uint8Array(10 * MEGABYTE + 1), 'a.json', 'too large: the limit is 10 MB'],
  ['too long', utf8('a\n'.repeat(100_001)), 'a.txt', 'the limit is 100,000 lines'],
  ['JSON cut short', json(TABLE).subarray(0, 40), 'a.json', 'cut short'],
  ['other JSON', json({ name: 'a-package' }), 'a.json', 'neither a Foundry roll table nor'],
  ['gzip cut short', wxx(XML).subarray(0, 200), 'a.wxx', 'cut short'],
  ['XML cut short', wxx(XML.slice(0, -30)), 'a.wxx', 'cut short'],
  ['other gzip', gzipSync(utf8('1 Elk')), 'a.gz', 'not a Worldographer map'],
  ['a picture', Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1'), 'a.png', 'image/png'],
  ['a workbook', utf8('PK\x03\x04\x14\0\0\0'), 'a.xlsx', 'Save it as CSV'],
  ['a web page', utf8('<!DOCTYPE html>\n<p>One\n<p>Two'), 'a.html', 'web page'],
])('a file is refused with its cause: %s', (_, bytes, name, cause) =>
  expect(readFile(bytes, name)).rejects.toThrow(cause),
);

test.each([
  ['Tiled', '<?xml version="1.0"?>\n<map orientation="hexagonal" tilewidth="64"></map>', 'fen.tmx'],
  ['Tiled', { tilewidth: 64, layers: [{ data: [1] }] }, 'fen.tmj'],
  ['Azgaar', '1.99|File can be loaded in azgaar.github.io|2024-1-1\n1|2|3', 'fen.map'],
  ['Azgaar', { info: {}, pack: { cells: [] } }, 'fen.json'],
  ['HexFriend', { saveVersion: 9, TerrainField: {} }, 'fen.hexfriend'],
  ['Hex Kit', { width: 2, height: 1, layers: [{ tiles: [null, null] }] }, 'fen.map'],
  ['Hexographer', '<?xml version="1.0"?>\n<java></java>', 'fen.hxm'],
  ['Roll20', { schema_version: 3, character: { attribs: [] } }, 'wren.json'],
  ['Foundry scene', { name: 'Fen', grid: {}, walls: [] }, 'fen.json'],
])('a file from %s is named, with what to do instead', (program, content, name) =>
  expect(readFile(typeof content === 'string' ? utf8(content) : json(content), name)).rejects.toThrow(
    new RegExp(`${program}.*(?:map image|character form)`),
  ),
);

test('a file with things of two kinds gives the kind that is wanted', async () => {
  const adventure = json({ actors: [foundryActor()], tables: [TABLE] });
  const note = utf8('```text-mapper\n0101 hill\n```\n\n1. Elk\n2. Owl');
  for (const kind of ['tables', 'character']) expect((await readFile(adventure, 'a.json', kind)).kind).toBe(kind);
  for (const kind of ['tables', 'map']) expect((await readFile(note, 'a.md', kind)).kind).toBe(kind);
});

describe('any table, written out in any form, is read back as it was', () => {
  const results = fc.constantFrom('Elk', '2d4 wolves', 'A hag, asleep', 'Café owner’s mule', 'Fog (1d6*10 feet)');
  const tables = fc
    .array(fc.tuple(fc.integer({ min: 1, max: 5 }), results), { minLength: 2, maxLength: 12 })
    .map((spans) => {
      let last = 0;
      const rows = spans.map(([width, text]) => ({ from: last + 1, to: (last += width), text }));
      return { name: 'Fen', dice: `1d${last}`, rows };
    });
  const each = ({ rows }, write) =>
    rows.map(({ from, to, text }) => write(from === to ? from : `${from}-${to}`, text)).join('\n');
  const inFoundry = ({ dice, rows }) =>
    foundryTable(
      rows.map(({ from, to, text }) => ({ range: [from, to], text })),
      { formula: dice },
    );

  test.each([
    ['fen.txt', (table) => `${table.dice} Fen\n${each(table, (roll, text) => `${roll}. ${text}`)}`],
    ['fen.csv', (table) => `${table.dice},Result\n${each(table, (roll, text) => `${roll},"${text}"`)}`],
    [
      'fen.md',
      (table) => `# Fen\n|${table.dice}|Result|\n|-|-|\n${each(table, (roll, text) => `|**${roll}**|${text}|`)}`,
    ],
    ['fen.json', (table) => JSON.stringify(inFoundry(table))],
    ['fen.yml', (table) => stringify(inFoundry(table))],
  ])('%s', (name, write) =>
    fc.assert(
      fc.asyncProperty(tables, async (table) => {
        expect(await readFile(utf8(write(table)), name)).toEqual({ kind: 'tables', tables: [table], problems: [] });
      }),
      { seed: 5 },
    ),
  );
});

test('a small file that is huge once unpacked is refused', async () => {
  const { gzipSync: pack } = await import('node:zlib');
  await expect(readFile(pack(Buffer.alloc(65 * MEGABYTE)), 'a.wxx')).rejects.toThrow(
    'once unpacked: the limit is 64 MB',
  );
}, 30_000);

test('a file of another kind is named for what it is', async () => {
  const reading = await readFile(json(TABLE), 'fen.json');
  expect(() => ofKind(reading, 'character')).toThrow('This looks like a table, not a character.');
});

describe('whatever the bytes, a clear refusal or a result that the server accepts', () => {
  async function isRead(bytes, name) {
    const reading = await readFile(bytes, name).catch((error) => {
      if (!(error instanceof FileRefusal)) throw error;
      expect(error.message).toMatch(/^\S.+\.$/s);
    });
    if (reading?.kind === 'tables') COMMANDS['tables.add'].fields.parse({ tables: reading.tables });
    if (reading?.kind === 'character') typedSheet.parse({ ...reading.sheet, name: reading.sheet.name || 'Nameless' });
    if (reading?.kind === 'map')
      COMMANDS['map.replace'].fields.parse({
        atlas: toAtlas(
          reading,
          reading.terrains.map(() => 'moor'),
        ),
      });
    return reading !== undefined;
  }
  /** Refusing everything would be clear too, so at least `least` of the 300 files must be read. */
  async function holds(files, name, least) {
    let read = 0;
    await fc.assert(
      fc.asyncProperty(files, async (bytes) => {
        if (await isRead(bytes, name)) read++;
      }),
      { seed: 5, numRuns: 300 },
    );
    expect(read).toBeGreaterThanOrEqual(least);
  }

  const madeOf = (...pieces) =>
    fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: 'max' }).map((some) => some.join(''));
  const spliced = (text) =>
    fc
      .tuple(fc.nat(text.length), fc.nat(12), fc.string({ maxLength: 4 }))
      .map(([at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut));
  /** The same JSON with a few of its values swapped for any others. */
  const altered = (value) =>
    fc
      .dictionary(fc.nat(80).map(String), fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.integer()), { maxKeys: 6 })
      .map((swaps) => {
        let n = 0;
        return utf8(JSON.stringify(value, (_, part) => (++n in swaps ? swaps[n] : part)));
      });

  const CELLS = [
    '1',
    '2',
    '3-4',
    '00',
    '0',
    '19+',
    '9999',
    '5-Jan',
    '—',
    'Elk',
    'of',
    'd6',
    '2d6',
    'Weight',
    'Region',
    'Forest',
    'Min',
    'Max',
    '',
  ];
  const grids = fc
    .tuple(
      fc.array(fc.array(fc.constantFrom(...CELLS), { maxLength: 4 })),
      fc.constantFrom(',', '\t', ' ', '|'),
      fc.boolean(),
    )
    .map(([rows, mark, ruled]) => rows.map((row, n) => row.join(mark) + (ruled && n === 0 ? '\n|-|' : '')).join('\n'));

  test.each([
    ['any bytes', fc.uint8Array({ maxLength: 200, size: 'max' }), 'a.txt', 0],
    ['cells', grids.map(utf8), 'a.csv', 30],
    [
      'text',
      madeOf(
        ...CELLS,
        '\n',
        '\n',
        '\n\n',
        ' ',
        ' ',
        '. ',
        ',',
        '"',
        '# ',
        '- ',
        '**',
        '|',
        '\n|-|\n',
        '-2',
        '\n  ',
        '\n^a\n',
        '[[',
        ']]',
        '`dice: [[#^a]]`',
        '\n```\n',
        '> ',
        '<table><tr><td>',
      ).map(utf8),
      'a.md',
      30,
    ],
    ['a Foundry table', altered(TABLE), 'a.json', 30],
    ['a Foundry table in YAML', spliced(stringify(TABLE)).map(utf8), 'a.yml', 30],
    ['a Foundry actor', altered(foundryActor()), 'a.json', 30],
    [
      'a Beyond character',
      altered(beyondCharacter({ modifiers: { race: [{ type: 'bonus', subType: 'speed', value: 5 }] } })),
      'a.json',
      30,
    ],
    [
      'Text Mapper',
      madeOf(
        '\n0101 hill',
        '\n-0203 town',
        '\n90.07 x',
        '\n0101-9999',
        '-0304',
        ' road',
        ' "Fen"',
        ' 30',
        '"',
        '\n',
      ).map(utf8),
      'a.txt',
      30,
    ],
    ['Worldographer’s XML', spliced(XML).map(wxx), 'a.wxx', 30],
    [
      'Worldographer’s gzip',
      fc.tuple(fc.nat(wxx(XML).length - 1), fc.nat(255)).map(([at, byte]) => wxx(XML).with(at, byte)),
      'a.wxx',
      1,
    ],
  ])('%s', (_, files, name, least) => holds(files, name, least), 60_000);
});
