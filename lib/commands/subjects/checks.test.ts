import { describe, expect, it } from 'vitest';
import { JOURNEY } from '@/lib/ruleset/built-in/journey';
import { playDay, player, tripAcross } from '../testing/table';

const [PIP, DOV] = [player('one'), player('two')];
const seated = (options = {}) =>
  tripAcross('hills hills hills', { party: [{ name: 'Pip' }, { name: 'Dov' }], ...options })
    .send('seat.claim', { traveller: 'Pip' }, PIP)
    .send('seat.claim', { traveller: 'Dov' }, DOV)
    .send('role.claim', { traveller: 'Pip', role: 'navigator' }, PIP);

describe('roles', () => {
  it('tell the second claimant who has a single role', () => {
    expect(() => seated().send('role.claim', { traveller: 'Dov', role: 'navigator' }, DOV)).toThrow(
      'Pip is the Navigator.',
    );
  });

  it('stand from day to day', () =>
    expect(seated().send('day.resolve').table.roster.Pip).toMatchObject({ role: 'navigator', status: 'waiting' }));

  it('lock once rolled; reopened, the die is the same unless the GM calls for a reroll', () => {
    const table = seated()
      .load(/check\|Pip\|0\|0/, 4)
      .load(/check\|Pip\|0\|1/, 17)
      .send('check.roll', { traveller: 'Pip' }, PIP);
    expect(() => table.send('role.claim', { traveller: 'Pip', role: 'scout' }, PIP)).toThrow(/reopen/);
    expect(() => table.send('check.roll', { traveller: 'Pip', faces: [20] }, PIP)).toThrow(/already rolled/);
    table.send('check.reopen', { traveller: 'Pip' }).send('role.claim', { traveller: 'Pip', role: 'scout' }, PIP);
    expect(table.send('check.roll', { traveller: 'Pip' }, PIP).trek.rolls.Pip.faces).toEqual([4]);
    table.send('check.reopen', { traveller: 'Pip', reroll: true });
    expect(table.send('check.roll', { traveller: 'Pip' }, PIP).trek.rolls.Pip.faces).toEqual([17]);
  });

  it('of the other ruleset are switched on by the GM', () => {
    const table = seated();
    expect(() => table.send('role.claim', { traveller: 'Dov', role: 'tracker' }, DOV)).toThrow(/no such role/);
    table.rule({ extraRoles: ['tracker'] }).send('role.claim', { traveller: 'Dov', role: 'tracker' }, DOV);
    expect(table.mine('two').Dov.check.name).toBe('Survival');
  });
});

describe('real dice', () => {
  it.each([0, 21, 3.5, null])('refuse a face of %s', (face) => {
    expect(() => seated().send('check.roll', { traveller: 'Pip', faces: [face] }, PIP)).toThrow(
      /A d20 shows a whole number from 1 to 20/,
    );
  });

  it('take two faces under advantage, and follow a change of pace made before setting out', () => {
    const table = seated({ ruleset: 'expedition' }).send('day.plan', { pace: 'slow' });
    expect(() => table.send('check.roll', { traveller: 'Pip', faces: [6] }, PIP)).toThrow(/advantage: give both faces/);
    expect(table.send('check.roll', { traveller: 'Pip', faces: [6, 15] }, PIP).trek.rolls.Pip.total).toBe(15);
    expect(table.send('day.plan', { pace: 'fast' }).trek.rolls.Pip.total).toBe(6);
  });
});

describe('the rules', () => {
  const { bands } = JOURNEY.encounters;

  it.each([
    [{ terrains: { hills: { speed: { trackless: 0, road: 30, highway: 30 } } } }, /speed must be above zero/],
    [{ bands: { ...bands, easy: { from: 40, to: 50 } } }, /Moderate and Easy overlap at 40/],
    [{ bands: { ...bands, easy: { from: 43, to: 50 } } }, /no band holds 41/],
  ])('refuse nonsense with its cause', (settings, cause) => expect(() => seated().rule(settings)).toThrow(cause));

  it('change at once at dawn, and otherwise at the next one', () => {
    const table = seated().send('ruleset.choose', { id: 'expedition' });
    expect(table.table.rules.name).toBe('Expedition');
    table.send('day.resolve', { until: 1 }).send('ruleset.choose', { id: 'journey' });
    expect([table.table.rules.name, playDay(table).table.rules.name]).toEqual(['Expedition', 'Journey']);
  });

  it('are kept as the GM left them while another ruleset is in play', () => {
    const table = seated().rule({ armourExhaustion: false }).send('ruleset.choose', { id: 'expedition' });
    expect(table.send('ruleset.choose', { id: 'journey' }).gm.ruleset.exhaustion.armour).toBe(false);
    expect(table.send('ruleset.choose', { id: 'journey', fresh: true }).gm.ruleset.exhaustion.armour).toBe(true);
  });
});
