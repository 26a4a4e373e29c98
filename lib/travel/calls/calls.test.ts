import { describe, expect, it } from 'vitest';
import { happened, NAVIGATOR, playDay, player, tableOn, trained, tripAcross } from '@/lib/commands/testing/table';
import { HAZARDS } from '@/lib/content/hazards/all';
import { sumOf } from '@/lib/dice/d20';
import { wantedIn } from '@/lib/terms/calls';
import { journalDay } from '@/lib/views/journal';

const PHONE = player('phone');
const PARTY = [
  { ...NAVIGATOR, abilities: { dex: 1, con: 2 }, saves: ['con'] },
  { name: 'Pip', abilities: { dex: 3 }, skills: { stealth: trained(2) }, level: 5 },
  { name: 'Brann', armour: 'heavy' },
];
const seated = (options = {}) =>
  tableOn('plains', { party: PARTY, stores: { food: 50, water: 12 }, ...options }).send(
    'seat.claim',
    { traveller: 'Pip' },
    PHONE,
  );
const answer = (table, traveller, dice = {}, actor?) =>
  table.send('call.roll', { call: table.table.call.token, traveller, ...dice }, actor);
const onCall = (table, type) => table.send(type, { call: table.table.call.token });
const totals = (table, given) => Object.entries(given).forEach(([name, total]) => answer(table, name, { total }));
const checks = ({ table }) =>
  table.call.asked.map(({ check }) => [sumOf(check.parts), ...check.advantages, ...check.disadvantages]);

describe('the bonus for a called roll', () => {
  it('has the skill’s training, and heavy armour’s noise', () => {
    expect(checks(seated().send('call.make', { wanted: 'stealth' }))).toEqual([[1], [3 + 2 * 3], [0, 'Heavy armour']]);
  });

  it('has proficiency in a save, and not in a check with the same ability', () => {
    const rhea = (wanted) => checks(seated().send('call.make', { wanted }))[0];
    expect([rhea('con-save'), rhea('con')]).toEqual([[4], [2]]);
  });

  it.each([
    ['2014', 1, 'dex', [0, 'Exhaustion']],
    ['2014', 1, 'initiative', [0, 'Exhaustion']],
    ['2014', 2, 'dex-save', [0]],
    ['2014', 3, 'dex-save', [0, 'Exhaustion']],
    ['2024', 2, 'dex-save', [-4]],
  ])('in %s at exhaustion %i, for %s', (edition, exhaustion, wanted, expected) => {
    const table = tableOn('plains', { party: [{ name: 'Dov', exhaustion }], settings: { edition } });
    expect(checks(table.send('call.make', { wanted }))).toEqual([expected]);
  });

  it('follows a pace’s rule for a skill, and the GM’s ruling', () => {
    const table = tripAcross('plains', { ruleset: 'standard-2024' }).send('day.plan', { pace: 'fast' });
    table.send('call.make', { wanted: 'perception', edge: 'advantage' });
    expect(checks(table)).toEqual([[0, 'The GM’s ruling', 'Fast pace']]);
  });
});

describe('a call', () => {
  it('asks only those who are named and present, and takes each player’s own die once', () => {
    const table = seated().send('call.make', { wanted: 'stealth', travellers: ['Pip', 'Rhea'], dc: 15 });
    expect(table.table.call.asked.map(({ traveller }) => traveller)).toEqual(['Rhea', 'Pip']);
    expect(() => answer(table, 'Rhea', {}, PHONE)).toThrow('not your character');
    expect(() => answer(table, 'Brann')).toThrow('Brann was not asked');
    answer(table, 'Pip', { faces: [6] }, PHONE);
    expect(table.table.call.asked[1].roll).toEqual({ faces: [6], total: 15, passed: true });
    expect(() => answer(table, 'Pip', { faces: [20] }, PHONE)).toThrow('already rolled');
    expect([table.table.call.outcome, table.table.call.dc, table.gm.call.dc]).toEqual([null, null, 15]);
    table.send('traveller.set', { traveller: 'Rhea', away: true });
    expect(table.table.call.outcome).toBe('Pip succeeded.');
  });

  it.each([
    [{ Rhea: 12, Pip: 11 }, 'The group succeeded.'],
    [{ Rhea: 12, Pip: 11, Brann: 11 }, 'The group failed.'],
  ])('to a group is passed by half of it: %o', (given, outcome) => {
    const table = seated().send('call.make', {
      wanted: 'athletics',
      travellers: Object.keys(given),
      dc: 12,
      group: true,
    });
    totals(table, given);
    expect(table.table.call.outcome).toBe(outcome);
  });

  it('refuses a group with no DC, and a die that was meant for an earlier call', () => {
    const table = seated();
    expect(() => table.send('call.make', { wanted: 'stealth', group: true })).toThrow('needs a DC');
    const { token } = table.send('call.make', { wanted: 'stealth' }).table.call;
    table.send('call.make', { wanted: 'stealth' });
    expect(() => answer(table, 'Pip', { call: token }, PHONE)).toThrow('no longer wanted');
  });

  it('goes into the journal when the day goes on, with its DC for the GM alone', () => {
    const table = seated().send('call.make', { wanted: 'dex-save', dc: 13 });
    totals(table, { Rhea: 13, Pip: 12 });
    playDay(table);
    expect(table.table.call).toBeNull();
    expect(happened(table, 'roll.called')).toMatchObject([
      { told: 'Dexterity save: Rhea 13, Pip 12. Pip failed.', secret: 'DC 13' },
    ]);
    expect(journalDay(table.journal[1], []).rolls.slice(0, 2)).toMatchObject([
      { who: 'Rhea', name: 'Dexterity save', total: 13, typed: true },
      { who: 'Pip', total: 12 },
    ]);
  });

  it('at dawn leaves a player free to choose a role', () => {
    const table = seated().send('call.make', { wanted: 'history' });
    onCall(answer(table, 'Pip', {}, PHONE), 'call.put-away');
    expect(table.send('role.claim', { traveller: 'Pip', role: 'scout' }, PHONE).table.roster.Pip.role).toBe('scout');
  });

  it('that is blind takes no player’s die, and shows only the GM how it went', () => {
    const table = seated()
      .load(/called/, 17)
      .send('call.make', { wanted: 'insight', dc: 10, blind: true });
    expect(() => answer(table, 'Pip', { faces: [20] }, PHONE)).toThrow('blind');
    onCall(table, 'call.roll-rest');
    expect(table.table.call).toMatchObject({ outcome: null, asked: Array(3).fill({ roll: 'blind' }) });
    expect(table.gm.call.outcome).toBe('Everyone succeeded.');
    playDay(table);
    expect(JSON.stringify(journalDay(table.journal[1], ['Pip']))).not.toContain('Insight');
    expect(JSON.stringify(journalDay(table.journal[1], 'gm'))).toContain('Blind Insight check: Rhea 17');
  });
});

describe('a called die', () => {
  const faceOf = (table) => table.gm.call.asked[0].roll.faces[0];
  const called = (table) => answer(table.send('call.make', { wanted: 'arcana', travellers: ['Pip'] }), 'Pip');

  it('shows the same face after an undo, and the next call has a die of its own', async () => {
    const table = seated()
      .load(/arcana\|0/, 4)
      .load(/arcana\|1/, 18);
    expect(faceOf(called(table))).toBe(4);
    await table.undo();
    await table.undo();
    table.send('call.make', { wanted: 'history' });
    expect([faceOf(called(table)), faceOf(called(table))]).toEqual([4, 18]);
  });

  it('that was typed can be corrected, and lies on the table when its day is undone', async () => {
    const table = seated()
      .send('day.spend', { hours: 1 })
      .send('call.make', { wanted: 'arcana', travellers: ['Pip'] });
    const [die] = answer(table, 'Pip', { faces: [3] }, PHONE).gm.realDice;
    expect(die).toMatchObject({ name: 'Pip’s Arcana check', kind: 'd20', shows: [3], waiting: false });
    expect(faceOf(table.send('check.correct-dice', { subject: die.subject, shows: [13] }))).toBe(13);
    await table.undo('day');
    expect(table.gm.realDice).toMatchObject([{ shows: [13], waiting: true }]);
    expect(faceOf(called(table))).toBe(13);
  });
});

describe('initiative', () => {
  const fight = () => {
    const table = seated()
      .load(/d100/, 15)
      .load(/hazard/, 6)
      .load(/\|initiative\|\d$/, 10)
      .send('encounter.call');
    return { table, foes: table.gm.encounter.foes };
  };

  it('ends as one list on the encounter, in which the table is not told what the creatures are', () => {
    const { table, foes } = fight();
    totals(table.send('call.make', { wanted: 'initiative' }), { Rhea: 30, Pip: 30, Brann: -1 });
    const creatures = foes
      .map(({ count, name, initiative }) => [`${count} ${name}`, 10 + initiative])
      .sort((a, b) => b[1] - a[1]);
    expect(creatures).not.toEqual([]);
    expect(table.table.call.order.slice(2, -1)).toEqual(
      creatures.map(() => ({ traveller: null, name: 'Foes', total: null })),
    );
    onCall(table, 'call.put-away');
    // Pip's Dexterity breaks the tie.
    expect(table.gm.encounter.order.map(({ name, total }) => [name, total])).toEqual([
      ['Pip', 30],
      ['Rhea', 30],
      ...creatures,
      ['Brann', -1],
    ]);
  });

  it('makes room for someone who joins late', () => {
    const { table } = fight();
    totals(table.send('call.make', { wanted: 'initiative', travellers: ['Rhea', 'Pip'] }), { Rhea: 32, Pip: 30 });
    totals(table.send('call.make', { wanted: 'initiative', travellers: ['Brann'] }), { Brann: 31 });
    expect(table.gm.encounter.order.slice(0, 3).map(({ name }) => name)).toEqual(['Rhea', 'Brann', 'Pip']);
  });
});

describe('a table that rolls its own saves', () => {
  const marching = (settings = {}, party = [NAVIGATOR, { name: 'Pip' }]) =>
    tripAcross('plains plains plains plains plains plains', {
      ruleset: 'standard-2014',
      settings: { tableRollsSaves: true, ...settings },
      party,
      stores: { food: 50, water: 8 },
    }).load(/check/, 20);

  it('is not stopped on a quiet day', () => {
    expect(marching().send('day.resolve').trek.day.number).toBe(2);
  });

  it('is asked for each hour of a forced march in turn, each save feeling the last', () => {
    const table = marching({ edition: '2024' }).send('day.plan', { extraHours: 2 }).send('day.resolve');
    expect(table.gm.call).toMatchObject({ name: 'Constitution save', hardship: 'Forced march', dc: 11 });
    expect(() => table.send('call.make', { wanted: 'stealth' })).toThrow('waiting for these saves');
    totals(table, { Rhea: 11, Pip: 10 });
    table.send('day.resolve');
    expect([table.gm.call.dc, checks(table)]).toEqual([12, [[0], [-2]]]);
    answer(table, 'Pip', { faces: [13] })
      .load(/save/, 12)
      .send('day.resolve');
    expect(happened(table, 'exhaustion.gained').map(({ who, save }) => [who.name, save.total, save.dc])).toEqual([
      ['Pip', 10, 11],
      ['Pip', 11, 12],
    ]);
  });

  it('is asked for thirst', () => {
    const table = marching().send('rations.set', { water: 0.5 }).send('day.resolve');
    expect(table.gm.call).toMatchObject({ hardship: 'Thirst', dc: 15 });
  });

  it('ends the day just as it would have ended, if the phones only tap Roll', () => {
    const [asked, unasked] = [true, false].map(
      (tableRollsSaves) =>
        playDay(marching({ tableRollsSaves }).send('rations.set', { water: 0.5 }).send('day.plan', { extraHours: 3 }))
          .trek,
    );
    expect(asked.yesterday.rolls.length).toBeGreaterThan(8);
    expect([asked.yesterday, asked.travellers]).toEqual([unasked.yesterday, unasked.travellers]);
  });

  it('does not wait for a traveller who rolls by itself, nor on a long run', () => {
    const forced = (table) => table.send('day.plan', { extraHours: 1 });
    expect(forced(marching({}, [{ ...NAVIGATOR, autoRoll: true }])).send('day.resolve').trek.day.number).toBe(2);
    expect(forced(marching()).send('day.travel').trek.day.number).toBeGreaterThan(1);
  });
});

describe('a hazard’s words', () => {
  it.each([
    ['Each traveller makes a Dexterity save', 'dex-save'],
    ['Each traveller who wades makes a Strength (Athletics) check', 'athletics'],
    ['a wisdom saving throw', 'wis-save'],
    ['A Strength check', 'str'],
    ['Toss a coin', undefined],
  ])('“%s” ask for %s', (words, wanted) => expect(wantedIn(words)).toBe(wanted));

  it('name a roll in every built-in hazard', () => {
    expect(HAZARDS.filter((hazard) => !wantedIn(hazard.check.roll))).toEqual([]);
  });
});
