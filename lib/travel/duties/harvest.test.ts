import { describe, expect, it } from 'vitest';
import { entryIn } from '@/lib/commands/testing/entries';
import { at, happened, playDay, rolls, SURE_NAVIGATOR, tableOn, tripAcross } from '@/lib/commands/testing/table';

const FORAGER = { name: 'Dov', role: 'forager' };

/** The stores after a Camp day on which Dov rolled so. He eats a pound and drinks a gallon. */
function campWith(terrain, dov, total, yields, options = {}) {
  const table = tableOn(terrain, { party: [dov], stores: { food: 10, water: 5 }, ...options }).send('day.plan', {
    mode: 'camp',
  });
  return rolls(table, 'Dov', total, yields).send('day.resolve').trek.party.stores;
}

describe('foraging', () => {
  it('finds at least 1 lb: 15 against DC 15, a 1 on the d6, Wisdom −2', () => {
    expect(campWith('hills', { ...FORAGER, abilities: { wis: -2 } }, 15, { food: [1] }).food).toBe(10 + 1 - 1);
  });

  it('finds d6 + Wisdom, and fills the skins in watered land', () => {
    expect(campWith('hills', { ...FORAGER, abilities: { wis: 3 } }, 15, { food: [4] })).toMatchObject({
      food: 16,
      water: 20,
    });
  });

  it('finds nothing under the DC', () => {
    expect(campWith('hills', FORAGER, 14, { food: [6] })).toMatchObject({ food: 9, water: 4 });
  });

  it('finds water by its own die in dry land, drunk first and kept up to capacity', () => {
    const wise = { ...FORAGER, abilities: { wis: 2 } };
    expect(campWith('desert', wise, 18, { food: [1], water: [5] })).toMatchObject({ food: 12, water: 11 });
    expect(campWith('desert', wise, 18, { water: [5] }, { stores: { water: 18 } }).water).toBe(20);
  });

  it('finds twice the food in a ranger’s favoured terrain', () => {
    expect(campWith('hills', { ...FORAGER, favouredTerrains: ['hills'] }, 15, { food: [4] }).food).toBe(17);
  });

  it.each([
    ['plains mountains', 18],
    ['plains plains mountains', 12],
    ['desert hills hills', 15],
    ['light-forest desert desert', 12],
  ])('over %s uses DC %i: that of the hex with most of the day, or on a tie the easier', (route, dc) => {
    const table = tripAcross(route, { party: [SURE_NAVIGATOR, FORAGER] });
    expect(happened(playDay(rolls(table, 'Dov', 1)), 'food.foraged')[0].secret).toBe(`1 against DC ${dc}`);
  });

  it.each([
    ['map.link', { hexes: [at(0), at(1)], link: 'river' }],
    ['map.mark', { hexes: [at(0)], layer: 'lake', value: 1 }],
    ['entry.set', entryIn(at(0), 'settlement', 'Oasis')],
  ])('needs no roll for water after %s', (type, fields) => {
    const table = tableOn('desert desert', { stores: { water: 0 } })
      .send(type, fields)
      .send('day.camp');
    expect(table.trek.party.stores.water).toBe(20);
    expect(table.campaign.travellers.Rhea.exhaustion).toBe(0);
  });
});

describe('gathering', () => {
  const gatherer = (craft) => ({ name: 'Dov', role: 'gatherer', tools: [craft] });

  it.each(['alchemist', 'woodcarver', 'herbalism', 'poisoner'])('gives the %s 3d6 sp at DC 15', (craft) => {
    expect(campWith('hills', gatherer(craft), 15, { goods: [2, 3, 6] }).goods[craft]).toBe(11);
    expect(campWith('hills', gatherer(craft), 14, { goods: [2, 3, 6] }).goods[craft]).toBe(0);
  });

  it('gives the brewer the makings of a gallon', () => {
    expect([15, 14].map((total) => campWith('hills', gatherer('brewer'), total).brew)).toEqual([1, 0]);
  });

  it('lets a cook who rolls 5 improve the 3 lb in store: 6 days of food, less tonight’s', () => {
    const stores = campWith('hills', gatherer('cook'), 15, { food: [5] }, { stores: { food: 3 } });
    expect(stores).toMatchObject({ food: 0, improvedFood: 2.5 });
  });

  it('eats improved food first', () => {
    expect(campWith('hills', gatherer('cook'), 15, { food: [2] })).toMatchObject({ food: 8, improvedFood: 1.5 });
  });

  it('can be relabelled as spell components', () => {
    const table = tableOn('hills')
      .send('stores.set', { goods: { herbalism: 9 } })
      .send('goods.relabel', { goods: 'herbalism' });
    expect(table.table.supplies.goods).toMatchObject({ herbalism: 0, components: 9 });
  });
});
