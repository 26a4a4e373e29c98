import { describe, expect, it } from 'vitest';
import { EDITIONS } from '@/lib/terms/characters';
import { findCreature } from './bestiary/figures';
import { CREATURE_ENTRIES } from './encounters/all';
import { fitFoes, fittingEncounters } from './fit';
import { OPEN_COUNTRY } from './habitats';

const byDayIn = (habitat) => ({ habitats: [habitat], night: false });
const xpOf = (foes) => foes.reduce((sum, foe) => sum + foe.xp * foe.count, 0);
const headsOf = (foes) => foes.reduce((sum, foe) => sum + foe.count, 0);
const inWords = (foes) => foes.map((foe) => `${foe.count} ${foe.name}`).join(', ');

/** From the SRD: each character's XP budget at levels 1 to 20. */
const BUDGETS = {
  low: [50, 100, 150, 250, 500, 600, 750, 1000, 1300, 1600, 1900, 2200, 2600, 2900, 3300, 3800, 4500, 5000, 5500, 6400],
  moderate: [
    75, 150, 225, 375, 750, 1000, 1300, 1700, 2000, 2300, 2900, 3700, 4200, 4900, 5400, 6100, 7200, 8700, 10700, 13200,
  ],
  high: [
    100, 200, 400, 500, 1100, 1400, 1700, 2100, 2600, 3100, 4100, 4700, 5400, 6200, 7800, 9800, 11700, 14200, 17200,
    22000,
  ],
};

/** From the SRD: the XP of challenge ratings 1 to 24. Below 1, it is that share of 200. */
const XP = [
  200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10000, 11500, 13000, 15000, 18000, 20000, 22000,
  25000, 33000, 41000, 50000, 62000,
];

function worthOf(creature, edition) {
  const [rating, share] = findCreature(creature, edition).challenge.split('/');
  return share ? 200 / share : XP[rating - 1];
}

const budgetsFor = (travellers) =>
  Object.entries(BUDGETS).flatMap(([band, each]) =>
    each.map((xp, index) => ({ band, level: index + 1, budget: xp * travellers })),
  );

/** Tries every number in turn, so that it shares no arithmetic with the fitting. */
function canFit(entry, edition, budget) {
  const leaderXp = entry.leader ? worthOf(entry.leader, edition) : 0;
  for (let count = entry.fewest; count <= entry.most; count++) {
    const xp = leaderXp + count * worthOf(entry.creature, edition);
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
  it.each(OPEN_COUNTRY)(
    'gives a party of four in %s all that fit: 5 or more to level 10, then 3 or more',
    (terrain) => {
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
    },
  );

  it.each(OPEN_COUNTRY)('gives parties of 1 to 10 in %s something within budget and worth the meeting', (terrain) => {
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
});

describe('fittingEncounters, from a few entries', () => {
  const band = (creature, fewest, most, habitat = 'plains') => ({ creature, fewest, most, habitats: [habitat] });
  // In the SRD a bandit is worth 25 XP, a wolf and a goblin 50, an ogre 450, a werewolf 700 and a troll 1,800.
  const entries = [
    band('bandit', 4, 6),
    band('wolf', 2, 8),
    band('goblin', 3, 4),
    band('ogre', 1, 2),
    band('werewolf', 1, 1),
    band('troll', 1, 1, 'swamp'),
  ];

  it.each([
    ['what comes to 60–100% of it', 250, ['6 bandits', '5 wolves', '4 goblins']],
    ['nothing that is just short of 60%', 251, ['5 wolves', '4 goblins']],
    ['what comes to all of it', 700, ['1 ogre', '1 werewolf']],
    ['the weakest, when everything is over it', 60, ['4 bandits', '2 wolves']],
    ['the three strongest of the terrain, when nothing comes near it', 5000, ['2 ogres', '1 werewolf', '8 wolves']],
  ])('offers %s: %i XP', (_, budget, expected) =>
    expect(fittingEncounters(byDayIn('plains'), '2014', budget, entries).map(({ foes }) => inWords(foes))).toEqual(
      expected,
    ),
  );
});
