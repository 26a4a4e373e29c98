import { describe, expect, it } from 'vitest';
import { at, SURE_NAVIGATOR, tableOn } from '@/lib/commands/testing/table';
import { CREATURE_ENTRIES } from './encounters/all';
import { FEATURES } from './features/all';
import { GOOD_TURNS } from './good-turns/all';
import { canBeMet, habitatsOf } from './habitats';
import { HAZARDS } from './hazards/all';

const entries = [...CREATURE_ENTRIES, ...HAZARDS, ...GOOD_TURNS, ...FEATURES];
const shown = ({ sign, sighting, readAloud }) => `${sign} ${sighting} ${readAloud}`;
const idsWhere = (isFaulty) => entries.filter(isFaulty).map(({ id }) => id);

it('puts the party in its terrain, and on any road or river there, but on open water only at sea', () => {
  expect(habitatsOf('coast', { road: false, river: false })).toEqual(['coast']);
  expect(habitatsOf('hills', { road: true, river: true })).toEqual(['hills', 'road', 'river']);
  expect(habitatsOf('water', { road: true, river: true })).toEqual(['sea']);
});

it.each([
  ['day', false, true],
  ['day', true, false],
  ['night', false, false],
  ['night', true, true],
  ['any', false, true],
  ['any', true, true],
])('meets an entry for %s when night is %s: %s', (when, night, met) => {
  expect(canBeMet({ habitats: ['moor'], when }, { habitats: ['moor', 'road'], night })).toBe(met);
  expect(canBeMet({ habitats: ['sea'], when }, { habitats: ['moor', 'road'], night })).toBe(false);
});

describe('the words of an entry', () => {
  it.each([
    ['sea', /\b(the ground|underfoot|grass|trees?|bush(es)?|turf|footprints|beach|shallows)\b/i],
    ['caverns', /\b(the sky|the sun|horizon|skyline|clouds?|grass|the rain)\b/i],
  ])('for %s speak of nothing that is not there', (habitat, absent) => {
    expect(idsWhere((entry) => entry.habitats.includes(habitat) && absent.test(shown(entry)))).toEqual([]);
  });

  it('speak of daylight only by day, and of the party’s camp only by night', () => {
    const sunlit = /\b(the sun|sunlight|sunshine|noon)\b/i;
    const camped = /\b(your (camp|fire|tents?|blankets)|firelight|moonlight)\b/i;
    expect(idsWhere((entry) => entry.when && entry.when !== 'day' && sunlit.test(shown(entry)))).toEqual([]);
    expect(idsWhere((entry) => entry.when !== 'night' && camped.test(shown(entry)))).toEqual([]);
  });
});

describe('at the table', () => {
  const party = [{ ...SURE_NAVIGATOR, level: 5 }, ...['Pip', 'Ines', 'Dov'].map((name) => ({ name, level: 5 }))];

  /** The written entries that come up as the GM rerolls the card. */
  function rerolled(table) {
    const ids = Array.from({ length: 40 }, () => table.send('encounter.reroll').gm.encounter.entryId);
    const drawn = entries.filter(({ id }) => ids.includes(id));
    expect(drawn.length).toBeGreaterThan(3);
    return drawn;
  }

  it('draws only the sea’s entries on open water', () => {
    const table = tableOn('@water coast', { party }).send('encounter.call');
    expect(table.trek.party.position.hex).toBe(at(0));
    expect(rerolled(table).filter(({ habitats }) => !habitats.includes('sea'))).toEqual([]);
  });

  it('draws nothing in the night that needs the day', () => {
    const table = tableOn('@plains', { party, settings: { danger: 100, restlessNights: true } });
    table
      .load(/restless/, 1)
      .load(/night\|d100/, 30)
      .send('day.plan', { mode: 'camp' });
    while (!table.gm.encounter) table.send('day.resolve');
    expect(table.gm.encounter.occasion).toBe('night');
    expect(rerolled(table).filter(({ when }) => when !== 'night' && when !== 'any')).toEqual([]);
  });
});
