import { describe, expect, test } from 'vitest';
import { readText } from '../read-text';

const span = ({ from, to }) => (from === to ? from : `${from}..${to}`);
const brief = ({ name, dice, rows }) => `${name} ${dice}: ${rows.map((row) => `${span(row)} ${row.text}`).join('; ')}`;
const grid = (header, ...rows) => [header, header.replace(/[^|]+/g, '-'), ...rows].map((row) => `|${row}|`).join('\n');

/** Each case is a text, its tables, and a piece of each note that it must give. */
const reads = (cases) =>
  test.each(Object.entries(cases))('%s', (_, [text, tables, notes = []]) => {
    const reading = readText(text, 'file.md');
    expect(reading.tables.map(brief)).toEqual(tables);
    expect(reading.problems).toEqual(notes.map((note) => expect.stringContaining(note)));
  });

const FEN = '# Fen\n1. Eel\n2. Hag\n\n';
const FEN_READ = 'Fen 1d2: 1 Eel; 2 Hag';
const MOOR_READ = 'Moor 1d2: 1 Elk; 2 Owl';
const PAIR = grid('d2|Result', '1|Elk', '2|Owl');

describe('nothing is dropped in silence', () =>
  reads({
    'a table of only numbers': [
      `${FEN}# Odds\n${grid('d2|A|B', '1|1-3|4-6', '2|1-2|3-6')}`,
      [FEN_READ],
      ['“Odds” was left out'],
    ],
    'a table that is too long': [
      `${FEN}# Long\n${Array.from({ length: 1001 }, (_, n) => `${n + 1}. Elk`).join('\n')}`,
      [FEN_READ],
      ['too many rows'],
    ],
    'a table for reference': [
      FEN + grid('Pace|Gait', 'Slow|Walk', 'Fast|Trot'),
      [FEN_READ],
      ['“Pace, Gait” was left out'],
    ],
    'bullets beside a numbered list': [`${FEN}# Gear\n- Rope\n- Pole`, [FEN_READ], ['“Gear” was left out']],
    'spaced lines beside a numbered list': [`${FEN}Gear:\n\nRope\n\nPole\n\nLamp`, [FEN_READ], ['“Gear” was left out']],
    'a block of code': [`${FEN}~~~statblock\nhp: 4\n~~~`, [FEN_READ], ['“statblock” block']],
    'bullets with dice': [`${FEN}# Moor (d2)\n- Elk\n- Owl`, [FEN_READ, MOOR_READ]],
    'a table of one column': [FEN + grid('Moor', 'Elk', 'Owl'), [FEN_READ, MOOR_READ]],
    'a list counted d1': [`${FEN}Moor:\n\nd1: Elk\n\nd2: Owl`, [FEN_READ, MOOR_READ]],
    'ranges counted d1': [`${FEN}Moor:\n\nd1-3. Elk\n\nd4. Owl`, [FEN_READ, 'Moor 1d4: 1..3 Elk; 4 Owl']],
    'bullets that a row rolls on': [
      '# Fen\n1. Roll on Moor.\n2. Hag\n\n# Moor\n- Elk\n- Owl',
      ['Fen 1d2: 1 Roll on [[Moor]].; 2 Hag', MOOR_READ],
    ],
    'a list counted in letters': [`${FEN}Moor:\na) Elk\nb) Owl`, [FEN_READ, MOOR_READ]],
    'a list counted in Roman numerals': [`${FEN}## Moor\nI. Elk\nII. Owl`, [FEN_READ, MOOR_READ]],
    'a list counted #1': [`${FEN}## Moor\n#1 Elk\n#2 Owl`, [FEN_READ, MOOR_READ]],
  }));

describe('Markdown as people write it', () =>
  reads({
    'an underlined heading': [`Moor\n====\n${PAIR}\nThen camp.`, [MOOR_READ]],
    'a callout': [`> [!note] Moor\n${PAIR.replace(/^/gm, '> ')}`, [MOOR_READ]],
    'no rule under the header': ['# Moor\n| d2 | Result |\n| 1 | Elk |\n| 2 | Owl |', [MOOR_READ]],
    'a short rule and blank lines': ['# Moor\n|d2|Result|\n|-|\n\n|1|Elk|\n\n|2|Owl|', [MOOR_READ]],
    'a cell past the header': [
      `# Moor\n${grid('d2|Result', '1|Elk|lame', '2|Owl')}`,
      ['Moor 1d2: 1 Elk — lame; 2 Owl'],
    ],
    'an HTML table': ['# Moor\n<table><tr><th>d2<th>Result<tr><td>1<td>Elk<tr><td>2<td>Owl</table>', [MOOR_READ]],
    'CSV in a fence': ['# Moor\n~~~csv\nd2,Result\n1,Elk\n2,Owl\n~~~\nThen camp.', [MOOR_READ]],
    'a comment': ['# Moor\n1. Elk\n<!--\n2. Fox\n-->\n2. Owl', [MOOR_READ]],
    'nested emphasis and entities': [
      '1. ***Elk** &amp; calf*\n2. 1d4*10 by 1d6*5 feet',
      ['File 1d2: 1 Elk & calf; 2 1d4*10 by 1d6*5 feet'],
    ],
    'a list inside a row': ['1. Elk\n   1. lame\n   2. shy\n2. Owl', ['File 1d2: 1 Elk — 1. lame — 2. shy; 2 Owl']],
    'an outline': ['- Fen\n  1. Eel\n  2. Hag\n- Moor\n  1. Elk\n  2. Owl', [FEN_READ, MOOR_READ]],
  }));

describe('names', () =>
  reads({
    'the nearest heading': [`# Wilds\n## Moor\n${PAIR}`, [MOOR_READ]],
    'the nearest heading, under one with dice': ['# Wilds (d2)\n## Moor\n1. Elk\n2. Owl', [MOOR_READ]],
    'a label under a heading': ['# Wilds\nMoor:\n1. Elk\n2. Owl', [MOOR_READ]],
    'the heading over one that says nothing': [`# Moor\nIt is bleak.\n## Encounters\n${PAIR}`, [MOOR_READ]],
    'the same heading twice': [
      `# Fen\n## Night\n${PAIR}\n# Moor\n## Night\n${PAIR}`,
      ['Fen: Night 1d2: 1 Elk; 2 Owl', 'Moor: Night 1d2: 1 Elk; 2 Owl'],
    ],
    'a column': ['d2,Moor\n1,Elk\n2,Owl', [MOOR_READ]],
    'columns under one heading': [
      `# Wilds\n${grid('d2|Fen', '1|Eel', '2|Hag')}\n${grid('d2|Moor', '1|Elk', '2|Owl')}`,
      [FEN_READ, MOOR_READ],
    ],
    'a block id': [`${PAIR}\n\n^moor`, [MOOR_READ]],
    'a title in the header': [grid('Moor| ', 'd2|Result', '1|Elk', '2|Owl'), [MOOR_READ]],
  }));

describe('columns', () =>
  reads({
    seasons: ['d2,Summer,Winter\n1,Eel,Elk\n2,Hag,Owl', ['Summer 1d2: 1 Eel; 2 Hag', 'Winter 1d2: 1 Elk; 2 Owl']],
    'levels, under a blank header': [
      grid(' | | ', 'Roll|1-4|5-8', '1|Eel|Elk', '2|Hag|Owl'),
      ['1-4 1d2: 1 Eel; 2 Hag', '5-8 1d2: 1 Elk; 2 Owl'],
    ],
    'names that we do not know': [
      'd2,Aske,Brough\n1,Eel,Elk\n2,Hag,Owl',
      ['Aske 1d2: 1 Eel; 2 Hag', 'Brough 1d2: 1 Elk; 2 Owl'],
      ['a table each'],
    ],
    'a count for each': [
      'd2,Day,No.,Night,No.\n1,eels,2,elk,1d4\n2,hag,1,owls,3',
      ['Day 1d2: 1 2 eels; 2 1 hag', 'Night 1d2: 1 1d4 elk; 2 3 owls'],
    ],
    'two tables with no header': [
      '1,Eel,1,Elk\n2,Hag,2,Owl',
      ['File 1d2: 1 Eel; 2 Hag', 'File 2 1d2: 1 Elk; 2 Owl'],
      ['no header'],
    ],
    'a thing and its price': [
      'd2,Gem,Price\n1,Jet,5 gp\n2,Opal,9 gp',
      ['Gem 1d2: 1 Jet — 5 gp; 2 Opal — 9 gp'],
      ['joined'],
    ],
    'a different terrain in each row': [
      'Roll,Terrain,Result\n1-8,Fen,Eel\n9,Moor,Elk\n0,Wood,Owl',
      ['File 1d10: 1..8 Eel — Fen; 9 Elk — Moor; 10 Owl — Wood'],
      ['joined'],
    ],
    'a matrix with no header': [
      'Elk;4;\nEel;1-3;1\nOwl;;2-4',
      ['File 1d4: 4 Elk; 1..3 Eel', 'File 2 1d4: 1 Eel; 2..4 Owl'],
      ['no header'],
    ],
    'the same in Markdown': [
      grid('Eel|1-3|1', 'Elk|4|—', 'Owl|—|2-4'),
      ['File 1d4: 1..3 Eel; 4 Elk', 'File 2 1d4: 1 Eel; 2..4 Owl'],
      ['no header'],
    ],
    'Roll20’s commands': [
      '!import-table --Moor --show\n!import-table-item --Moor --Elk --3 --\n!import-table-item --Moor --Owl --1 --',
      ['Moor 1d4: 1..3 Elk; 4 Owl'],
    ],
  }));

describe('numbers with signs', () =>
  reads({
    'Fudge dice, which keep their curve': [
      '4dF,Result\n−4 to −1,Ash\n0,Bog\n+1 to +4,Elm',
      ['File 4d3-8: -4..-1 Ash; 0 Bog; 1..4 Elm'],
    ],
    'dice with a penalty': [grid('1d6-3|Result', '-2--1|Ash', '0-3|Bog'), ['File 1d6-3: -2..-1 Ash; 0..3 Bog']],
    'a list': ['-1 Ash\n0 Bog\n+1 Elm', ['File 1d3-2: -1 Ash; 0 Bog; 1 Elm']],
    'less, more and lists of rolls': [
      grid('d6|Result', '<3|Ash', '3, 4|Bog', '≥5|Elm'),
      ['File 1d6: 1..2 Ash; 3..4 Bog; 5..6 Elm'],
    ],
    'bonuses, which are no rolls': ['+1 Sword\n+2 Shield\n+3 Bow', ['File 1d3: 1 +1 Sword; 2 +2 Shield; 3 +3 Bow']],
  }));

describe('prose', () =>
  reads({
    sentences: [
      '## At dusk\n- We make camp.\n- We eat.',
      ['At dusk 1d2: 1 We make camp.; 2 We eat.'],
      ['looks like prose'],
    ],
    steps: [
      '1. Roll for weather\n2. Choose a pace',
      ['File 1d2: 1 Roll for weather; 2 Choose a pace'],
      ['looks like prose'],
    ],
    'a creature whose die fits its habits': [
      `${FEN}## Troll\n12 HP, 15 STR, club (d2)\n- Greedy\n- Slow`,
      [FEN_READ],
      ['“Troll” was left out'],
    ],
    'a remark with dice': [
      `# Moor\n\n**2d6 by day, 1d8 by night**\n\n${grid('#|Result', '1|Elk', '2|Owl')}`,
      [MOOR_READ],
    ],
    'an attack in bold': [
      `${FEN}## Troll\n**Club (d4)**\n- Greedy\n- Slow\n- Old`,
      [FEN_READ],
      ['“Troll” was left out'],
    ],
    'an attack above a list': [`${FEN}## Troll\n\nClub (d10)\n\n- Greedy\n- Slow`, [FEN_READ], ['was left out']],
  }));

describe('a row that rolls on another table', () => {
  const BIRDS = `\n\n## Waders\n${grid('d2|Day|Night', '1|Heron|Snipe', '2|Egret|Rail')}\n^birds\n\n## Fish\n1. Eel\n2. Pike`;
  const read = (cell) => readText(`## Fen\n${grid('d2|Result', `1|${cell}`, '2|Fog')}\n^main${BIRDS}`);

  test.each([
    ['`dice: [[Fen^birds]]|Night`', '[[Waders: Night]]'],
    ['`dice: 2[[#Fish]]`', '[[Fish]], [[Fish]]'],
    ['![[Fen#Fish]]', '[[Fish]]'],
    ['Roll on the fish table.', 'Roll on the [[Fish]] table.'],
    ['Roll on the d100 loot table', 'Roll on the d100 loot table'],
    ['[Fish](#fish)', '[[Fish]]'],
    ['A dead [[fish]]', 'A dead [[Fish]]'],
    ['[[Fish|A splash]] by [[Places/The mill]]', 'A splash by The mill'],
    ['`dice: 1d4|nodice` eels', '1d4 eels'],
  ])('%s', (cell, text) => {
    const { tables, problems } = read(cell);
    expect([tables[0].rows[0].text, problems]).toEqual([text, []]);
  });

  test.each([
    ['`dice: [[Loot#^main]]`', '[[Loot]]'],
    ['Roll on [[Loot]]', 'Roll on [[Loot]]'],
  ])('%s names a table in another file', (cell, text) => {
    const { tables, problems } = read(cell);
    expect([tables[0].rows[0].text, problems]).toEqual([
      text,
      [expect.stringContaining('“Loot”, which is not in this file')],
    ]);
  });
});
