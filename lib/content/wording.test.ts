import { icons } from '@iconify-json/game-icons/icons.json';
import { describe, expect, it } from 'vitest';
import { CREATURE_ENTRIES } from './encounters/all';
import { FEATURES } from './features/all';
import { GOOD_TURNS } from './good-turns/all';
import { HAZARDS } from './hazards/all';

const entries = [...HAZARDS, ...GOOD_TURNS, ...FEATURES];

/** What fits the shared screen, a phone and the GM's card. */
const LONGEST = {
  name: 24,
  sign: 90,
  sighting: 130,
  readAloud: 240,
  clue: 150,
  clues: 150,
  doing: 260,
  wayThrough: 260,
  secret: 260,
};

const textsOf = (entry, field) => [entry[field] ?? []].flat();
const repeats = (items) => items.filter((item, place) => items.indexOf(item) !== place);

describe('hazards, good turns and features', () => {
  it('share no id or name with each other or with a creature encounter', () => {
    const ids = entries.map(({ id }) => id);
    expect(repeats([...ids, ...CREATURE_ENTRIES.map(({ id }) => id)])).toEqual([]);
    expect(repeats(entries.map(({ name }) => name))).toEqual([]);
    expect(ids.filter((id) => !/^[a-z]+(-[a-z]+)*$/.test(id))).toEqual([]);
  });

  it('use glyphs that exist', () => {
    expect(entries.map(({ glyph }) => glyph).filter((glyph) => !(glyph in icons))).toEqual([]);
  });

  it('list each habitat once', () => {
    expect(entries.filter(({ habitats }) => repeats(habitats).length > 0).map(({ id }) => id)).toEqual([]);
  });

  it.each(Object.entries(LONGEST))('keep %s within %i characters', (field, longest) => {
    const texts = entries.flatMap((entry) => textsOf(entry, field));
    expect(texts.length).toBeGreaterThan(0);
    expect(texts.filter((text) => text.length === 0 || text.length > longest)).toEqual([]);
  });

  it('have names of at most four words, which neither sign nor sighting gives away', () => {
    expect(entries.map(({ name }) => name).filter((name) => name.split(' ').length > 4)).toEqual([]);
    const telling = entries.filter(({ name, sign, sighting }) =>
      `${sign} ${sighting}`.toLowerCase().includes(name.toLowerCase().replace(/^(the|an?) /, '')),
    );
    expect(telling.map(({ id }) => id)).toEqual([]);
  });

  it('share no sentence', () => {
    const prose = Object.keys(LONGEST).filter((field) => field !== 'name');
    const sentences = entries
      .flatMap((entry) => prose.flatMap((field) => textsOf(entry, field)))
      .flatMap((text) => text.split(/(?<=[.?!]”?) (?=[A-Z“])/));
    expect(repeats(sentences)).toEqual([]);
  });
});
