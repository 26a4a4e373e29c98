import { describe, expect, it } from 'vitest';
import {
  happened,
  NAVIGATOR,
  playDay,
  player,
  SURE_NAVIGATOR,
  trained,
  tripAcross,
} from '@/lib/commands/testing/table';
import { seededRandom } from '@/lib/dice/random';
import { face } from '@/lib/input/fields';
import { Refused } from '@/lib/input/refusals';

const PLAINS = Array(9).fill('plains').join(' ');
const foraging = () => tripAcross(PLAINS, { party: [SURE_NAVIGATOR, { name: 'Dov', role: 'forager' }] });
const typed = (table, traveller, face) => table.send('check.roll', { traveller, faces: [face] });
const face = (table, id = 'Dov') => table.trek.rolls[id].faces[0];

describe('a die shows one face', () => {
  it('after it is corrected at a stop and the day is undone', async () => {
    const table = typed(typed(foraging(), 'Dov', 4).send('day.resolve', { until: 1 }), 'Dov', 14);
    await table.undo('day');
    expect([face(table), face(table.send('day.plan', { extraHours: 1 }))]).toEqual([14, 14]);
  });

  it('after it is rerolled at a stop and the day is undone', async () => {
    const table = foraging()
      .load(/Dov\|0\|0/, 4)
      .load(/Dov\|0\|1/, 17);
    table.send('day.resolve', { until: 1 }).send('check.reopen', { traveller: 'Dov', reroll: true });
    await table.undo('day');
    expect(face(table.send('check.roll-rest'))).toBe(17);
  });

  it('after it is reopened', () => {
    const table = typed(foraging().load(/Dov/, 7), 'Dov', 16).send('check.reopen', { traveller: 'Dov' });
    expect(face(table.send('check.roll', { traveller: 'Dov' }))).toBe(16);
  });

  it('when it was typed for a later hex, and can be corrected at dawn', async () => {
    const table = tripAcross(PLAINS, { ruleset: 'expedition', party: [NAVIGATOR] });
    table.send('seat.claim', { traveller: 'Rhea' }, player('phone'));
    await typed(typed(table, 'Rhea', 15).send('day.resolve'), 'Rhea', 19).undo('day');
    const waiting = table.gm.realDice.filter((die) => die.waiting);
    expect(waiting).toMatchObject([{ name: 'Rhea’s navigation check 2', shows: [19] }]);
    playDay(table.send('check.correct-dice', { subject: waiting[0].subject, shows: [13] }));
    expect(table.trek.yesterday.rolls.map(({ total }) => total)).toEqual([15, 13]);
  });

  it('and gains nothing from being corrected on the day of getting lost', () => {
    const table = typed(tripAcross('hills hills', { party: [NAVIGATOR] }), 'Rhea', 2).send('day.resolve', { until: 1 });
    expect(typed(table, 'Rhea', 3).trek.rolls.Rhea.total).toBe(3);
  });
});

it('a ranger’s proficiency counts twice in favoured terrain, and only there', () => {
  const ranger = { name: 'Dov', role: 'forager', skills: { survival: trained() }, favouredTerrains: ['hills'] };
  const found = (terrain) => {
    const table = tripAcross(`${terrain} ${terrain} ${terrain}`, { party: [SURE_NAVIGATOR, ranger] });
    table.send('check.roll', { traveller: 'Dov', faces: [11], yields: { food: [3] } });
    return happened(playDay(table), 'food.foraged')[0].found?.pounds ?? 0;
  };
  // Both terrains forage at DC 15. The total is 11 + 2, or 11 + 4 with twice the food.
  expect([found('moor'), found('hills')]).toEqual([0, 6]);
});

it.each([1, 2, 3, 4, 5, 6])('whatever is done to the dice, a day falls the same twice, from seed %i', async (seed) => {
  const random = seededRandom(seed);
  const upTo = (most) => 1 + Math.floor(random() * most);
  const oneOf = (items) => items[upTo(items.length) - 1];
  const party = [NAVIGATOR, { name: 'Dov', role: 'forager' }, { name: 'Pip', role: seed % 2 ? 'scout' : 'tracker' }];
  const settings = { danger: 100, gmRollsD100: seed > 3 };
  const table = tripAcross(`${PLAINS} ${PLAINS} ${PLAINS}`, {
    ruleset: seed % 2 ? 'journey' : 'expedition',
    party,
    settings,
  });
  table.send('seat.claim', { traveller: 'Rhea' }, player('phone'));
  const meddlings = [
    () => typed(table, oneOf(party).name, upTo(20)),
    () => table.send('check.roll', { traveller: oneOf(party).name, total: upTo(25) }),
    () => table.send('check.roll', { traveller: oneOf(party).name }),
    () => table.send('check.reopen', { traveller: oneOf(party).name, reroll: random() < 0.5 }),
    () => table.send('check.correct-dice', { subject: oneOf(table.gm.realDice)?.subject ?? '', shows: [upTo(20)] }),
    () => table.send('encounter.d100', { face: upTo(100) }),
    () => table.send(table.gm.encounter ? 'encounter.drop' : 'day.resolve'),
    () => table.redo(),
    () =>
      table.gm.history.undo.label !== 'Set the route' && table.gm.history.day?.number !== number - 1 && table.undo(),
  ];
  let number;
  for (let days = 0; days < 6; days++) {
    number = table.send('stores.set', { food: 40, water: 20 }).trek.day.number;
    for (let tries = 0; tries < 25 && table.trek.day.number === number; tries++) {
      await Promise.resolve()
        .then(oneOf(meddlings))
        .catch((error) => expect(error).toBeInstanceOf(Refused));
    }
    if (table.trek.day.number === number) playDay(table);

    await table.undo('day');
    const shown = table.gm.realDice.map(({ shows }) => shows[0]);
    const first = playDay(table).trek.yesterday;
    const used = first.rolls.filter((roll) => roll.typed).map(({ faces, total }) => faces[0] ?? total);
    expect(shown).toEqual(expect.arrayContaining(used));

    await table.undo('day');
    table.send('traveller.set', { traveller: 'Dov', autoRoll: days % 2 === 0 });
    expect(playDay(table).trek.yesterday).toEqual(first);
  }
});
