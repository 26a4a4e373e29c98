import { expect, it } from 'vitest';
import { reshapeEncounters } from './encounters';

const migrated = (key, value) =>
  reshapeEncounters({ format: 1, records: [{ key, value }], entries: [] }).records[0].value;

it.each([
  [null, false, []],
  ['clue', true, ['clue']],
  ['sighting', true, ['clue', 'sighting']],
  ['name', false, ['name']],
])('an encounter at stage %s, with its clue told: %s, has shown %j', (stage, clueTold, shown) =>
  expect(migrated('day', { events: [], encounter: { stage, clueTold } }).encounter).toEqual({ stage, shown }),
);

it('takes back only the line of a gift whose encounter is still on the card', () => {
  const events = ['The party gained 3 gp.', 'The party gained 6 lb of food.', 'Goodberries were cast.'].map((told) => ({
    type: 'supplies.gained',
    told,
  }));
  const left = (encounter) => migrated('day', { events, encounter }).events;
  expect(left({ boonsGiven: true })).toEqual([events[0], events[2]]);
  expect([left({ boonsGiven: false }), left(null)]).toEqual([events, events]);
});

it('gives an encounter that was put off no picture', () =>
  expect([{ name: 'Geese' }, null].map((postponed) => migrated('party', { postponed }).postponed)).toEqual([
    { name: 'Geese', picture: null },
    null,
  ]));
