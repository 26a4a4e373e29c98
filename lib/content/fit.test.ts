import { describe, expect, it } from 'vitest';
import { foeOf } from '@/lib/content/creatures';
import { CREATURE_ENTRIES } from '@/lib/content/encounters/all';
import { fitFoes, fittingEncounters } from '@/lib/content/fit';
import { XP_BUDGETS } from '@/lib/rules/tables/bands';
import { EDITIONS } from '@/lib/rules/tables/characters';
import { LAND_IDS } from '@/lib/rules/tables/terrain';

const byDayIn = (habitat) => ({ habitats: [habitat], night: false });
const xpOf = (foes) => foes.reduce((sum, foe) => sum + foe.xp * foe.count, 0);
const headsOf = (foes) => foes.reduce((sum, foe) => sum + foe.count, 0);
const inWords = (foes) => foes.map((foe) => `${foe.count} ${foe.name}`).join(', ');

const budgetsFor = (travellers) =>
  Object.entries(XP_BUDGETS).flatMap(([band, each]) =>
    each.map((xp, index) => ({ band, level: index + 1, budget: xp * travellers })),
  );

/** Tries every number in turn, so that it shares no arithmetic with the fitting. */
function canFit(entry, edition, budget) {
  const leaderXp = entry.leader ? foeOf(entry.leader, edition, 1).xp : 0;
  for (let count = entry.fewest; count <= entry.most; count++) {
    const xp = leaderXp + count * foeOf(entry.creature, edition, 1).xp;
    if (count + (entry.leader ? 1 : 0) <= 12 && xp * 10 >= budget * 6 && xp <= budget) return true;
  }
  return false;
}

describe('fitFoes', () => {
  const wolves = { ...CREATURE_ENTRIES[0], creature: 'wolf', leader: undefined, fewest: 2, most: 8 };

  it.each([
    [300, '6 wolves'],
    [349, '6 wolves'],
    [50, '2 wolves'],
    [5000, '8 wolves'],
  ])('spends %i XP on %s at 50 XP each, keeping between 2 and 8', (budget, expected) => {
    expect(inWords(fitFoes(wolves, '2014', budget))).toBe(expected);
  });

  it('pays for the leader first and lists it first', () => {
    expect(inWords(fitFoes({ ...wolves, leader: 'werewolf' }, '2014', 900))).toBe('1 werewolf, 4 wolves');
  });

  it('counts the leader among the twelve', () => {
    expect(inWords(fitFoes({ ...wolves, leader: 'werewolf', most: 20 }, '2014', 9000))).toBe('1 werewolf, 11 wolves');
  });
});

describe.each(EDITIONS)('fittingEncounters, %s edition', (edition) => {
  it.each(LAND_IDS)('gives a party of four in %s all that fit: 5 or more to level 10, then 3 or more', (terrain) => {
    for (const { band, level, budget } of budgetsFor(4)) {
      const fits = CREATURE_ENTRIES.filter(
        (entry) => entry.habitats.includes(terrain) && entry.when !== 'night' && canFit(entry, edition, budget),
      );
      const where = `level ${level}, ${band}`;
      expect(fits.length, where).toBeGreaterThanOrEqual(level <= 10 ? 5 : 3);
      expect(
        fittingEncounters(byDayIn(terrain), edition, budget).map(({ entry }) => entry.id),
        where,
      ).toEqual(fits.map(({ id }) => id));
      if (band === 'high')
        expect(
          fits.some((entry) => entry.liesInWait),
          `an ambush at ${where}`,
        ).toBe(true);
    }
  });

  it.each(LAND_IDS)('gives parties of 1 to 10 in %s something within budget and worth the meeting', (terrain) => {
    const faults = [];
    for (let travellers = 1; travellers <= 10; travellers++) {
      for (const { budget } of budgetsFor(travellers)) {
        const found = fittingEncounters(byDayIn(terrain), edition, budget);
        if (found.length === 0) faults.push(`nothing for ${budget} XP`);
        for (const { foes } of found) {
          const share = xpOf(foes) / budget;
          if (share > 1 || share < 0.4 || headsOf(foes) > 12) faults.push(`${inWords(foes)} for ${budget} XP`);
        }
      }
    }
    expect(faults).toEqual([]);
  });

  it('offers the weakest there is when everything is over the budget', () => {
    const found = fittingEncounters(byDayIn('plains'), edition, 10);
    expect(new Set(found.map(({ foes }) => xpOf(foes)))).toEqual(new Set([50]));
  });

  it('offers the three strongest when nothing comes near the budget', () => {
    const strongest = CREATURE_ENTRIES.filter((entry) => entry.habitats.includes('plains') && entry.when !== 'night')
      .map((entry) => xpOf(fitFoes(entry, edition, 1e7)))
      .sort((a, b) => b - a);
    expect(fittingEncounters(byDayIn('plains'), edition, 1e7).map(({ foes }) => xpOf(foes))).toEqual(
      strongest.slice(0, 3),
    );
  });
});
