import { describe, expect, it } from 'vitest';
import { at, playDay, rolls, SURE_NAVIGATOR, tableOn, tripAcross } from '@/lib/commands/testing/table';
import { revealOf } from '@/lib/views/reveal';

const party = [
  { ...SURE_NAVIGATOR, level: 4 },
  { name: 'Pip', role: 'scout', level: 4 },
];
const ANYWHERE = { for: 'encounters', terrains: [], regions: [], mode: 'instead' };
const only = (name, text, use?, row = {}) => ({
  name,
  dice: '1d1',
  rows: [{ from: 1, to: 1, text, ...row }],
  ...(use && { use: { ...ANYWHERE, ...use } }),
});
const wilds = (tables, d100 = 30, settings = {}) =>
  tripAcross('hills hills hills', { party, settings: { danger: 100, ...settings } })
    .load(/d100/, d100)
    .send('tables.add', { tables });
const meet = (table) => rolls(table, 'Pip', 30).send('day.resolve');
const met = (text, d100 = 30, row = {}) => meet(wilds([only('Moor', text, {}, row)], d100).load(/row\|[1-9]$/, 2));
const foesOf = (table) => table.gm.encounter.foes.map(({ count, name }) => `${count} ${name}`);
const named = (table) => revealOf(table.send('encounter.reveal', { stage: 'name' }).trek);

describe('a row of the GM’s', () => {
  it('has figures, a staged reveal, a vote and XP', () => {
    const table = met('1d6 + 2 zombies led by a wight');
    expect(foesOf(table)).toEqual(['1 wight', '4 zombies']);
    expect(table.gm.encounter).toMatchObject({ xp: 700 + 4 * 50, stages: ['clue', 'sign', 'sighting', 'name'] });
    expect(table.gm.encounter.doing).toContain('4 zombies led by a wight');
    expect(named(table)).toMatchObject({
      named: { name: 'Zombies', readAloud: 'You see zombies and a wight.', mood: 'encounter' },
      vote: { votes: {} },
    });
    table.send('encounter.end', { ending: 'fought', hours: 0, awardXp: true, next: 'pause' });
    expect(table.trek.travellers.Pip.xp).toBe(450);
  });

  it.each([
    ['13 velociraptors', 92, 'encounter'],
    ['2 wolves', 92, 'encounter'],
    ['A rockslide', 92, 'hazard'],
    ['A cache of coins', 3, 'luck'],
    ['A ruined shrine', 3, 'discovery'],
  ])('“%s” on a d100 of %i is revealed as %s', (text, d100, mood) => {
    const table = met(text, d100);
    expect(table.gm.encounter).toMatchObject({ band: null, stealthy: false });
    expect(named(table).named.mood).toBe(mood);
  });

  it('is no good fortune if it counts creatures that have no stat block, even in a table for a positive band', () => {
    const table = meet(wilds([only('Moor', '13 velociraptors', { for: 'positive' })], 92));
    expect(table.gm.encounter.doing).toContain('13 velociraptors');
    expect(named(table).named.mood).toBe('encounter');
  });

  it('surprises the party if it lies in wait', () => {
    const table = wilds([only('Moor', '2 goblins lurk in the heather', {})]).load(/stealth/, 20);
    const { opening } = rolls(table, 'Pip', 1).send('day.resolve').gm.encounter;
    expect(opening).toMatchObject({ stealth: 26, first: 'foes', surprised: ['Rhea', 'Pip'] });
  });

  it('does not name a creature in disguise', () =>
    expect(JSON.stringify(named(met('An oni posing as a pedlar')))).not.toMatch(/\boni\b|pedlar/i));

  it('is played as it was corrected, with the dice that its text rolled', () => {
    const creatures = [{ name: 'giant lizard', count: '1d4+1' }];
    const table = met('1d4 + 1 raptors', 30, { creatures, mood: 'peaceful' });
    expect(foesOf(table)).toEqual(['3 giant lizards']);
    expect(named(table).vote).toBeNull();
    expect(foesOf(met('2 wolves', 30, { creatures: [] }))).toEqual([]);
  });

  it('brings one of its alternatives', () => {
    const tables = [only('Moor', 'A boar or 2 wolves', {})];
    expect([1, 2].map((face) => foesOf(meet(wilds(tables).load(/\|or0$/, face))))).toEqual([['1 boar'], ['2 wolves']]);
  });

  it('takes its creature from a table that it rolls on, and is renamed with its count', () => {
    const table = meet(wilds([only('Moor', '3 [[Beasts]]', {}), only('Beasts', 'wolves')]));
    expect(foesOf(table)).toEqual(['3 wolves']);
    expect(foesOf(table.send('encounter.edit', { counts: [1] }))).toEqual(['1 wolf']);
  });
});

// Two travellers of level 4 have budgets of 500, 750 and 1,000 XP, and a wolf is worth 50.
it.each([
  [10, 'Easy'],
  [11, 'Moderate'],
  [20, 'Difficult'],
  [21, 'Deadly'],
])('%i wolves are %s', (count, difficulty) => expect(met(`${count} wolves`).gm.encounter.difficulty).toBe(difficulty));

describe('a reaction', () => {
  const reactionTo = (text, reactions) =>
    meet(
      wilds([only('Moor', text, {})])
        .send('settings.set', { reactions })
        .load(/reaction/, 5),
    ).gm.encounter.reaction;

  it('is 2d6, where the campaign rolls for one', () =>
    expect([true, false].map((reactions) => reactionTo('2 wolves', reactions))).toEqual([10, undefined]));

  it.each(['2 wolves in ambush', 'A rockslide'])('is not rolled for “%s”', (text) =>
    expect(reactionTo(text, true)).toBeUndefined(),
  );
});

describe('a table that is rolled directly', () => {
  it('has no band of Nothing, and asks for no d100', () => {
    const table = meet(wilds([only('Moor', '2 wolves', { for: 'direct' })], 60, { gmRollsD100: true }));
    expect(table.gm.encounter).toMatchObject({ name: 'Wolves', d100: null, band: null });
  });

  it('may have rows on which nothing is met', () => {
    const table = wilds([only('Moor', 'No encounter', { for: 'direct' })]);
    expect(() => table.send('encounter.call')).toThrow('gave nothing');
    expect(playDay(table).trek.yesterday.events.map(({ type }) => type)).not.toContain('encounter.dropped');
  });
});

describe('the table that fits most closely', () => {
  const tables = [
    only('Anywhere', 'A boar', {}),
    only('Night', 'A ghoul', { when: 'night' }),
    only('Road', 'A bandit', { along: ['road'], when: 'day' }),
    only('River', 'A crocodile', { along: ['river'] }),
    only('Sea', 'A merrow', { terrains: ['water'] }),
  ];
  const along = (link) => wilds(tables).send('map.link', { link, hexes: [0, 1, 2].map((column) => at(column)) });

  it('is rolled in open country by day', () => expect(foesOf(meet(wilds(tables)))).toEqual(['1 boar']));
  it('is rolled on a road', () => expect(foesOf(meet(along('road')))).toEqual(['1 bandit']));
  it('is rolled on a river', () => expect(foesOf(meet(along('river')))).toEqual(['1 crocodile']));

  it('is rolled at night', () => {
    const table = wilds(tables, 30, { danger: 0 });
    table.commit([
      {
        key: `days/${Object.keys(table.campaign.days)[0]}`,
        before: null,
        after: { ...table.trek.day, phase: 'night', hours: 17 },
      },
    ]);
    expect(foesOf(table.send('encounter.call'))).toEqual(['1 ghoul']);
  });

  it('is rolled on open water', () => {
    const table = tableOn('water plains').load(/d100/, 30).send('tables.add', { tables });
    expect(foesOf(table.send('encounter.call'))).toEqual(['1 merrow']);
  });
});

describe('a loop of tables', () => {
  it('is refused when they are added, or made by an edit', () => {
    const table = wilds([only('Heath', '[[Birds]]'), only('Birds', 'A crow')]);
    expect(() => table.send('tables.add', { tables: [only('Fen', 'Two of [[fen]]')] })).toThrow(
      '“Fen” rolls on itself',
    );
    expect(() => table.send('table.edit', { id: 'id2', table: only('Birds', '[[Heath]]') })).toThrow(
      '“Birds” rolls on “Heath”, which rolls on “Birds”.',
    );
  });

  it('in an older campaign is cut short in play, and hinders no other table', () => {
    const table = wilds([only('Heath', 'A crow', {})]);
    table.commit([{ key: 'tables/id1', before: null, after: only('Heath', 'A crow over [[Heath]]') }]);
    table.send('tables.add', { tables: [only('Fen', '[[Heath]]')] });
    expect(meet(table).gm.encounter.doing).toContain('A crow over [[Heath]]');
  });
});
