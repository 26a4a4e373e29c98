import { icons } from '@iconify-json/game-icons/icons.json';
import { expect, it } from 'vitest';
import { foeOf } from '@/lib/content/creatures';
import { CREATURE_ENTRIES } from '@/lib/content/encounters/all';

const LONGEST = {
  name: 24,
  sign: 90,
  sighting: 130,
  readAloud: 240,
  clue: 150,
  doing: 100,
  wants: 100,
  wayThrough: 170,
};

const idsWhere = (isFaulty) => CREATURE_ENTRIES.filter(isFaulty).map(({ id }) => id);
const repeatsIn = (list) => list.filter((item, index) => list.indexOf(item) !== index);

it('has at least 170 entries, each with its own id and name', () => {
  expect(CREATURE_ENTRIES.length).toBeGreaterThanOrEqual(170);
  expect(repeatsIn(CREATURE_ENTRIES.map(({ id }) => id))).toEqual([]);
  expect(repeatsIn(CREATURE_ENTRIES.map(({ name }) => name))).toEqual([]);
});

it('uses glyphs that exist', () => {
  expect(idsWhere(({ glyph }) => !Object.hasOwn(icons, glyph))).toEqual([]);
});

it.each(Object.entries(LONGEST))('fills in every %s, in at most %i characters', (field, longest) => {
  expect(idsWhere((entry) => entry[field].length === 0 || entry[field].length > longest)).toEqual([]);
});

it('keeps a name to four words', () => {
  expect(idsWhere(({ name }) => name.split(' ').length > 4)).toEqual([]);
});

it('shares no sentence between entries', () => {
  const sentences = CREATURE_ENTRIES.flatMap((entry) => [
    ...new Set(
      Object.keys(LONGEST).flatMap((field) =>
        entry[field]
          .toLowerCase()
          .replace(/[“”]/g, '')
          .split(/(?<=[.?!]) /),
      ),
    ),
  ]);
  expect(repeatsIn(sentences)).toEqual([]);
});

it.each(['sign', 'sighting'])('does not name the creature in a %s', (field) => {
  const namesIt = (entry) =>
    [entry.creature, entry.leader ?? entry.creature]
      .flatMap((id) => [foeOf(id, '2014', 1), foeOf(id, '2014', 2)])
      .some(({ name }) => new RegExp(`\\b${name.split(' ').at(-1)}\\b`, 'i').test(entry[field]));
  expect(idsWhere(namesIt)).toEqual([]);
});

it('is written for one creature or for several, never both, and for no more than twelve', () => {
  expect(idsWhere(({ fewest, most }) => fewest < 1 || fewest > most || (fewest === 1 && most > 1))).toEqual([]);
  expect(idsWhere(({ most, leader }) => most + (leader ? 1 : 0) > 12)).toEqual([]);
});

it('has about a third lie in wait', () => {
  const share = idsWhere(({ liesInWait }) => liesInWait).length / CREATURE_ENTRIES.length;
  expect(share).toBeGreaterThan(0.28);
  expect(share).toBeLessThan(0.4);
});
