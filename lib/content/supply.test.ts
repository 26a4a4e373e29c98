import { describe, expect, it } from 'vitest';
import { xpBudget } from '@/lib/terms/bands';
import { EDITIONS } from '@/lib/terms/characters';
import { writtenEncounters } from './draw';
import { CREATURE_ENTRIES } from './encounters/all';
import { GOOD_TURNS } from './good-turns/all';
import { OPEN_COUNTRY } from './habitats';
import { HAZARDS } from './hazards/all';
import { DEFAULT_TONES } from '@/lib/terms/tones';

/** From the rules: Journey's 10-mile hexes in a day. Each rolls the d100 once. */
const HEXES_A_DAY = {
  3: ['plains', 'farmland', 'prairie'],
  2: ['coast', 'light-forest', 'medium-forest', 'hills', 'moor', 'desert', 'wasteland', 'desolation', 'tundra'],
  1: ['deep-forest', 'rugged-hills', 'barren-hills', 'mountains', 'high-mountains', 'jungle', 'swamp'],
};

/** From the rules: the faces of the d100 in each band. One hostile result in six is a hazard, unless it is an ambush. */
const GOOD_FACES = { 'slightly-positive': 20, positive: 5, 'very-positive': 4, 'extremely-positive': 1 };
const HAZARD_FACES = (10 + 20 + 15) / 6;
const CREATURE_FACES = [
  { band: 'easy', budget: 'low', faces: (10 * 5) / 6 },
  { band: 'moderate', budget: 'moderate', faces: (20 * 5) / 6 },
  { band: 'difficult', budget: 'high', faces: 5 + (15 * 5) / 6 },
];

const subsetsOf = (items) => items.reduce((sets, item) => [...sets, ...sets.map((set) => [...set, item])], [[]]);

function straightIds(terrain, band, kind, more = {}) {
  const usual = { night: false, onTheMove: true, edition: '2014', budget: 200, recent: [] };
  return writtenEncounters({ ...usual, habitats: [terrain], band, tones: { ...DEFAULT_TONES, wry: 0 }, ...more })
    .filter((drawn) => drawn.kind === kind)
    .map(({ entry }) => entry.id);
}

describe.each(OPEN_COUNTRY)('sixty days’ march in %s, with no wry entries', (terrain) => {
  const rolls = 60 * Object.keys(HEXES_A_DAY).find((hexes) => HEXES_A_DAY[hexes].includes(terrain));
  const expected = (faces) => (rolls * faces) / 100;

  it('has a written good turn and hazard for each one expected', () => {
    for (const [band, faces] of Object.entries(GOOD_FACES))
      expect(straightIds(terrain, band, 'good-turn').length, band).toBeGreaterThanOrEqual(expected(faces));
    const hazards = new Set(CREATURE_FACES.flatMap(({ band }) => straightIds(terrain, band, 'hazard')));
    expect(hazards.size).toBeGreaterThanOrEqual(expected(HAZARD_FACES));
  });

  // An entry can fit several budgets but is met only once, so every set of bands must have enough between them.
  it('has written creatures for each meeting expected, for a party of four of any level', () => {
    const shortfalls = [];
    for (const edition of EDITIONS)
      for (let level = 1; level <= 20; level++) {
        const pools = CREATURE_FACES.map(({ band, budget, faces }) => {
          const ids = straightIds(terrain, band, 'creatures', {
            edition,
            budget: xpBudget(budget, Array(4).fill(level)),
          });
          return { band, faces, ids };
        });
        for (const set of subsetsOf(pools)) {
          const have = new Set(set.flatMap(({ ids }) => ids)).size;
          const need = expected(set.reduce((sum, { faces }) => sum + faces, 0));
          if (have < need)
            shortfalls.push(`${edition} level ${level} ${set.map(({ band }) => band)}: ${have} of ${Math.ceil(need)}`);
        }
      }
    expect(shortfalls).toEqual([]);
  });
});

it.each([
  ['sea', 30],
  ['river', 30],
  ['caverns', 30],
  ['city', 15],
])('gives %s at least %i straight entries of its own, hostile and good', (habitat, least) => {
  const counts = [CREATURE_ENTRIES, HAZARDS, GOOD_TURNS].map(
    (entries) => entries.filter(({ habitats, tone }) => tone !== 'wry' && habitats.join() === habitat).length,
  );
  expect(counts).not.toContain(0);
  expect(counts[0] + counts[1] + counts[2]).toBeGreaterThanOrEqual(least);
});
