import { describe, expect, it } from 'vitest';
import { at, SURE_NAVIGATOR, tripAcross } from '@/lib/commands/testing/table';
import { working } from '@/lib/narration/rate-working';
import { MOUNTS } from '@/lib/terms/animals';

const party = [SURE_NAVIGATOR, { name: 'Brann' }];
const across = (terrain, options = {}) =>
  tripAcross(Array(8).fill(terrain).join(' '), {
    ruleset: 'expedition',
    party,
    stores: { feed: 100, water: 20 },
    ...options,
  });

function add(table, gait, rider?, given = {}) {
  const { name = gait, speed = 30, capacity = 500 } = MOUNTS[gait] ?? {};
  table.send('animal.add', {
    price: 0,
    animal: { name, gait, speed, capacity, load: 0, feed: 10, water: 4, away: false, ...given },
  });
  return rider ? table.send('traveller.set', { traveller: rider, mount: `id${table.ids}` }) : table;
}

const allOn = (table, gait) => add(add(table, gait, 'Rhea'), gait, 'Brann');
const milesOf = (table) => table.send('day.resolve').trek.yesterday.miles;
const paved = (table, link) => table.send('map.link', { hexes: [at(0), at(1)], link });

describe('the Expedition rate', () => {
  it('is 12 miles in trackless hills, 12 with a pack mule, and 9 when leading a mount', () => {
    expect(milesOf(across('hills'))).toBeCloseTo(12, 9);
    expect(milesOf(add(across('hills'), 'mule'))).toBeCloseTo(12, 9);
    const leading = add(across('hills'), 'riding-horse');
    expect(leading.gm.warnings.join()).toMatch(/Leading a mount/);
    expect(milesOf(leading.send('day.plan', { conditions: ['leading-mount'] }))).toBeCloseTo(9, 9);
  });

  it('is 1 mph with a ridden draft horse in a swamp, and names the horse', () => {
    expect(add(across('swamp'), 'draft-horse', 'Brann').table.rate).toMatchObject({
      milesAnHour: 1,
      slowest: { name: 'Draft horse' },
    });
  });

  it('is ×1 for mules on a mountain road, where walkers have ×¾', () => {
    expect(allOn(paved(across('mountains'), 'road'), 'mule').gm.rate.milesAnHour).toBe(4);
    expect(paved(across('mountains'), 'road').gm.rate.milesAnHour).toBe(2.25);
  });

  it('is ×1 on a desert highway, and ×½ on a desert road', () => {
    expect(['highway', 'road'].map((link) => paved(across('desert'), link).gm.rate.milesAnHour)).toEqual([3, 1.5]);
  });

  it('is 7.5 mph for camels in the desert at a Fast pace', () => {
    expect(allOn(across('desert'), 'camel').send('day.plan', { pace: 'fast' }).gm.rate.milesAnHour).toBe(7.5);
  });

  it.each([
    ['megalania', 2.25],
    ['cephaloderm', 3],
    ['flier', 3],
  ])('is that of a 30 ft %s in a swamp: %d mph', (gait, rate) =>
    expect(allOn(across('swamp'), gait).gm.rate.milesAnHour).toBe(rate),
  );

  it.each([
    [['snow', 'heavy-snow'], 1 / 4],
    [['cold', 'hot'], 3 / 4],
    [['storm', 'powerful-storm', 'hurricane'], 1 / 10],
    [['cold', 'snow', 'storm', 'poor-visibility'], 9 / 64],
  ])('under %j is multiplied by %d', (conditions, factor) => {
    expect(across('hills').send('day.plan', { conditions }).gm.rate.milesAnHour).toBeCloseTo(1.5 * factor, 9);
  });

  it('makes 4.875 miles in a foggy swamp: 4 hours at 30 ft, 1 resting, 3 at 25 ft', () => {
    const table = across('swamp').send('weather.set', { weather: 'fog', when: 'today' });
    table.send('day.resolve', { until: 4 }).send('day.spend', { hours: 1 });
    table.send('traveller.edit', {
      traveller: 'Brann',
      sheet: { ...table.campaign.travellers.Brann.sheet, speed: 25 },
    });
    expect(table.gm.rate.slowest).toEqual({ name: 'Brann' });
    expect(milesOf(table)).toBeCloseTo(4.875, 9);
  });

  it('changes for the afternoon when a mount is lost at noon', () => {
    const table = allOn(across('plains'), 'riding-horse').send('day.resolve', { until: 4 });
    expect(milesOf(table.send('animal.remove', { id: 'id1' }))).toBeCloseTo(4 * 6 + 4 * 2.25, 9);
  });

  it('counts a river only off the road, and giant terrain where it is marked', () => {
    const river = () => across('plains').send('map.link', { hexes: [at(1), at(2)], link: 'river' });
    expect(river().gm.rate.milesAnHour).toBe(2.25 * 0.75);
    expect(paved(river(), 'road').gm.rate.milesAnHour).toBe(3);
    expect(across('plains').send('map.mark', { hexes: [at(1)], layer: 'giant', value: 1 }).gm.rate.milesAnHour).toBe(
      2.25 * 0.75,
    );
  });

  it('shows its working', () => {
    const { rate } = across('hills').send('weather.set', { weather: 'storm', when: 'today' }).table;
    expect([working(rate), rate.slowest]).toEqual(['3 mph × ½ hills × ¾ storm = 1.13 mph', 'walkers']);
  });

  it('warns of an animal that carries more than it can', () => {
    expect(add(across('hills'), 'pony', 'Brann', { load: 45 }).gm.warnings).toEqual([]);
    expect(add(across('hills'), 'pony', 'Brann', { load: 46 }).gm.warnings).toEqual([
      'Pony is overloaded: 226 of 225 lb.',
    ]);
  });
});

it('in Journey, pace, mounts and conditions change nothing', () => {
  const table = allOn(across('hills', { ruleset: 'journey' }), 'riding-horse');
  expect(milesOf(table.send('day.plan', { pace: 'fast', conditions: ['hurricane'] }))).toBe(20);
});
