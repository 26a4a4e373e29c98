import { expect, test } from 'vitest';
import { at, SURE_NAVIGATOR, tableOn } from '@/lib/commands/testing/table';

const CAMEL = { name: 'Camel', gait: 'camel', speed: 50, capacity: 480, load: 0, feed: 10, water: 4, away: false };

const settingOut = (picture, sight = 1) =>
  tableOn(picture, {
    ruleset: 'expedition',
    settings: { sight },
    party: [SURE_NAVIGATOR],
    stores: { water: 10, feed: 30 },
  })
    .send('animal.add', { animal: CAMEL, price: 0 })
    .send('route.set', { via: [at(1)] });

const daysOf = ({ table: { supplies } }) => [supplies.waterDays, supplies.feedDays];

// In dry land a traveller and a camel take 1 + 4 gallons a day, and 10 lb of feed.
test('the days of supply are counted for the land that the party is about to cross', () => {
  expect(daysOf(settingOut('jungle desert'))).toEqual([2, 3]);
  expect(daysOf(settingOut('desert jungle'))).toEqual([10, null]);
});

test('they are counted for the land underfoot on a Camp day, or where the map ahead is blank', () => {
  expect(daysOf(settingOut('desert jungle').send('day.plan', { mode: 'camp' }))).toEqual([2, 3]);
  expect(daysOf(settingOut('jungle desert', 0))).toEqual([10, null]);
});
