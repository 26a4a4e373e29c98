import { describe, expect, test } from 'vitest';
import { readFile } from '../read-file';
import { readText } from '../read-text';
import { utf16, utf8 } from '../testing/files';

const brief = (table) => [table.dice, ...table.rows.map(({ from, to, text }) => `${from}-${to} ${text}`)];
const tablesIn = (text) => readText(text).tables.map(brief);
const namesIn = (text) => readText(text).tables.map((table) => table.name);

test('a title in small letters still names its table', () => {
  expect(namesIn('d4 moor encounters\n1-3 Wolves\n4 A barrow')).toEqual(['moor encounters']);
  expect(namesIn('moor\n1-3 wolves\n4 a barrow\n\nfen\n1-2 leeches\n3-4 a hag')).toEqual(['moor', 'fen']);
});

describe('one table, however it was saved', () => {
  const CLEAN = ['1d8', '1-2 2d4 wolves', '3-4 Bandits, hungry', '5-5 Café owner’s mule', '6-8 Old bear'];
  const CSV = 'd8,Encounter\n1-2,2d4 wolves\n3-4,"Bandits, hungry"\n5,Café owner’s mule\n6-8,Old bear\n';
  const rows = [
    ['1-2', '2d4 wolves'],
    ['3-4', 'Bandits, hungry'],
    ['5', 'Café owner’s mule'],
    ['6-8', 'Old bear'],
  ];
  const lines = (write) => rows.map(([roll, text]) => write(roll, text)).join('\n');

  test.each(
    Object.entries({
      CSV: CSV,
      'a byte-order mark and CRLF': `\ufeff${CSV.replaceAll('\n', '\r\n')}`,
      'old Mac line ends': CSV.replaceAll('\n', '\r'),
      semicolons: `D8;ENCOUNTER\n${lines((roll, text) => `${roll};${text}`)}`,
      'a separator line': `sep=;\nRoll;Result\n${lines((roll, text) => `${roll};${text};`)}\n;;\n;;`,
      tabs: lines((roll, text) => `${roll}\t${text}`),
      pipes: lines((roll, text) => `${roll}|${text}`),
      'a title and empty rows': `Moor,\n,\n${CSV.replace('\n5', '\n,\n\n5')}`,
      'export details': `Exported by,Sam\nRows,4\nDate,2024-03-09\n\n${CSV}`,
      'spaces after commas': `d8, Encounter\n${lines((roll, text) => `${roll}, "${text}"`)}`,
      'an unquoted comma': CSV.replaceAll('"', ''),
      'columns the other way round': `Encounter,d8\n${lines((roll, text) => `"${text}",${roll}`)}`,
      'columns of from and to': `Min;Max;Result\n${lines((roll, text) => `${roll[0]};${roll.at(-1)};${text}`)}`,
      'from and to with no header': lines((roll, text) => `${roll[0]};${roll.at(-1)};${text}`),
      'accents apart from their letters': CSV.normalize('NFD'),
      'a code fence': `\`\`\`csv\n${CSV}\`\`\``,
      'plain lines': lines((roll, text) => `${roll} ${text}`),
      'no space before a capital': lines((roll, text) => `${roll}${/^\d/.test(text) ? ' ' : ''}${text}`),
      'full-width numbers': lines(
        (roll, text) => `${roll.replace(/./g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0))} ${text}`,
      ),
      'en dashes and no-break spaces': lines((roll, text) => `${roll.replace('-', ' – ')}\u00a0${text}`),
      'figure dashes and colons': lines((roll, text) => `0${roll.replace('-', '\u20120')}: ${text}`),
      'double spacing': lines((roll, text) => `${roll}. ${text}\n`),
      'each range on a line of its own': `d8\nEncounter\n${lines((roll, text) => `${roll}\n${text}`)}`,
      bullets: lines((roll, text) => `- **${roll}** ${text}`),
      Markdown: `| d8 | Encounter |\n|:-:|---|\n${lines((roll, text) => `| ${roll} | *${text}* |`)}\n| | |`,
      'Markdown with no outer pipes': `d8 | Encounter\n--- | ---\n${lines((roll, text) => `${roll} | ${text}`)}`,
      'two halves side by side':
        'd8;Result;d8;Result\n1-2;2d4 wolves;5;Café owner’s mule\n3-4;Bandits, hungry;6-8;Old bear',
    }),
  )('%s', async (_, text) => {
    const { tables, problems } = await readFile(utf8(text), 'moor.csv');
    expect(tables.map(brief)).toEqual([CLEAN]);
    expect(problems).toEqual([]);
  });

  test.each([
    ['Windows-1252', Buffer.from(CSV.replace('’', '\x92').replace('6-8', '6\x968'), 'latin1')],
    ['UTF-16', utf16(CSV)],
  ])('in %s, as Excel saves it', async (_, bytes) => {
    expect((await readFile(bytes, 'moor.csv')).tables.map(brief)).toEqual([CLEAN]);
  });

  test('with a column that is no part of it, which is named', () => {
    const { tables, problems } = readText(`d8;Encounter;Page\n${lines((roll, text) => `${roll};${text};12`)}`);
    expect(tables.map(brief)).toEqual([CLEAN]);
    expect(problems).toEqual(['The column “Page” was left out.']);
  });
});

describe('numbers', () => {
  test.each([
    ['01-95 Rain\n96-00 Hail', ['1d100', '1-95 Rain', '96-100 Hail']],
    ['1-99 Rain\n00 Hail', ['1d100', '1-99 Rain', '100-100 Hail']],
    ['1-99 Rain\n0 Hail', ['1d100', '1-99 Rain', '100-100 Hail']],
    ['1-9 Rain\n0 Hail', ['1d10', '1-9 Rain', '10-10 Hail']],
    ['d100 Sky\n00-49 Rain\n50-99 Hail', ['1d100-1', '0-49 Rain', '50-99 Hail']],
    ['0 Rain\n1 Hail\n2 Fog\n3 Sun', ['1d4-1', '0-0 Rain', '1-1 Hail', '2-2 Fog', '3-3 Sun']],
    ['2 Rain\n3-11 Hail\n12 Fog', ['2d6', '2-2 Rain', '3-11 Hail', '12-12 Fog']],
    ['d12 + d8;Result\n2-10;Rain\n11-20;Hail', ['1d12+1d8', '2-10 Rain', '11-20 Hail']],
    ['d20 Sky\n5 or less Rain\n6 to 17 Fog\n18+ Hail', ['1d20', '1-5 Rain', '6-17 Fog', '18-20 Hail']],
    ['3 Rain\n2 Hail\n1 Fog', ['1d3', '3-3 Rain', '2-2 Hail', '1-1 Fog']],
    ['1. Rain\n1. Hail\n1. Fog', ['1d3', '1-1 Rain', '2-2 Hail', '3-3 Fog']],
    ['1-3 Rain\n3-4 Hail\n6 Fog', ['1d6', '1-3 Rain', '3-4 Hail', '6-6 Fog']],
    ['1 Rain\n2 Hail\n2 Fog\n3 Sun', ['1d3', '1-1 Rain', '2-2 Hail', '2-2 Fog', '3-3 Sun']],
    ['1 Rain\n3 Hail\n6 Fog', ['1d6', '1-1 Rain', '3-3 Hail', '6-6 Fog']],
    ['1 - 3 elk\n2 - Owl\n3 - 2 bears', ['1d3', '1-1 3 elk', '2-2 Owl', '3-3 2 bears']],
    ['1 - 3 elk\n4 - 6 owls', ['1d6', '1-3 elk', '4-6 owls']],
    ['Result;Weight\nElk;0,5\nOwl;1.50', ['1d20', '1-5 Elk', '6-20 Owl']],
    ['1 rain\n2 hail\n4 fog', ['1d4', '1-1 rain', '2-2 hail', '4-4 fog']],
    ['1 d2 bears\n2 1d4-3 ogres\n3 3 elk', ['1d3', '1-1 d2 bears', '2-2 1d4-3 ogres', '3-3 3 elk']],
  ])('%j', (text, table) => expect(tablesIn(text)).toEqual([table]));

  test.each(['5-Jan', 'Jan-05', '01. Mai', '1/5/2024', '01.05.2024', '2024-01-05 00:00:00', '45296'])(
    'the date %s was the range 1-5',
    (date) => {
      const { tables, problems } = readText(`Roll;Result\n${date};Rain\n6;Hail`);
      expect(tables.map(brief)).toEqual([['1d6', '1-5 Rain', '6-6 Hail']]);
      expect(problems).toEqual([expect.stringContaining(`into the date “${date}”`)]);
    },
  );

  test.each(['Jan-50', '1/1/1950'])('the date %s was the range 1-50', (date) =>
    expect(tablesIn(`${date},Rain\n51-100,Hail`)).toEqual([['1d100', '1-50 Rain', '51-100 Hail']]),
  );

  test('a row without a readable number is named, not dropped in silence', () => {
    const { tables, problems } = readText('d4,Result\n1,Rain\n2?,Hail\n,Fog\n4,Sun');
    expect(tables.map(brief)).toEqual([['1d4', '1-1 Rain', '4-4 Sun']]);
    expect(problems).toEqual([expect.stringContaining('Hail'), expect.stringContaining('Fog')]);
  });
});

describe('text pasted from a book', () => {
  test('rows wrap, even onto a line that starts with a number', () => {
    const text = `d6 Encounter
1 A caravan led by
Mother Ash, guarded by
2 tired ogres.
2-3 A pit some
30 feet deep, holding
2d4 snakes.
4-5 A band of
12 Ravagers.
6 A crow circling
60 feet up.

The next chapter begins here.`;
    expect(tablesIn(text)).toEqual([
      [
        '1d6',
        '1-1 A caravan led by Mother Ash, guarded by 2 tired ogres.',
        '2-3 A pit some 30 feet deep, holding 2d4 snakes.',
        '4-5 A band of 12 Ravagers.',
        '6-6 A crow circling 60 feet up.',
      ],
    ]);
  });

  test('text under its range may start with a count', () =>
    expect(tablesIn('1\n2 ogres\n2\n3 elk\n3-4\n1 bear')).toEqual([['1d4', '1-1 2 ogres', '2-2 3 elk', '3-4 1 bear']]));

  test('a header repeated on the next page is not part of a row', () =>
    expect(tablesIn('d4 Encounter\n1 Elk\n2 Boar\nd4 Encounter\n3 Owl\n4 Fox')).toEqual([
      ['1d4', '1-1 Elk', '2-2 Boar', '3-3 Owl', '4-4 Fox'],
    ]));

  test('tables that follow one another keep their own names and dice', () => {
    const text =
      'Forest Encounters\nd4 Encounter\n1-2 Elk\n3-4 Boar\nHill Encounters\n2d4 Encounter\n2-5 Goat\n6-8 Giant';
    expect(namesIn(text)).toEqual(['Forest Encounters', 'Hill Encounters']);
    expect(tablesIn(text)).toEqual([
      ['1d4', '1-2 Elk', '3-4 Boar'],
      ['2d4', '2-5 Goat', '6-8 Giant'],
    ]);
  });

  test('speech after a tab is not a quoted cell', () =>
    expect(tablesIn('1\t"Halt!" cries a guard\n2\tElk')).toEqual([['1d2', '1-1 "Halt!" cries a guard', '2-2 Elk']]));
});

describe('lists without numbers', () => {
  test.each([
    ['Elk\nBoar, angry\n\nOwl', ['1d3', '1-1 Elk', '2-2 Boar, angry', '3-3 Owl']],
    ['3 goblins\n7 wolves\n2 elk', ['1d3', '1-1 3 goblins', '2-2 7 wolves', '3-3 2 elk']],
    ['Elk\n2 ogres\n3 owls\nFox\nEel', ['1d5', '1-1 Elk', '2-2 2 ogres', '3-3 3 owls', '4-4 Fox', '5-5 Eel']],
    ['2d4 wolves\nElk\nOwl', ['1d3', '1-1 2d4 wolves', '2-2 Elk', '3-3 Owl']],
    ['d4 Beasts\nElk\nOwl', ['1d4', '1-1 Elk', '2-2 Owl']],
    ['Elk, hungry\nBears, 2\nOwl', ['1d3', '1-1 Elk, hungry', '2-2 Bears, 2', '3-3 Owl']],
    ['Encounter\nElk\n"Boar, angry"', ['1d2', '1-1 Elk', '2-2 Boar, angry']],
    ['# Woods (2d2)\nSome prose.\n\n- Elk\n- Boar\n- Owl', ['2d2', '2-2 Elk', '3-3 Boar', '4-4 Owl']],
    ['Name,Description\nElk,Grazing\nOwl,Asleep', ['1d2', '1-1 Elk — Grazing', '2-2 Owl — Asleep']],
  ])('%j', (text, table) => expect(tablesIn(text)).toEqual([table]));
});

describe('several tables in one sheet', () => {
  const BOTH = [
    ['1d4', '1-3 Elk', '4-4 Owl'],
    ['1d4', '1-1 Owl', '2-4 Goat'],
  ];

  test.each(
    Object.entries({
      'a range column for each terrain': 'Monster,Forest,Hills\nElk,1-3,—\nOwl,4,1\nGoat,—,2-4',
      'the same in Markdown': '|Beast|Forest|Hills|\n|-|-|-|\n|Elk|1–3|—|\n|Owl|4|1|\n|Goat||2–4|',
      'the same with only spaces': 'Monster Forest Hills\nElk 1-3 —\nOwl 4 1\nGoat — 2-4',
      'region, weight and result': 'Region,Weight,Result\nForest,3,Elk\nHills,1,Owl\nforest,1,Owl\nHills,3,Goat',
      'the same with no header': 'Forest,3,Elk\nForest,1,Owl\nHills,1,Owl\nHills,3,Goat',
      'a region written once': 'Terrain,d4,Result\nForest,1-3,Elk\n,4,Owl\nHills,1,Owl\n,2-4,Goat',
      'one under the other': 'Forest,\nd4,Result\n1-3,Elk\n4,Owl\n,\nHills,\nd4,Result\n1,Owl\n2-4,Goat',
      'side by side': 'd4,Forest,,d4,Hills\n1-3,Elk,,1,Owl\n4,Owl,,2-4,Goat',
    }),
  )('%s', (_, text) => {
    expect(tablesIn(text)).toEqual(BOTH);
    expect(namesIn(text)).toEqual(['Forest', 'Hills']);
  });

  test('a result column for each terrain', () =>
    expect(tablesIn('d2,Forest,Hills\n1,Elk,Goat\n2,Owl,Ram')).toEqual([
      ['1d2', '1-1 Elk', '2-2 Owl'],
      ['1d2', '1-1 Goat', '2-2 Ram'],
    ]));

  test('a count and a description join the result', () =>
    expect(tablesIn('d2,Creature,Number,Description\n1,wolves,2d4,Hunting\n2,elk,3,')).toEqual([
      ['1d2', '1-1 2d4 wolves — Hunting', '2-2 3 elk'],
    ]));
});

test('Markdown notes give their tables and nothing else', () => {
  const text = `---
tags: moor
---
# The moor

Roll once a day. It takes 1d10 minutes.

- A note
- Another note

**Table: Omens**

| d4 | Effect (lasts 1d10 hours) |
|----|----|
| 1-3 | [Crows](https://example.org) \\| ravens |
| 4 | [[Mill\\|The mill]] burns for [[1d4]] days |

## 1d2 Moods

\`dice: [[Moor#^moods]]\`

1. Glum
2. <b>Merry</b>

^moods`;
  expect(namesIn(text)).toEqual(['Omens', 'Moods']);
  expect(tablesIn(text)).toEqual([
    ['1d4', '1-3 Crows | ravens', '4-4 The mill burns for [[1d4]] days'],
    ['1d2', '1-1 Glum', '2-2 <b>Merry</b>'],
  ]);
});

test.each([
  ['d4,Result\n1,Elk\n2,"Boar, an', /never closed.*cut short/],
  ['d4,Result\n1-2,\n3-4,', /No table was found/],
  ['d4,Result\n', /No table was found/],
  ['d4\n1-2\n3-4', /No table was found/],
  ['# Notes\n\nOnly prose.\n\nMore prose.', /No table was found/],
  [Array.from({ length: 1001 }, (_, n) => `${n + 1},Elk`).join('\n'), /too many rows: the limit is 1,000/],
  ['# Moor\n1. Elk\n2. Owl\n'.repeat(201), /too many tables/],
])('refusal %#', (text, cause) => expect(() => readText(text)).toThrow(cause));
