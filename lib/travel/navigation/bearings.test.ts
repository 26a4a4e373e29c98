import { describe, expect, it } from 'vitest';
import { at, happened, NAVIGATOR, playDay, rolls, trained, tripAcross } from '@/lib/commands/testing/table';

const party = [NAVIGATOR];

describe('navigating by the day', () => {
  it('with a total of 12 crosses the plains and is lost in the hills, with 10 miles to go', () => {
    const table = rolls(tripAcross('plains hills', { party }), 'Rhea', 12).send('day.resolve');
    expect(table.trek.party).toMatchObject({ position: { hex: at(2), miles: 0 }, course: { kind: 'lost', days: 1 } });
    expect(table.trek.yesterday.miles).toBe(10);
  });

  it('succeeds on meeting the DC', () => {
    expect(rolls(tripAcross('hills hills hills', { party }), 'Rhea', 13).send('day.resolve').trek.yesterday.miles).toBe(
      20,
    );
  });

  it('adds 1 for each day lost: +8 on dice 1, 5 and 7 makes 9, 14 and 17, and then the bonus is gone', () => {
    const table = tripAcross('mountains mountains', { party: [{ ...NAVIGATOR, skills: { survival: trained(0, 8) } }] });
    const days = [1, 5, 7].map((face) => {
      const { total } = table.send('check.roll', { traveller: 'Rhea', faces: [face] }).trek.rolls.Rhea;
      return [total, table.send('day.resolve').trek.yesterday.miles];
    });
    expect(days).toEqual([
      [9, 0],
      [14, 0],
      [17, 10],
    ]);
    expect(table.send('check.roll', { traveller: 'Rhea', faces: [10] }).trek.rolls.Rhea.total).toBe(18);
  });

  it('loses 0.718 days on average at +5 against DC 15', () => {
    // Every face on every day lost, played through the rules and weighed by its chance.
    const table = tripAcross('mountains', { party: [{ ...NAVIGATOR, skills: { survival: trained(0, 5) } }] });
    let [chanceStillLost, mean] = [1, 0];
    while (chanceStillLost > 0) {
      const dawn = table.campaign;
      let failures = 0;
      for (let face = 20; face >= 1; face--) {
        table.campaign = dawn;
        table.send('check.roll', { traveller: 'Rhea', faces: [face] }).send('day.resolve');
        if (table.table.day.daysLost !== null) failures++;
      }
      mean += chanceStillLost *= failures / 20;
    }
    expect(mean).toBeCloseTo(0.718, 3);
  });

  it('keeps the bonus through a Camp day, and adds nothing to it', () => {
    const table = rolls(tripAcross('hills hills', { party }), 'Rhea', 1).send('day.resolve');
    table.send('day.camp');
    expect(table.gm.travellers.Rhea.check.parts).toContainEqual({ name: 'Days lost', value: 1 });
  });

  it('cannot leave its hex while lost, even backwards', () => {
    const table = rolls(tripAcross('hills', { party }), 'Rhea', 1).send('day.resolve');
    rolls(table.send('route.set', { via: [at(0)] }), 'Rhea', 2).send('day.resolve');
    expect(table.trek.party).toMatchObject({ position: { hex: at(1) }, course: { kind: 'lost', days: 2 } });
  });

  it('still forages and eats while lost', () => {
    const table = tripAcross('hills', { party: [NAVIGATOR, { name: 'Dov', role: 'forager' }] });
    rolls(rolls(table, 'Rhea', 1), 'Dov', 15, { food: [6] }).send('day.resolve');
    expect(table.trek.party.stores.food).toBe(40 + 6 - 2);
  });

  it('fails every check without a Navigator, after a warning', () => {
    const table = tripAcross('plains');
    expect(table.gm.warnings.join()).toMatch(/no Navigator/);
    expect(table.send('day.resolve').table.day.daysLost).toBe(1);
  });

  it('needs no check, and rolls no encounter, in an explored hex, at the same rate', () => {
    const table = tripAcross('hills hills hills', { settings: { danger: 100 } });
    table.send('map.mark', { hexes: [at(1), at(2)], layer: 'known', value: 3 }).send('day.resolve');
    expect(table.trek.yesterday.miles).toBe(20);
    expect(happened(table, 'd100.rolled')).toEqual([]);
  });

  it.each([
    [false, 1],
    [true, null],
  ])('on a road, with “roads need no navigation” %s, a 9 leaves days lost at %s', (roadsNeedNoNavigation, daysLost) => {
    const table = tripAcross('swamp', { party, settings: { roadsNeedNoNavigation } });
    playDay(rolls(table.send('map.link', { hexes: [at(0), at(1)], link: 'road' }), 'Rhea', 9));
    expect(table.table.day.daysLost).toBe(daysLost);
  });

  it.each([
    [['cartographer'], ['cartographer'], 7],
    [['cartographer'], [], 4],
    [[], ['cartographer'], 4],
  ])('with proficiency %j and gear %j has a bonus of %i', (tools, gear, bonus) => {
    const navigator = { ...NAVIGATOR, level: 5, abilities: { int: 1 }, skills: { nature: trained() }, tools, gear };
    const table = tripAcross('hills', { party: [navigator] }).send('check.roll', { traveller: 'Rhea', faces: [10] });
    expect(table.trek.rolls.Rhea).toMatchObject({ name: 'Nature', total: 10 + bonus });
  });

  it.each([
    ['2014', 30, null],
    ['2024', 0, 1],
  ])('with a ranger in favoured terrain, %s, makes %i miles', (edition, miles, daysLost) => {
    const table = tripAcross('swamp swamp swamp swamp', {
      settings: { edition },
      party: [{ name: 'Rhea', favouredTerrains: ['swamp'] }],
    });
    expect(table.send('day.resolve').trek.yesterday.miles).toBeCloseTo(miles, 9);
    expect(table.table.day.daysLost).toBe(daysLost);
  });
});
