import { describe, expect, it } from 'vitest';
import { SAMPLE_CREATURE } from '@/lib/commands/testing/prepared';
import { entryIn } from '@/lib/commands/testing/entries';
import { answer } from '@/lib/forecast/answer';
import { outsetFor } from '@/lib/forecast/outset';
import { at, happened, playDay, SURE_NAVIGATOR, tableOn } from '@/lib/commands/testing/table';
import { BLANK_SHEET } from '@/lib/character/blank-sheet';
import { botFor } from '@/lib/commands/testing/bot';
import { within } from '@/lib/hex/hex';
import { inFrame } from '@/lib/hex/layout';
import { Day } from '../records/day';
import { Party } from '../records/party';
import { ALMANACS } from '@/lib/terms/almanacs';
import { hexOn } from '@/lib/terms/movers';
import { dated, journalDay, journalMarkdown } from '@/lib/views/journal';

const ROW = Array(20).fill('plains').join(' ');

/** The party makes 24 miles a day, which is four hexes. */
const plains = (rows = 1, traveller = {}) =>
  tableOn(Array(rows).fill(ROW).join('\n'), {
    ruleset: 'standard-2014',
    settings: { hexMiles: 6 },
    party: [{ ...SURE_NAVIGATOR, ...traveller }],
    stores: { food: 100, water: 100, waterCapacity: 100 },
  });

const inTown = (traveller = {}) => plains(1, traveller).send('entry.set', entryIn(at(0), 'settlement', 'Saltmere'));
const calendar = (today) => ({ calendar: { ...ALMANACS.ours.almanac, moons: [], today: { weekday: 0, ...today } } });
const clock = (fields) => ({ clock: { name: 'The ritual', words: 'HIDDEN', every: null, secret: false, ...fields } });
const mover = (stops, fields = {}) => ({
  mover: {
    ...{ name: 'the warband', glyph: 'bandit', words: 'HIDDEN', stops, straight: true, milesADay: 12 },
    ...{ start: 1, atEnd: 'stay', seenFrom: 0, trailDays: 0, ...fields },
  },
});
const forecast = (table, gm, destination) =>
  answer({ about: 'routes', outset: outsetFor(table.trek, gm), guessing: !gm, destination, whatIf: {} }).routes[0].odds;
const sentToPlayers = ({ table, trek, journal }) =>
  JSON.stringify([table, outsetFor(trek, false), Object.values(journal).map((page) => journalDay(page, []))]);

describe('a calendar', () => {
  it('turns the season with the date, and the weather with it', () => {
    const table = plains().send('settings.set', { weather: true, climate: 'cold' });
    table
      .send('calendar.set', calendar({ year: 1203, month: 10, day: 30 }))
      .load(/holds/, 100)
      .load(/weather$/, 20);
    expect(table.table.time.date).toMatchObject({ words: 'Monday, 30 November 1203', season: 'autumn' });
    playDay(table);
    expect(table.table.rules.season).toBe('winter');
    // A 20 is overcast in a cold autumn, and bitter cold in its winter.
    expect(table.table.day.weather).toBe('frost');
    const page = dated(table.campaign.calendar, journalDay(table.journal[1], []));
    expect(journalMarkdown('Trip', [page])).toContain('*Monday, 30 November 1203*');
    expect(table.send('calendar.set', { calendar: null }).table).toMatchObject({ rules: { season: 'winter' } });
    expect(table.table.time).toEqual({});
  });

  it('refuses a date that it does not have', () => {
    expect(() => plains().send('calendar.set', calendar({ year: 1900, month: 1, day: 29 }))).toThrow(
      'February has 28 days in the year 1900.',
    );
  });
});

describe('a clock', () => {
  it('counts down, ends a run of days at its dawn, and comes round again', async () => {
    const table = plains()
      .send('route.set', { via: [at(19)] })
      .send('clock.set', clock({ day: 3, every: 2 }));
    expect(table.table.time.clocks).toEqual([{ name: 'The ritual', days: 2, when: 'day 3' }]);
    table.send('day.travel');
    expect(table.trek.day.number).toBe(3);
    expect(table.gm.log).toMatchObject([{ text: 'The day came for “The ritual”.', secret: 'HIDDEN' }]);
    expect(sentToPlayers(table)).not.toContain('HIDDEN');
    expect(table.send('day.travel').trek.day.number).toBe(5);
    await table.undo();
    expect(table.trek.day.number).toBe(3);
  });

  it('stops its dawn with the GM’s words, and going on leaves the table that dawn to roll in', async () => {
    const table = plains().send('route.set', { via: [at(19)] });
    for (const name of ['Coup', 'Flood']) table.send('clock.set', clock({ name, day: 2, secret: true }));
    const clocks = ['Coup', 'Flood'].map((name) => ({ name, words: 'HIDDEN', secret: true }));
    expect(table.send('day.resolve').gm.stop).toEqual({ kind: 'clock', clocks });
    const waiting = sentToPlayers(table);
    expect(table.send('day.resolve').trek.day).toMatchObject({ number: 2, phase: 'dawn', stop: null });
    expect(sentToPlayers(table)).toBe(waiting);
    expect((await table.undo()).gm.stop).toEqual({ kind: 'clock', clocks });
    expect(table.send('day.spend', { hours: 1 }).gm.stop).toEqual({ kind: 'paused' });
  });

  it('must be set for a dawn that is still to come', () => {
    expect(() => plains().send('clock.set', clock({ day: 1 }))).toThrow('after today');
  });

  it('is in the forecasts of those who may know of it', () => {
    // Seven hexes take most of two days.
    const table = plains().send('map.mark', {
      layer: 'known',
      value: 3,
      hexes: [1, 2, 3, 4, 5, 6, 7].map((n) => at(n)),
    });
    table.send('clock.set', clock({ day: 2 })).send('clock.set', clock({ day: 3, name: 'Coup', secret: true }));
    const ritual = { name: 'The ritual', when: 'day 2', chance: 0 };
    expect(forecast(table, true, at(7)).clocks).toEqual([ritual, { name: 'Coup', when: 'day 3', chance: 1 }]);
    expect(forecast(table, false, at(7)).clocks).toEqual([ritual]);
  });
});

describe('a mover', () => {
  it.each([
    ['stay', [null, 1, 2, 3, 3, 3, 3]],
    ['leave', [null, 1, 2, 3, null, null, null]],
    ['back', [null, 1, 2, 3, 2, 1, 2]],
    ['round', [null, 1, 2, 3, 1, 2, 3]],
  ])('is where the date puts it, if at the end it is to %s', (atEnd, hexes) => {
    const course = { route: [1, 2, 3], milesADay: 6, start: 2, atEnd };
    expect([1, 2, 3, 4, 5, 6, 7].map((day) => hexOn(course, 6, day))).toEqual(hexes);
  });

  it('cannot pass a party that comes the other way, and stops the day once', async () => {
    const table = plains()
      .send('mover.set', mover([at(9), at(0)]))
      .send('route.set', { via: [at(19)] });
    expect(forecast(table, true, at(19)).movers).toEqual([{ name: 'the warband', chance: 1 }]);
    // They close at six hexes a day.
    table.send('day.travel');
    expect(table.trek.day).toMatchObject({ number: 2, stop: { kind: 'mover', how: 'met', words: 'HIDDEN' } });
    expect(table.table.time.sightings).toMatchObject([{ name: 'the warband', how: 'met', day: 2 }]);
    expect(sentToPlayers(table)).not.toContain('HIDDEN');
    expect(happened(playDay(table), 'mover.noticed')).toHaveLength(1);
    await table.undo();
    await table.undo();
    expect(table.table.time).toEqual({});
  });

  it('with creatures is an encounter when it is met, and only a sighting before that', () => {
    const creatures = [
      { name: 'goblins', count: 4 },
      { name: 'Ogre', count: 1 },
    ];
    const table = plains()
      .send('mover.set', mover([at(3)], { seenFrom: 1, creatures }))
      .send('route.set', { via: [at(19)] });
    expect(forecast(table, true, at(19))).toMatchObject({ movers: [{ chance: 1 }], keyedEncounters: 0 });
    expect(table.send('day.resolve').gm.stop).toMatchObject({ kind: 'mover', how: 'seen' });
    // An ogre is worth 450 XP, and a goblin 50.
    expect(table.send('day.resolve').gm.encounter).toMatchObject({
      ...{ name: 'the warband', doing: 'HIDDEN', mood: 'threat', xp: 650, difficulty: expect.any(String) },
      foes: [
        { name: 'ogre', count: 1, ac: 11 },
        { name: 'goblins', count: 4, ac: 15 },
      ],
    });
    expect(sentToPlayers(table)).not.toMatch(/HIDDEN|\bogre/i);
    expect(happened(playDay(table), 'mover.noticed')).toHaveLength(2);
  });

  it('follows a creature of the GM’s that is renamed, and keeps it from being removed', () => {
    const warband = mover([at(3)], { creatures: [{ name: SAMPLE_CREATURE.name, count: 2 }] });
    expect(() => plains().send('mover.set', warband)).toThrow('No creature is called');
    const table = plains().send('creature.set', { creature: SAMPLE_CREATURE }).send('mover.set', warband);
    const [id] = Object.keys(table.campaign.creatures);
    table.send('creature.set', { id, creature: { ...SAMPLE_CREATURE, name: 'Grue' } });
    expect(Object.values(table.trek.movers)[0].creatures).toEqual([{ name: 'Grue', count: 2 }]);
    expect(() => table.send('creature.remove', { id })).toThrow('The mover “the warband” has this creature');
  });

  it('is seen from afar, and then met', () => {
    const table = plains()
      .send('mover.set', mover([at(3)], { seenFrom: 2 }))
      .send('route.set', { via: [at(19)] });
    expect(happened(playDay(table), 'mover.noticed').map(({ told }) => told)).toEqual([
      'The party sighted the warband, 2 hexes away.',
      'The party met the warband.',
    ]);
  });

  it.each([
    [1, []],
    [3, ['The party crossed the trail of the warband, 1 day old.']],
  ])('leaves a trail for %i days', (trailDays, told) => {
    const table = plains().send('mover.set', mover([at(2), at(19)], { milesADay: 48, trailDays }));
    playDay(table).send('route.set', { via: [at(3)] });
    expect(happened(playDay(table), 'mover.noticed').map(({ told }) => told)).toEqual(told);
  });

  it('goes round water unless it goes straight, and says when it cannot', () => {
    const table = tableOn('plains water plains');
    expect(() => table.send('mover.set', mover([at(0), at(2)], { straight: false }))).toThrow('no way over land');
    expect(Object.values(table.send('mover.set', mover([at(0), at(2)])).trek.movers)[0].route).toHaveLength(3);
  });
});

it('a secret clock and an unseen mover change no byte that a player gets', () => {
  const [plain, plotted] = [plains(4), plains(4)];
  plotted.send('clock.set', clock({ day: 2, every: 1, secret: true }));
  plotted.send('mover.set', mover([at(0, 3), at(19, 3)], { seenFrom: 2, trailDays: 5, milesADay: 23 }));
  plotted.send('mover.set', mover([at(0), at(19)], { start: 2, milesADay: 7, seenFrom: 1 }));
  for (const table of [plain, plotted]) table.send('route.set', { via: [at(19)] });
  for (let days = 0; days < 4; days++) {
    for (const fields of [{ until: 3 }, {}]) {
      for (const table of [plain, plotted]) table.send('day.resolve', fields);
      expect(sentToPlayers(plotted)).toBe(sentToPlayers(plain));
    }
    plotted.send('day.resolve');
  }
  expect(plotted.gm.log).toMatchObject([{ topic: 'clock.due', text: '' }]);
});

it.each([1, 2])('keeps the GM’s words and sound records through random play among movers, seed %i', (seed) => {
  const { table, act } = botFor(seed);
  const home = table.trek.party.position.hex;
  table.send('calendar.set', calendar({ year: 1, month: 1, day: 25 })).send('clock.set', clock({ day: 2, every: 3 }));
  for (const hex of within(home, 3).filter((hex, place) => place % 4 === 0 && inFrame(table.table.frame, hex)))
    table.send('mover.set', mover([hex, home], { atEnd: 'back', seenFrom: hex % 2, trailDays: 2 }));
  while (table.trek.day.number <= 8) {
    act();
    expect(JSON.stringify(table.table)).not.toContain('HIDDEN');
    Day.parse(table.trek.day);
    Party.parse(table.trek.party);
  }
  expect(Object.values(table.journal).flatMap(({ events }) => events.map(({ type }) => type))).toContain(
    'mover.noticed',
  );
});

describe('with two parties', () => {
  const apart = (table) =>
    table
      .send('traveller.add', { sheet: { ...BLANK_SHEET, name: 'Pip' } })
      .send('party.split', { party: 'first', travellers: ['Rhea'] });
  const run = (table, party) => table.send('party.switch', { party });

  it('each keeps its own sightings until they join', () => {
    const table = run(apart(plains()), 'party-1').send('mover.set', mover([at(0), at(9)], { atEnd: 'leave' }));
    expect(playDay(table).table.time.sightings).toHaveLength(1);
    expect(run(table, 'first').table.time).toEqual({});
    playDay(table.send('mover.remove', { id: Object.keys(table.trek.movers)[0] }));
    expect(table.table.time).toEqual({});
    expect(table.send('party.join', { party: 'first', other: 'party-1' }).table.time.sightings).toHaveLength(1);
  });

  it('a clock falls due for each on its own date, and interrupts one that waits', () => {
    const table = run(apart(inTown()), 'party-1').send('clock.set', clock({ day: 3 }));
    table.send('days.pass', { days: 2 }).send('days.pass', { days: 2 });
    expect(table.table.time).toEqual({});
    expect(run(table, 'first').table.time.clocks).toMatchObject([{ days: 2 }]);
    table.send('party.join', { party: 'first', other: 'party-1' });
    expect([table.trek.day.number, table.gm.log[0].topic]).toEqual([3, 'clock.due']);
  });
});

describe('letting days pass', () => {
  it('is one step and one page, which rests the party and spares its stores', async () => {
    const table = inTown({ exhaustion: 3 }).send('days.pass', { days: 30 });
    expect(table.trek).toMatchObject({ day: { number: 31, phase: 'dawn' }, party: { stores: { food: 100 } } });
    expect(table.trek.travellers.Rhea.exhaustion).toBe(0);
    expect(Object.keys(table.journal)).toEqual(['1']);
    expect(happened(table, 'days.passed')[0].told).toBe('The party stayed 30 days at Saltmere.');
    await table.undo();
    expect([table.trek.day.number, table.journal]).toEqual([1, {}]);
  });

  it('is cut short by a clock, and by a mover at the hour when it comes', () => {
    const table = inTown()
      .send('clock.set', clock({ day: 3, secret: true }))
      .send('mover.set', mover([at(9), at(0)]));
    expect(table.send('days.pass', { days: 30 }).trek.day.number).toBe(3);
    // Nine hexes at two a day take four days and half of a march.
    expect(table.send('days.pass', { days: 30 }).trek.day).toMatchObject({
      number: 5,
      hours: 4,
      stop: { kind: 'mover' },
    });
    expect(table.send('days.pass', { days: 2 }).trek.day.number).toBe(7);
  });

  it('needs a settlement', () => {
    expect(() => plains().send('days.pass', { days: 3 })).toThrow('only in a settlement');
  });
});
