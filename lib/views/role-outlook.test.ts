import { describe, expect, it } from 'vitest';
import { at, player, tableOn, trained } from '@/lib/commands/testing/table';
import { chanceOf } from '@/lib/dice/d20';

const PHONE = player('phone');
const RHEA = { name: 'Rhea', level: 1, abilities: { wis: 2 }, skills: { survival: trained() } };

function bound(picture, options = {}) {
  const table = tableOn(picture, { ruleset: 'standard-2014', party: [RHEA, { name: 'Pip' }], ...options });
  return table.send('seat.claim', { traveller: 'Rhea' }, PHONE).send('route.set', { via: [at(1)] });
}
const option = (table, role) => table.mine('phone').Rhea.options.find((each) => each.role === role);

describe('the odds at a role', () => {
  it.each([
    [15, [], [], 0.5],
    [15, ['help'], [], 0.75],
    [15, [], ['fog'], 0.25],
    [5, [], [], 1],
    [25, ['help'], [], 0],
  ])('at +4 against DC %i, with %j and %j, are %f', (dc, advantages, disadvantages, chance) =>
    expect(chanceOf({ name: '', parts: [{ name: '', value: 4 }], advantages, disadvantages }, dc)).toBe(chance),
  );

  it('are for the land ahead', () => {
    // At +4, the desert's DC 20 to forage needs a 16, and a forest's DC 15 to navigate needs an 11.
    expect(option(bound('plains desert'), 'forager').chance).toBe(25);
    expect(option(bound('plains medium-forest'), 'navigator').chance).toBe(50);
  });

  it('tell nothing of land that is unseen', () => {
    const [desert, forest] = ['desert', 'medium-forest'].map((land) =>
      bound(`plains ${land}`, { settings: { sight: 0 } }),
    );
    expect(desert.mine('phone')).toEqual(forest.mine('phone'));
  });
});

describe('what the party lacks', () => {
  it('is a Navigator, until it has one', () => {
    const table = bound('plains medium-forest');
    expect(option(table, 'navigator').lack).toBe('Nobody is navigating');
    expect(option(table.send('role.claim', { traveller: 'Pip', role: 'navigator' }), 'navigator').lack).toBeUndefined();
  });

  it('is whichever of food and water runs out first, within three days', () => {
    const lack = (food, water) => option(bound('plains medium-forest', { stores: { food, water } }), 'forager').lack;
    expect([lack(4, 20), lack(4, 2), lack(8, 8)]).toEqual(['Food lasts 2 days', 'Water lasts 1 day', undefined]);
  });
});

describe('the night watch', () => {
  const take = (table, traveller, stands, more = {}) =>
    table.send('watch.take', { traveller, stands, ...more }, traveller === 'Rhea' ? PHONE : player('other'));

  it('goes to whoever last took it, who alone can give it back to the sharpest', () => {
    const table = bound('plains medium-forest').send('seat.claim', { traveller: 'Pip' }, player('other'));
    expect(take(take(table, 'Rhea', true), 'Pip', true).table.day.watch).toBe('Pip');
    expect(take(table, 'Rhea', false).table.day.watch).toBe('Pip');
    expect(take(table, 'Pip', false).table.day.watch).toBe('Rhea');
  });

  it('can be taken for one period of the night, and not of the day', () => {
    const table = bound('plains medium-forest');
    const { periods } = table.table.rules;
    const [first, last] = [periods[0].id, periods.at(-1).id];
    expect(take(table, 'Rhea', true, { period: last }).table.day.watches).toEqual({ [last]: 'Rhea' });
    expect(() => take(table, 'Rhea', true, { period: first })).toThrow('no such watch');
  });

  it('is fixed once camp is made', () => {
    const table = bound('plains medium-forest', { stores: { food: 0, water: 0 } }).send('day.camp');
    expect(() => take(table, 'Rhea', true)).toThrow('the watch is set');
  });
});
