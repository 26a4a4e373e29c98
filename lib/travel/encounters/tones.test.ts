import { expect, it } from 'vitest';
import { at, SURE_NAVIGATOR, tableOn } from '@/lib/commands/testing/table';
import { CREATURE_ENTRIES } from '@/lib/content/encounters/all';
import { GOOD_TURNS } from '@/lib/content/good-turns/all';
import { OPEN_COUNTRY } from '@/lib/content/habitats';
import { HAZARDS } from '@/lib/content/hazards/all';

const TONE_OF = new Map([...CREATURE_ENTRIES, ...HAZARDS, ...GOOD_TURNS].map(({ id, tone }) => [id, tone]));
const STRAIGHT = { plain: 2, grim: 2, wondrous: 2, wry: 0 };

/** Every encounter that four travellers meet, marching to and fro. */
function metIn(terrain, days, tones?) {
  const party = [SURE_NAVIGATOR, { name: 'Pip' }, { name: 'Ash' }, { name: 'Tam' }].map((own) => ({
    ...own,
    level: 5,
  }));
  const table = tableOn(Array(8).fill(terrain).join(' '), {
    settings: { danger: 100 },
    party,
    stores: { food: 300, water: 20 },
  });
  if (tones) table.send('settings.set', { tones });
  const met = [];
  while (table.trek.day.number <= days) {
    const { party, day } = table.trek;
    if (day.stop?.kind === 'encounter') {
      met.push(day.stop.encounter);
      table.send('encounter.end', { ending: 'passed', hours: 0, awardXp: false, next: 'go-on' });
      continue;
    }
    if (day.phase === 'dawn') table.send('stores.set', { food: 20, water: 20 });
    if (party.route.length === 0) table.send('route.set', { via: [at(party.position.hex === at(0) ? 7 : 0)] });
    table.send('day.resolve');
  }
  return met;
}

it.each(OPEN_COUNTRY)('brings nothing wry, and nothing twice, in sixty days of %s', (terrain) => {
  const met = metIn(terrain, 60, STRAIGHT);
  expect(met.length).toBeGreaterThan(15);
  expect(met.map(({ entryId }) => TONE_OF.get(entryId))).not.toContain('wry');
  expect(new Set(met.map(({ entryId }) => entryId)).size).toBe(met.length);
  expect(new Set(met.map(({ readAloud }) => readAloud)).size).toBe(met.length);
});

it('brings every tone until the GM chooses a mix', () => {
  const tones = metIn('plains', 20).map(({ entryId }) => TONE_OF.get(entryId));
  expect(tones).toEqual(expect.arrayContaining(['plain', 'grim', 'wondrous', 'wry']));
});

it('still has something to meet when every tone is turned off', () => {
  const met = metIn('plains', 5, { plain: 0, grim: 0, wondrous: 0, wry: 0 });
  expect(met.length).toBeGreaterThan(0);
  expect(met.filter(({ entryId }) => TONE_OF.has(entryId))).toEqual([]);
});
