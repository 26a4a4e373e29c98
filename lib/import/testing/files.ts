import { gzipSync } from 'fflate';

export const utf8 = (text: string) => new TextEncoder().encode(text);
export const json = (value: unknown) => utf8(JSON.stringify(value));
export const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');

export const foundryTable = (results: object[], more = {}) => ({ name: 'Fen', formula: '1d6', results, ...more });

/** A level 5 ranger: Dexterity +3, Constitution +1, Intelligence -1, Wisdom +2, and proficiency +3. */
export const foundryActor = ({ system = {}, items = [], ...more } = {}) => ({
  name: 'Wren',
  type: 'character',
  system: {
    abilities: {
      str: { value: 10 },
      dex: { value: 16 },
      con: { value: 13 },
      int: { value: 9 },
      wis: { value: 14 },
      cha: { value: 10 },
    },
    skills: { sur: { value: 2 }, nat: { value: 0.5 }, prc: { value: 1 }, per: { value: 2 }, ste: { value: 0 } },
    attributes: { movement: { walk: null }, exhaustion: 2 },
    ...system,
  },
  items: [
    { type: 'class', name: 'Ranger', system: { levels: 3 } },
    { type: 'class', name: 'Rogue', system: { levels: 2 } },
    { type: 'race', name: 'Wood Elf', system: { movement: { walk: 35 } } },
    ...items,
  ],
  ...more,
});

/** A level 5 druid with the same scores. */
export const beyondCharacter = ({ modifiers = {}, ...more } = {}) => ({
  name: 'Moss',
  username: 'an-account-name',
  stats: [10, 16, 13, 9, 14, 10].map((value, n) => ({ id: n + 1, value })),
  classes: [{ level: 5, definition: { name: 'Druid' } }],
  race: { fullName: 'Gnome', weightSpeeds: { normal: { walk: 25 } } },
  modifiers,
  ...more,
});

type Worldographer = { columns: unknown[][]; orientation?: string; more?: string };

/** `columns` holds each column's terrain indexes from the top. */
export const worldographerXml = ({ columns, orientation = 'COLUMNS', more = '' }: Worldographer) =>
  [
    "<?xml version='1.1' encoding='utf-16'?>",
    `<map type="WORLD" hexOrientation="${orientation}">`,
    '<terrainmap>Blank\t1\tClassic/Flat Swamp\t0\tClassic/Hills Grassy\t2\tClassic/Water Sea\t3</terrainmap>',
    `<tiles viewLevel="WORLD" tilesWide="${columns.length}" tilesHigh="${columns[0]?.length}">`,
    ...columns.map((column) => `<tilerow>\n${column.map((index) => `${index}\t1\t0\t0\t0\tZ\n`).join('')}</tilerow>`),
    '</tiles>',
    more,
    '</map>',
  ].join('\n');

export const wxx = (xml: string) => gzipSync(utf16(xml).swap16());
