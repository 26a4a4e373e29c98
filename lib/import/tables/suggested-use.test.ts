import { expect, it } from 'vitest';
import { suggestedUses } from './suggested-use';

const REGIONS = new Map([
  [1, 'The Black Forest'],
  [2, 'Wold'],
]);
const table = (name, text = 'A crow') => ({ name, dice: '1d1', rows: [{ from: 1, to: 1, text }] });

it.each([
  ['Forest Encounters (levels 1–4)', { terrains: ['light-forest', 'medium-forest', 'deep-forest'] }],
  ['Deep forest', { terrains: ['deep-forest'] }],
  ['Black Forest by night', { regions: [1], when: 'night' }],
  ['Fen: Day', { terrains: ['swamp'], when: 'day' }],
  ['Open water', { terrains: ['water'] }],
  ['Roads of the Wold', { regions: [2], along: ['road'] }],
  ['Jungle rivers', { terrains: ['jungle'], along: ['river'] }],
  ['Desert landmarks', { terrains: ['desert'], for: 'features' }],
])('“%s” is offered for the place that it names', (name, use) =>
  expect(suggestedUses([table(name)], REGIONS)).toEqual([
    { for: 'encounters', terrains: [], regions: [], mode: 'instead', ...use },
  ]),
);

it.each(['Madness', 'Swamp weather', 'Seasons', 'Woldings'])('“%s” is offered for nowhere', (name) =>
  expect(suggestedUses([table(name)], REGIONS)).toEqual([null]),
);

it('a table that another rolls on is not offered', () =>
  expect(suggestedUses([table('Moor', '[[Moor beasts]]'), table('Moor beasts')], REGIONS)[1]).toBeNull());
