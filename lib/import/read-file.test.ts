import fc from 'fast-check';
import { gzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { sheet } from '@/lib/protocol/commands/party';
import { WORLD_COMMANDS } from '@/lib/protocol/commands/world';
import { toAtlas } from './maps/to-atlas';
import { ofKind, readFile } from './read-file';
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
  async function check(bytes, name) {
    const reading = await readFile(bytes, name).catch((error) => {
      if (!(error instanceof FileRefusal)) throw error;
      expect(error.message).toMatch(/^\S.+\.$/s);
    });
    if (reading?.kind === 'tables') WORLD_COMMANDS['tables.add'].parse({ tables: reading.tables });
    if (reading?.kind === 'character') sheet.parse({ ...reading.sheet, name: reading.sheet.name || 'Nameless' });
    if (reading?.kind === 'map')
      WORLD_COMMANDS['map.replace'].parse({
        atlas: toAtlas(
          reading,
          reading.terrains.map(() => 'moor'),
        ),
      });
  }
  const holds = (files, name) =>
    fc.assert(
      fc.asyncProperty(files, (bytes) => check(bytes, name)),
      { seed: 5, numRuns: 300 },
    );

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
    ['any bytes', fc.uint8Array({ maxLength: 200, size: 'max' }), 'a.txt'],
    ['cells', grids.map(utf8), 'a.csv'],
    [
      'text',
      madeOf(...CELLS, '\n', '\n', '\n\n', ' ', ' ', '. ', ',', '"', '# ', '- ', '**', '|', '\n|-|\n').map(utf8),
      'a.md',
    ],
    ['a Foundry table', altered(TABLE), 'a.json'],
    ['a Foundry actor', altered(foundryActor()), 'a.json'],
    [
      'a Beyond character',
      altered(beyondCharacter({ modifiers: { race: [{ type: 'bonus', subType: 'speed', value: 5 }] } })),
      'a.json',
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
    ],
    ['Worldographer’s XML', spliced(XML).map(wxx), 'a.wxx'],
    [
      'Worldographer’s gzip',
      fc.tuple(fc.nat(wxx(XML).length - 1), fc.nat(255)).map(([at, byte]) => wxx(XML).with(at, byte)),
      'a.wxx',
    ],
  ])('%s', (_, files, name) => holds(files, name), 60_000);
});
