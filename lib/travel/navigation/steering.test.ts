import { describe, expect, it } from 'vitest';
import { read, terrainAt } from '@/lib/atlas/chunks';
import { entryIn } from '@/lib/commands/testing/entries';
import { at, NAVIGATOR, playDay, player, rolls, tableOn } from '@/lib/commands/testing/table';
import { journalDay } from '@/lib/views/journal';

/** The party heads east along the middle row. Its left is the row above. */
function heading(north, options = {}) {
  const row = (terrain) => Array(8).fill(terrain).join(' ');
  const picture = [row(north), row(north), `plains @${Array(7).fill('plains').join(' ')}`, row(north), row(north)].join(
    '\n',
  );
  const table = tableOn(picture, { ruleset: 'expedition', party: [NAVIGATOR], ...options }).load(/drift/, 1);
  return table.send('route.set', { via: [2, 3, 4, 5, 6].map((column) => at(column, 2)) });
}

const AHEAD = at(2, 2);
const LEFT = at(1, 1);
const anHour = (table) => table.send('day.resolve', { until: 1 });

describe('navigating by the hex', () => {
  it.each([
    [12, AHEAD, 2.25],
    [11, AHEAD, 0],
    [8, AHEAD, 0],
    [7, LEFT, 2.25],
  ])('with %i against DC 12 is where it should be after an hour', (total, hex, miles) => {
    expect(anHour(rolls(heading('plains'), 'Rhea', total)).trek.party.position).toMatchObject({ hex, miles });
  });

  it('loses exactly 2 hours by a near miss, by having no Navigator, or with nowhere to drift', () => {
    const tables = [
      rolls(heading('plains'), 'Rhea', 11),
      heading('plains', { party: [{ name: 'Pip' }] }),
      rolls(heading('water'), 'Rhea', 1),
    ];
    for (const table of tables)
      expect(table.send('day.resolve', { until: 3 }).trek.party.position).toMatchObject({
        hex: AHEAD,
        miles: 2.25,
      });
  });

  it('adds 5 in a mapped hex', () => {
    const table = heading('plains').send('map.mark', { hexes: [AHEAD], layer: 'mapped', value: 1 });
    expect(anHour(rolls(table, 'Rhea', 7)).trek.party.position).toMatchObject({ hex: AHEAD, miles: 2.25 });
  });

  it.each([
    ['map.mark', { hexes: [AHEAD], layer: 'trail', value: 1 }],
    ['map.mark', { hexes: [AHEAD], layer: 'known', value: 3 }],
    ['map.link', { hexes: [at(1, 2), AHEAD], link: 'road' }],
  ])('makes no check after %s %j', (type, fields) => {
    const { position } = anHour(rolls(heading('plains').send(type, fields), 'Rhea', 1)).trek.party;
    expect([position.hex, position.miles > 0]).toEqual([AHEAD, true]);
  });

  it('serves the first hex with the morning’s roll, and asks for the next', () => {
    const table = heading('plains').send('seat.claim', { traveller: 'Rhea' }, player('phone')).load(/check/, 15);
    table.send('day.resolve');
    expect(table.gm.stop).toEqual({ kind: 'navigation', traveller: 'Rhea' });
    expect(table.table.roster.Rhea.status).toBe('waiting');
    table.send('check.roll', { traveller: 'Rhea', faces: [13] }, player('phone'));
    expect(table.trek.yesterday.rolls.map(({ total }) => total)).toEqual([15, 13]);
  });

  it.each([
    ['traveller.set', { traveller: 'Rhea', autoNavigate: true }],
    ['settings.set', { autoNavigation: true }],
  ])('rolls later checks by itself after %s', (type, fields) => {
    const table = heading('plains').send('seat.claim', { traveller: 'Rhea' }, player('phone')).send(type, fields);
    expect(table.load(/check/, 15).send('day.resolve').trek.yesterday.miles).toBeCloseTo(18, 9);
  });

  it('uses lost days instead when the campaign says so', () => {
    const table = playDay(rolls(heading('plains', { settings: { lostDays: true } }), 'Rhea', 1));
    expect(table.trek.party).toMatchObject({ position: { hex: AHEAD, miles: 0 }, course: { kind: 'lost', days: 1 } });
  });

  it.each([
    ['fast', 'clear', [], ['Fast pace']],
    ['slow', 'clear', ['Slow pace'], []],
    ['normal', 'fog', [], ['Poor visibility']],
    ['normal', 'gale', [], ['Powerful storm']],
    ['normal', 'storm', [], []],
  ])('at %s pace in %s weather has its edge', (pace, weather, advantages, disadvantages) => {
    const table = heading('plains').send('day.plan', { pace }).send('weather.set', { weather, when: 'today' });
    expect(table.gm.travellers.Rhea.check).toMatchObject({ advantages, disadvantages });
  });
});

describe('a drift', () => {
  const drifted = (north, options?) => anHour(rolls(heading(north, options), 'Rhea', 1));

  it('shows the GM both positions, and the table only the one believed, with that hex’s rate', () => {
    const table = drifted('hills');
    expect(table.gm.party).toMatchObject({ hex: LEFT, believed: AHEAD });
    expect([table.table.party.hex, table.table.rate.milesAnHour, table.gm.rate.milesAnHour]).toEqual([
      AHEAD,
      2.25,
      1.5,
    ]);
  });

  it('fills blank places where the party believes it is, and puts them right on finishing an unlike hex', () => {
    const table = drifted('hills');
    // From the hex on the left it sees hills due east, and draws them due east of where it thinks it is.
    expect(terrainAt(table.table.chart, at(3, 2))).toBe('hills');
    expect(table.send('day.resolve').gm.stop).toEqual({ kind: 'corrected' });
    expect([terrainAt(table.table.chart, at(3, 2)), terrainAt(table.table.chart, at(2, 1))]).toEqual([null, 'hills']);
    expect(table.table.party).toMatchObject({ hex: LEFT, destination: at(6, 2) });
    expect(table.table.log.at(-1).text).toContain('had strayed by 10 miles, and was really in the hills.');
  });

  it('goes unnoticed in like terrain, and follows the route by the compass', () => {
    const table = drifted('plains')
      .load(/check/, 11)
      .send('settings.set', { autoNavigation: true })
      .send('day.resolve');
    expect(table.gm.party).toMatchObject({ hex: at(2, 1), believed: at(3, 2) });
  });

  it('ends with a later success', () => {
    const table = drifted('plains')
      .load(/check/, 12)
      .send('settings.set', { autoNavigation: true })
      .send('day.resolve');
    expect([table.gm.stop.kind, table.table.party.hex]).toEqual(['corrected', LEFT]);
    expect(table.table.log.map(({ text }) => text).join()).toContain('had strayed by 10 miles. The map');
  });

  it.each([
    ['map.link', { hexes: [LEFT, at(1, 0)], link: 'road' }],
    ['map.mark', { hexes: [LEFT], layer: 'known', value: 3 }],
    ['entry.set', entryIn(LEFT, 'settlement', 'Ford')],
  ])('ends at once on meeting what %s put there', (type, fields) => {
    const table = anHour(rolls(heading('plains').send(type, fields), 'Rhea', 1));
    expect([table.gm.stop.kind, table.table.party.hex]).toEqual(['corrected', LEFT]);
  });

  it('ends at impassable water', () => {
    const table = drifted('plains')
      .send('map.paint', { hexes: [at(2, 1)], terrain: 'water' })
      .send('day.resolve');
    expect([table.gm.stop.kind, terrainAt(table.table.chart, at(2, 1))]).toEqual(['corrected', 'water']);
  });

  it('when blind, sends players nothing that tells it from holding course', () => {
    const party = [NAVIGATOR, { name: 'Brann', role: 'trailblazer', gear: ['slashing-weapon'] }];
    const seen = [1, 20].map((face) => {
      const table = heading('plains', { party, settings: { blindNavigation: true } });
      table
        .send('seat.claim', { traveller: 'Rhea' }, player('phone'))
        .load(/check\|Rhea/, 11)
        .load(/^1\|check\|Rhea\|0/, face);
      const frames = [];
      for (const [type, fields, actor] of [
        ['check.roll', { traveller: 'Rhea' }, player('phone')],
        ['day.resolve', { until: 2 }],
        ['day.resolve'],
        ['day.resolve'],
      ]) {
        table.send(type, fields, actor);
        frames.push(
          JSON.stringify([
            table.table,
            table.mine('phone'),
            Object.values(table.journal).map((page) => journalDay(page, ['Rhea'])),
          ]),
        );
      }
      return { frames, adrift: table.gm.party.believed !== null, trail: read(table.table.chart, 'trail', AHEAD) };
    });
    expect(seen.map(({ adrift, trail }) => [adrift, trail])).toEqual([
      [true, 1],
      [false, 1],
    ]);
    expect(seen[0].frames).toEqual(seen[1].frames);
  });
});
