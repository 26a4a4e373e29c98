import { describe, expect, it } from 'vitest';
import { read } from '@/lib/atlas/chunks';
import { keyedAt } from '@/lib/travel/key/entries';
import { typedEntry } from './subjects/key';
import { entryIn } from './testing/entries';
import {
  at,
  drawAtlas,
  happened,
  NAVIGATOR,
  playDay,
  player,
  rolls,
  SURE_NAVIGATOR,
  tableOn,
  tripAcross,
} from './testing/table';

const SCOUT = { name: 'Pip', role: 'scout' };
const party = [SURE_NAVIGATOR, SCOUT];
const wilds = (options = {}) =>
  tripAcross('hills hills hills', { party, settings: { danger: 100 }, ...options })
    .load(/d100/, 30)
    .load(/hazard/, 6);
const end = (table, fields = {}) =>
  table.send('encounter.end', { ending: 'passed', hours: 0, awardXp: false, next: 'go-on', ...fields });
const keyed = (hex, kind, found = 'hidden') => entryIn(hex, kind, 'The Hermit', { text: 'Hush', found });

describe('an encounter on the card', () => {
  it('follows the GM’s correction of the Scout’s roll', () => {
    const table = rolls(wilds(), 'Pip', 1).send('day.resolve');
    expect(table.gm.encounter.opening.first).not.toBe('party');
    expect(rolls(table, 'Pip', 50).gm.encounter.opening).toMatchObject({ first: 'party', spotters: ['Pip'] });
  });

  it('forgets a character who is removed', () => {
    const table = rolls(wilds(), 'Pip', 50).send('day.resolve').send('encounter.reveal', { stage: 'name' });
    table.send('encounter.vote', { traveller: 'Pip', vote: 'avoid' }).send('traveller.remove', { traveller: 'Pip' });
    expect(JSON.stringify([table.gm.encounter.opening, table.gm.encounter.votes, table.table.reveal])).not.toMatch(
      /Pip/,
    );
  });

  it.each([end, (table) => table.send('encounter.drop')])(
    'can be closed with everyone dead, and nobody marches on',
    (close) => {
      const table = wilds().send('day.resolve');
      const { miles } = table.trek.day;
      for (const traveller of ['Rhea', 'Pip']) table.send('traveller.correct', { traveller, dead: true });
      expect([close(table).gm.stop, table.trek.day.miles]).toEqual([{ kind: 'paused' }, miles]);
    },
  );

  it('called in the small hours meets the watch, not the Scout', () => {
    const table = tableOn('plains', { party, settings: { danger: 100, restlessNights: true } });
    rolls(table.load(/restless/, 1).load(/d100/, 30), 'Pip', 50).send('day.camp');
    const { occasion, opening } = end(table, { next: 'pause' }).send('encounter.call').gm.encounter;
    expect([occasion, opening.spotters]).toEqual(['night', []]);
  });

  it('called at dawn counts a Scout who rolls afterwards', () => {
    const table = wilds().send('seat.claim', { traveller: 'Pip' }, player('phone')).send('encounter.call');
    table.send('check.roll', { traveller: 'Pip', total: 50 }, player('phone'));
    expect(table.gm.encounter.opening.first).toBe('party');
  });

  it('that passes unshown and changes nothing stays out of the table’s journal', () => {
    const table = end(wilds().send('day.resolve'), { next: 'pause' });
    const met = (lines) => lines.filter(({ topic }) => topic === 'encounter.met').length;
    expect([met(table.table.log), met(table.gm.log)]).toEqual([0, 1]);
  });
});

describe('what the GM keyed', () => {
  it('is kept for another day when the encounter is rerolled', () => {
    const table = wilds()
      .send('entry.set', keyed(at(1), 'encounter'))
      .send('day.resolve');
    end(table.send('encounter.reroll'), { next: 'pause' });
    expect(Object.values(table.gm.places).map(({ name }) => name)).toEqual(['The Hermit']);
  });

  it('as a lair is pointed out to the GM alone on entering its hex', () => {
    const table = wilds()
      .send('entry.set', keyed(at(1), 'lair'))
      .send('day.resolve');
    expect([JSON.stringify(table.gm.log), JSON.stringify(table.table)].map((all) => /Hermit/.test(all))).toEqual([
      true,
      false,
    ]);
  });

  it('as a lair cannot be in two places by being put off', () => {
    const table = wilds()
      .send('entry.set', keyed(at(0), 'lair'))
      .send('encounter.call');
    expect(() => table.send('encounter.postpone')).toThrow(/belongs to its hex/);
  });

  it('as a known lair does not put its unshown replacement on the party’s map', () => {
    const table = wilds().send('entry.set', keyed(at(0), 'lair', 'charted'));
    end(table.send('encounter.call').send('encounter.reroll'));
    expect(table.table.places).toEqual({});
  });

  it('is not carried off its hex by moving the party', () => {
    const table = tableOn('prairie plains', { party }).send('entry.set', keyed(at(0), 'lair'));
    table.send('day.plan', { mode: 'explore' }).send('day.resolve');
    expect(() => table.send('party.move', { hex: at(1) })).toThrow(/more to show/);
  });

  it('can still be saved by the GM after a lair is left from the longest of texts', () => {
    const table = tableOn('prairie', { party, settings: { danger: 100 } }).load(/d100/, 30);
    const rows = [{ from: 1, to: 6, text: `a${'😀'.repeat(1999)}` }];
    table.send('tables.add', { tables: [{ name: 'Long', dice: '1d6', rows }] });
    table.send('table.edit', { id: 'id1', use: { for: 'encounters', terrains: [], regions: [], mode: 'instead' } });
    end(table.send('day.plan', { mode: 'explore' }).send('day.resolve'));
    end(table.send('encounter.edit', { script: { clue: `a${'😀'.repeat(400)}` } }));
    const { meeting: _, ...lair } = keyedAt(table.trek, at(0), 'lair')[1];
    expect(typedEntry.parse(lair)).toEqual(lair);
  });
});

describe('a day that waits for someone', () => {
  const asked = () =>
    tripAcross('plains plains plains', { ruleset: 'expedition', party: [SURE_NAVIGATOR, { name: 'Pip' }] })
      .send('seat.claim', { traveller: 'Rhea' }, player('phone'))
      .send('day.resolve');

  it('asks the new Navigator, and goes on at their roll', () => {
    const table = asked().send('role.claim', { traveller: 'Pip', role: 'navigator' });
    expect(table.gm.stop).toEqual({ kind: 'navigation', traveller: 'Pip' });
    expect(rolls(table, 'Pip', 20).trek.yesterday.miles).toBeCloseTo(18, 9);
  });

  it.each([
    ['traveller.remove', {}],
    ['traveller.set', { away: true }],
  ])('waits for the GM instead after %s', (type, fields) =>
    expect(asked().send(type, { traveller: 'Rhea', ...fields }).gm.stop).toEqual({ kind: 'paused' }),
  );

  it('asks for no ruling on the death of someone whose exhaustion the GM has corrected', () => {
    const table = tableOn('desert', { party: [{ name: 'Pip', exhaustion: 5 }], stores: { water: 0 } });
    expect(table.send('day.camp').send('day.resolve').gm.stop.kind).toBe('death');
    expect(table.send('traveller.correct', { traveller: 'Pip', exhaustion: 2 }).gm.stop).toEqual({ kind: 'paused' });
  });

  it('goes on when the map is replaced while the GM’s d100 is wanted', () => {
    const table = wilds({ settings: { danger: 100, gmRollsD100: true } }).send('day.resolve');
    table.send('map.replace', { atlas: drawAtlas('plains plains') });
    expect(table.send('day.resolve').gm.stop).toEqual({ kind: 'arrived' });
  });
});

describe('a change of plan', () => {
  it('of ruleset keeps the share of a hex that is explored', () => {
    const table = tableOn('hills', { party }).send('day.plan', { mode: 'explore' }).send('day.resolve');
    expect(table.send('ruleset.choose', { id: 'expedition' }).table.day.explored).toBeCloseTo(2 / 3, 9);
  });

  it('takes a Camp day’s advantage from a party that sets out after all', () => {
    const table = tripAcross('plains', { ruleset: 'expedition', party: [{ name: 'Dov', role: 'forager' }] });
    table.load(/Dov\|0\|0\|0$/, 3).load(/Dov\|0\|0\|1$/, 18);
    table.send('day.plan', { mode: 'camp' }).send('day.spend', { hours: 1 });
    expect([table.trek.rolls.Dov.total, table.send('day.plan', { mode: 'pass' }).trek.rolls.Dov.total]).toEqual([
      18, 3,
    ]);
  });

  it('for one Camp day part-way across the destination goes on the day after', () => {
    const table = tripAcross('plains mountains', { party }).send('day.resolve').send('day.camp');
    expect(table.table.day.mode).toBe('pass');
  });

  it('of role keeps the die of a typed total, so it is no way to a new one', () => {
    const table = rolls(wilds().load(/check\|Pip/, 7), 'Pip', 25).send('role.claim', {
      traveller: 'Pip',
      role: 'forager',
    });
    expect(table.send('check.roll', { traveller: 'Pip' }).trek.rolls.Pip.total).toBe(25);
  });

  it('that idles a Scout can be overruled by giving the role again', () => {
    const table = wilds({ ruleset: 'expedition' });
    expect(table.table.roster.Pip.status).toBe('none');
    expect(table.send('role.claim', { traveller: 'Pip', role: 'scout' }).table.roster.Pip.status).toBe('waiting');
  });
});

describe('bearings', () => {
  it('lost by the GM’s word at noon give +1 the next dawn', () => {
    const table = tripAcross('mountains', { party })
      .send('day.resolve', { until: 4 })
      .send('party.orient', { lost: true });
    expect(playDay(table).gm.travellers.Rhea.check.parts).toContainEqual({ name: 'Days lost', value: 1 });
  });

  it('given back by the GM end a wrong turn', () => {
    const table = rolls(tripAcross('plains', { ruleset: 'expedition', party: [NAVIGATOR] }), 'Rhea', 11);
    table.send('day.resolve', { until: 1 }).send('party.orient', { lost: false });
    expect(table.send('day.resolve', { until: 2 }).trek.day.miles).toBe(2.25);
  });
});

it('a Trailblazer neither slows a boat on open water nor leaves a trail there', () => {
  const boat = { name: 'Boat', gait: 'boat', speed: 30, capacity: 999, load: 0, feed: 0, water: 0, away: false };
  const crew = [SURE_NAVIGATOR, { name: 'Brann', role: 'trailblazer', gear: ['slashing-weapon'] }];
  const table = tableOn('coast water water water', { ruleset: 'expedition', party: crew });
  table.send('animal.add', { animal: boat, price: 0 });
  for (const traveller of ['Rhea', 'Brann']) table.send('traveller.set', { traveller, mount: 'id1' });
  playDay(table.send('route.set', { via: [at(3)] }));
  expect([table.trek.yesterday.miles, read(table.trek.chunks, 'trail', at(1))]).toEqual([expect.closeTo(24, 9), 0]);
});

it('nobody stays on half water beside more than the skins can hold', () => {
  const table = tableOn('desert', { stores: { water: 0 } }).send('rations.set', { water: 0.5 });
  table.send('spell.cast', { spell: 'create-food-and-water' }).send('day.camp');
  expect([happened(table, 'water.ran-short'), table.trek.party.stores.water]).toEqual([[], 20]);
});

it('a new map takes a region’s table out of use, and does not spread it everywhere', () => {
  const table = tableOn('plains').send('tables.add', {
    tables: [{ name: 'Fen', dice: '1d2', rows: [{ from: 1, to: 2, text: 'Eels' }] }],
  });
  table.send('table.edit', { id: 'id1', use: { for: 'encounters', terrains: [], regions: [1], mode: 'instead' } });
  expect(table.send('map.replace', { atlas: drawAtlas('hills') }).gm.tables.id1.use).toBeNull();
});

it('a half-made survey does not tell the table whether it has drifted', () => {
  const table = tableOn('hills hills', { ruleset: 'expedition', party }).send('day.plan', { mode: 'explore' });
  expect(playDay(table).table.day.explored).toBeCloseTo(6 / 15, 9);
  expect(table.send('day.plan', { mode: 'pass' }).table.day.explored).toBeNull();
});

describe('exploring', () => {
  it('holds the Scout to the open country’s DC for its inhabitants, not the road’s', () => {
    const table = tableOn('plains hills', { party: [...party, { name: 'Dov' }] }).send('map.link', {
      hexes: [at(0), at(1)],
      link: 'road',
    });
    playDay(table.send('route.set', { via: [at(1)] }));
    table.send('entry.set', keyed(at(1), 'lair'));
    expect(rolls(table, 'Pip', 12).send('encounter.call').gm.encounter.opening.lookouts).toMatchObject([
      { against: 'DC 13', noticed: false },
    ]);
  });

  it('ends what was left of a wrong turn', () => {
    const table = rolls(tripAcross('plains', { ruleset: 'expedition', party: [NAVIGATOR] }), 'Rhea', 11);
    playDay(table.send('day.resolve', { until: 1 }).send('day.plan', { mode: 'explore' }));
    expect(table.send('day.resolve').trek.party.delay).toBe(0);
  });
});

it('yesterday’s Scout is no help once away', () => {
  const table = wilds({ ruleset: 'expedition', settings: { danger: 100, restlessNights: false } });
  rolls(table.send('day.plan', { mode: 'camp' }), 'Pip', 50).send('day.resolve');
  table.send('traveller.set', { traveller: 'Pip', away: true }).send('day.plan', { mode: 'pass' }).send('day.resolve');
  expect(table.gm.encounter.opening.lookouts).toEqual([]);
});

it('holds only so much text in a campaign’s tables, whether it is added or edited in', () => {
  const tableOf = (rows) => ({
    name: 'Long',
    dice: '1d1000',
    rows: Array.from({ length: rows }, (_, row) => ({ from: row, to: row, text: 'x'.repeat(4000) })),
  });
  const table = tableOn('plains').send('tables.add', { tables: [tableOf(500), tableOf(1000), tableOf(1000)] });
  expect(() => table.send('tables.add', { tables: [tableOf(1)] })).toThrow('10,000,000 characters');
  expect(() => table.send('table.edit', { id: 'id1', table: tableOf(501) })).toThrow('10,000,000 characters');
});
