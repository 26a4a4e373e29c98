import { describe, expect, it } from 'vitest';
import {
  at,
  happened,
  NAVIGATOR,
  playDay,
  rolls,
  SURE_NAVIGATOR,
  tableOn,
  tripAcross,
} from '@/lib/commands/testing/table';

const FORAGER = { name: 'Brann', role: 'forager' };
const stores = { food: 50, water: 12 };
const resultOf = (table, name) => playDay(table).gm.travellers[name].result;

describe('the morning after, a traveller is told', () => {
  it.each([
    [6, 'That is 2 days more for everyone.'],
    [3, 'That is a day more for everyone.'],
    [2, 'That is a day’s food for 2 of you.'],
  ])('how far %i lb of food goes among three', (pounds, sentence) => {
    const table = tripAcross('plains plains plains plains', {
      party: [SURE_NAVIGATOR, FORAGER, { name: 'Pip' }],
      stores,
    });
    expect(resultOf(rolls(table, 'Brann', 30, { food: [pounds] }), 'Brann')).toMatch(
      new RegExp(`^You found ${pounds} lb of food[^.]*\\. ${sentence}$`),
    );
    expect(table.table.results[1]).toMatchObject({ traveller: 'Brann', role: 'Forager', total: 30 });
    expect([table.table.results.length, table.gm.travellers.Pip.result]).toEqual([2, null]);
  });

  it('of a failure as plainly', () => {
    const table = tripAcross('hills hills', { party: [NAVIGATOR, FORAGER], stores });
    playDay(rolls(rolls(table, 'Brann', 1), 'Rhea', 1));
    expect(table.table.results.map(({ words }) => words)).toEqual(['lost the way', 'found nothing']);
  });

  it('what all of the day’s wrong turns cost', () => {
    const table = tripAcross('hills hills hills', { ruleset: 'standard-2014', party: [NAVIGATOR], stores })
      .load(/check\|Rhea\|[01]\|/, 1)
      .load(/check\|Rhea\|2\|/, 20)
      .load(/wrong-turn/, 3);
    expect(resultOf(table, 'Rhea')).toBe('You took a wrong turn. It cost the party 6 hours.');
  });

  it('the same, whether the party held its course or drifted', () => {
    const [held, drifted] = [30, 1].map((total) => {
      const table = tableOn('hills hills hills hills\n@hills hills hills hills\nhills hills hills hills', {
        ruleset: 'expedition',
        party: [NAVIGATOR],
        stores,
      });
      playDay(rolls(table.send('route.set', { via: [at(3, 1)] }).load(/check/, total > 1 ? 20 : 1), 'Rhea', total));
      return [happened(table, 'party.drifted').length > 0, table.gm.travellers.Rhea.result];
    });
    expect([held, drifted]).toEqual([
      [false, 'You led the way.'],
      [true, 'You led the way.'],
    ]);
  });
});

it('shows the table each die as it is rolled, unless it is blind', () => {
  const table = tripAcross('plains', {
    party: [NAVIGATOR, { ...FORAGER, abilities: { wis: 2 } }],
    stores,
    settings: { blindNavigation: true },
  });
  const { Rhea, Brann } = table.load(/check.*\|0$/, 14).send('check.roll-rest').table.roster;
  expect([Rhea.status, Rhea.die, Brann.die]).toEqual(['rolled', null, { face: 14, total: 16 }]);
  expect(playDay(table).table.results.map(({ total }) => total)).toEqual([null, 16]);
});
