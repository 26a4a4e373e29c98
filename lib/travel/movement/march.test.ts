import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { KNOWLEDGE, read } from '@/lib/atlas/chunks';
import { at, happened, playDay, SURE_NAVIGATOR, tableOn, tripAcross } from '@/lib/commands/testing/table';

const party = [SURE_NAVIGATOR];

describe('passing through', () => {
  it('with nowhere to go spends the day in camp at one tap, and is ready to go on at dawn', () => {
    const table = tableOn('plains plains', { party }).send('day.resolve');
    expect(happened(table, 'camp.made')[0].told).toContain('spent the day in camp');
    expect(table.table.day).toMatchObject({ number: 2, mode: 'pass', waiting: null });
  });

  it('makes 26⅔ miles over road, plains and hills, and leaves 3⅓ of hills for tomorrow', () => {
    const table = tripAcross('mountains plains hills', { party }).send('map.link', {
      hexes: [at(0), at(1)],
      link: 'road',
    });
    table.send('day.resolve');
    expect(table.trek.yesterday.miles).toBeCloseTo(26 + 2 / 3, 9);
    expect(table.trek.party.position.hex).toBe(at(3));
    expect(10 - table.trek.party.position.miles).toBeCloseTo(3 + 1 / 3, 9);
  });

  it('crosses exactly three plains hexes in a day, without entering the fourth', () => {
    const table = tripAcross('plains plains plains plains', { party }).send('day.resolve');
    expect(table.trek.day.number).toBe(2);
    expect(table.trek.party.position).toEqual({ hex: at(3), from: at(2), miles: 10 });
  });

  it('stops for the GM on arriving, and goes on along a new route the same day', () => {
    const table = tableOn('plains plains plains plains plains', { party }).send('route.set', { via: [at(1)] });
    table.send('day.resolve');
    expect(table.gm.stop).toEqual({ kind: 'arrived' });
    expect(table.table.day.hours).toBeCloseTo(8 / 3, 9);
    table.send('route.set', { via: [at(4)] }).send('day.resolve');
    expect(table.trek.yesterday.miles).toBeCloseTo(30, 9);
  });

  it('turns back at the cost of the miles made, into a crossed hex, with no new encounter roll', () => {
    const table = tripAcross('plains mountains', { party, settings: { danger: 100 } }).load(/d100/, 60);
    table.send('day.resolve');
    expect(table.trek.party.position.miles).toBeCloseTo(6 + 2 / 3, 9);
    table.send('route.set', { via: [at(1)] }).send('day.resolve');
    expect(table.table.day.hours).toBeCloseTo(5 + 1 / 3, 9);
    expect(table.trek.party.position).toMatchObject({ hex: at(1), miles: 10 });
    expect(table.gm.log.filter(({ topic }) => topic === 'd100.rolled')).toEqual([]);
  });

  it('takes time spent out of the day', () => {
    const table = tripAcross('hills hills hills', { party }).send('day.spend', { hours: 2 }).send('day.resolve');
    expect(table.trek.yesterday.miles).toBe(15);
  });

  it('follows the GM’s own figures, factor and hex width', () => {
    const terrains = { swamp: { speed: { trackless: 24, road: 30, highway: 30 } } };
    const table = tripAcross('swamp swamp swamp', { party }).rule({ terrains }).send('settings.set', { hexMiles: 6 });
    table.send('day.plan', { speedFactor: 0.5 }).send('day.resolve');
    expect(table.trek.party.position).toMatchObject({ hex: at(2), miles: 6 });
  });

  it.each([
    ['2014', 1, 20],
    ['2014', 2, 10],
    ['2024', 3, 10],
  ])('in the %s edition at exhaustion %i makes %i miles of hills', (edition, exhaustion, miles) => {
    const table = tripAcross('hills hills hills', {
      settings: { edition },
      party: [SURE_NAVIGATOR, { name: 'Brann', exhaustion }],
    });
    expect(table.send('day.resolve').trek.yesterday.miles).toBeCloseTo(miles, 9);
  });

  it('is not slowed by someone who is away', () => {
    const table = tripAcross('hills hills hills', {
      party: [SURE_NAVIGATOR, { name: 'Brann', exhaustion: 4, away: true }],
    });
    table.send('day.resolve');
    expect(table.trek.yesterday.miles).toBe(20);
    expect(table.trek.party.stores.food).toBe(39);
  });

  it('halts at speed 0, and then camps', () => {
    const table = tripAcross('hills', { party: [SURE_NAVIGATOR, { name: 'Brann', exhaustion: 5 }] }).send(
      'day.resolve',
    );
    expect(table.gm.stop).toEqual({ kind: 'halted' });
    expect(table.send('day.resolve').trek.party.position.hex).toBe(at(0));
    expect(table.trek.day.number).toBe(2);
  });

  it.each([0, 1, 2])('sees %i hexes round it', (sight) => {
    const table = tableOn('plains plains plains plains plains', { party, settings: { sight } });
    table.send('route.set', { via: [at(1)] }).send('day.resolve');
    const known = [1, 2, 3, 4].map((column) => read(table.trek.chunks, 'known', at(column)));
    expect(known).toEqual([KNOWLEDGE.travelled, sight > 0 ? 1 : 0, sight > 1 ? 1 : 0, 0]);
  });

  it('miles add up to the route, in as many days as its hours fill', async () => {
    const hours = { plains: 8 / 3, hills: 4, mountains: 8 };
    await fc.assert(
      fc.property(fc.array(fc.constantFrom(...Object.keys(hours)), { minLength: 1, maxLength: 12 }), (route) => {
        const table = tripAcross(route.join(' '), { party });
        while (table.gm.stop?.kind !== 'arrived') table.send('day.resolve');
        const miles = Object.values(playDay(table).journal).reduce((sum, page) => sum + page.miles, 0);
        expect(miles).toBeCloseTo(route.length * 10, 6);
        expect(table.trek.yesterday.day).toBe(
          Math.ceil(route.reduce((sum, terrain) => sum + hours[terrain], 0) / 8 - 1e-6),
        );
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  it('shows the GM where each night falls', () => {
    const { plan } = tripAcross('plains hills mountains hills', { party }).gm;
    expect(plan.camps).toEqual([
      { hex: at(3), night: 1 },
      { hex: at(4), night: 2 },
    ]);
    expect(plan.arrivalDay).toBe(3);
    expect(plan.milesToday).toBeCloseTo(21 + 2 / 3, 9);
  });

  it('travels on through quiet days until something happens', () => {
    const table = tripAcross('mountains mountains mountains', { party }).send('day.travel');
    expect([table.trek.day.number, table.gm.stop.kind]).toEqual([3, 'arrived']);
  });
});

describe('open water', () => {
  const boat = { name: 'Boat', gait: 'boat', speed: 20, capacity: 2000, load: 0, feed: 0, water: 0, away: false };

  it('bars a route on foot', () => {
    expect(() => tableOn('plains water plains').send('route.set', { via: [at(2)] })).toThrow(/open water/);
  });

  it('stops a party whose way has been flooded', () => {
    const table = tripAcross('plains plains', { party }).send('map.paint', { hexes: [at(2)], terrain: 'water' });
    expect(table.send('day.resolve').gm.stop).toEqual({ kind: 'blocked' });
    expect(table.trek.party.position.hex).toBe(at(1));
  });

  it('is crossed by a party in a boat, which walks again ashore', () => {
    const table = tableOn('plains water hills', { ruleset: 'expedition', party }).send('animal.add', {
      animal: boat,
      price: 0,
    });
    table.send('traveller.set', { traveller: 'Rhea', mount: 'id1' }).send('route.set', { via: [at(2)] });
    // Five hours afloat at 2 mph, and three on foot at 1.5.
    expect(happened(playDay(table), 'camp.made')[0].told).toMatch(/^After 14½ miles/);
  });
});
