import { describe, expect, it } from 'vitest';
import { entryIn } from '@/lib/commands/testing/entries';
import {
  at,
  happened,
  playDay,
  player,
  rolls,
  SURE_NAVIGATOR,
  trained,
  tripAcross,
} from '@/lib/commands/testing/table';
import { narrate } from '@/lib/narration/narrator';
import { BAND_RANGES } from '@/lib/terms/bands';
import { previewOf, swapsFor } from '@/lib/views/lookups';
import { revealOf } from '@/lib/views/reveal';

const SCOUT = { name: 'Pip', role: 'scout', level: 4 };
const SHARP = { name: 'Ines', level: 4, skills: { perception: trained(0, 5) } };
const party = [{ ...SURE_NAVIGATOR, level: 4 }, SCOUT, SHARP, { name: 'Dov', level: 4 }, { name: 'Brann', level: 4 }];

const wilds = (d100, settings = {}, route = 'hills hills hills') =>
  tripAcross(route, { party, settings: { danger: 100, ...settings } })
    .load(/d100/, d100)
    .load(/hazard/, 6);
const met = (d100, scout = 1) => rolls(wilds(d100), 'Pip', scout).send('day.resolve');
const end = (table, fields = {}) =>
  table.send('encounter.end', { ending: 'fought', hours: 0, awardXp: false, next: 'go-on', ...fields });

describe('the d100', () => {
  it('is rolled once for each hex entered, and not again after camping part-way through one', () => {
    const table = wilds(60, {}, 'plains mountains');
    expect([1, 2].map(() => happened(playDay(table), 'd100.rolled').length)).toEqual([2, 0]);
  });

  it('is rolled on entering a hex where the party gets lost, and not while it stays lost', () => {
    const table = wilds(60);
    expect([1, 2].map(() => happened(playDay(rolls(table, 'Rhea', 1)), 'd100.rolled').length)).toEqual([1, 0]);
  });

  it.each([
    [50, 50, 2],
    [50, 51, 0],
    [25, 25, 2],
    [0, 1, 0],
  ])('at %i percent danger, with %i on the danger die, is rolled %i times', (danger, face, times) => {
    expect(happened(playDay(wilds(60, { danger }).load(/danger/, face)), 'd100.rolled')).toHaveLength(times);
  });

  it.each([
    [1, 3],
    [2, 2],
  ])('on a restless night’s %i is rolled %i times in all', (face, times) => {
    expect(happened(playDay(wilds(60, { restlessNights: true }).load(/restless/, face)), 'd100.rolled')).toHaveLength(
      times,
    );
  });

  it.each([
    [45, 1250],
    [30, 1875],
    [10, 2500],
    [3, 2500],
  ])('of %i fits creatures to a budget of %i', (d100, budget) => {
    const { encounter } = met(d100).gm;
    expect(encounter.budget).toBe(budget);
    expect(encounter.xp / budget).toSatisfy((share) => share >= 0.6 && share <= 1);
  });

  it('can be typed by the GM, and follows the GM’s own bands', () => {
    const table = wilds(60, { gmRollsD100: true });
    const bands = { ...BAND_RANGES, easy: { from: 41, to: 60 }, nothing: { from: 61, to: 70 } };
    expect(table.rule({ bands }).send('day.resolve').gm.stop).toEqual({ kind: 'd100' });
    expect(table.send('encounter.d100', { face: 55 }).gm.encounter).toMatchObject({
      d100: 55,
      d100Typed: true,
      band: 'easy',
    });
  });

  it('repeats nothing, and goes on to plain entries when the written ones are used up', () => {
    const table = met(80);
    const pool = swapsFor(table.trek).entries.length + 1;
    const drawn = [table.gm.encounter.entryId];
    while (drawn.length < pool + 1)
      drawn.push(end(table, { next: 'pause' }).send('encounter.call').gm.encounter.entryId);
    expect(new Set(drawn).size).toBe(pool + 1);
    expect(drawn.findIndex((id) => id.startsWith('plain/'))).toBe(pool);
  });
});

describe('who sees whom', () => {
  /** Something that lies in wait with this Stealth, in hills of DC 13. */
  const opening = (scout, stealth) =>
    met(30, scout)
      .load(/stealth/, stealth ?? 1)
      .send('encounter.edit', { blank: true, stealthy: stealth !== null }).gm.encounter.opening;

  it.each([
    [13, null, 'party'],
    [12, null, 'both'],
    [15, 15, 'foes'],
    [16, 15, 'party'],
    [12, 5, 'foes'],
  ])('a Scout’s %i against DC 13 and Stealth %s gives it to %s', (scout, stealth, first) =>
    expect(opening(scout, stealth).first).toBe(first),
  );

  it('surprises those whose passive Perception is under the Stealth', () => {
    expect(opening(1, 15).surprised).toEqual(['Rhea', 'Pip', 'Dov', 'Brann']);
    expect(opening(1, 10).surprised).toEqual([]);
  });

  it('surprises everyone in a Brutal Ambush that nobody notices, and nobody in one that is seen', () => {
    const ambush = (scout) => rolls(wilds(3).load(/stealth/, 1), 'Pip', scout).send('day.resolve').gm.encounter;
    expect(ambush(1)).toMatchObject({
      stealthy: true,
      opening: { surprised: ['Rhea', 'Pip', 'Ines', 'Dov', 'Brann'] },
    });
    expect(ambush(30).opening).toMatchObject({ first: 'party', surprised: [] });
  });
});

describe('the GM’s card', () => {
  it('is what looking ahead showed', () => {
    const table = wilds(30);
    const { encounter } = previewOf(table.campaign, table.dice);
    expect(table.send('day.resolve').gm.encounter).toEqual(encounter);
  });

  it('sends each stage only at its tap, and the clue only to the Scout', () => {
    const table = met(30, 40)
      .send('seat.claim', { traveller: 'Pip' }, player('scout'))
      .send('seat.claim', { traveller: 'Dov' }, player('cook'));
    const { clue, sign, sighting, readAloud } = table.gm.encounter;
    const shown = (login) =>
      [clue, sign, sighting, readAloud].map((text) => JSON.stringify([table.table, table.mine(login)]).includes(text));
    expect(shown('scout')).toEqual([false, false, false, false]);
    table.send('encounter.reveal', { stage: 'clue' });
    expect([shown('scout'), shown('cook')]).toEqual([
      [true, false, false, false],
      [false, false, false, false],
    ]);
    table.send('encounter.reveal', { stage: 'sign' });
    expect(shown('cook')).toEqual([false, true, false, false]);
    table
      .send('encounter.reveal', { stage: 'sighting' })
      .send('encounter.vote', { traveller: 'Dov', vote: 'avoid' }, player('cook'));
    expect([shown('cook'), table.table.reveal.vote.votes]).toEqual([[false, false, true, false], { Dov: 'avoid' }]);
    table.send('encounter.reveal', { stage: 'name' });
    expect(shown('cook')).toEqual([false, false, false, true]);
  });

  it('leaves no trace for the table when dropped', () => {
    const [dropped, quiet] = [playDay(wilds(30)), playDay(wilds(60))];
    expect(dropped.table).toEqual(quiet.table);
  });

  it('waits, when it is put off, until the GM calls for it', () => {
    const table = met(30);
    const { name } = table.gm.encounter;
    table.load(/d100/, 60).send('encounter.postpone');
    expect(table.gm).toMatchObject({ encounter: null, postponed: name });
    expect(happened(table, 'd100.rolled')).toHaveLength(2);

    table.load(/d100/, 80).send('encounter.call', { fresh: true });
    expect(table.gm).toMatchObject({ encounter: { kind: 'good-turn' }, postponed: name });
    expect(table.send('encounter.drop').send('encounter.call').gm).toMatchObject({
      encounter: { name },
      postponed: null,
    });
  });

  it('reveals the words that came with the tap, whatever another window has written', () => {
    const table = wilds(60).send('encounter.call', { script: { name: 'A doppelganger', readAloud: 'It smiles.' } });
    table.send('encounter.reveal', { stage: 'name', script: { name: 'A lost child', readAloud: '' } });
    expect(revealOf(table.trek).named).toMatchObject({ name: 'A lost child', readAloud: '' });
  });

  it('keeps its picture while it is put off', () => {
    const table = wilds(30).send('encounter.call').send('encounter.edit', { picture: 'wolves' });
    expect(table.send('encounter.postpone').send('encounter.call').gm.encounter.picture).toBe('wolves');
  });

  it.each([
    [['name', 'sign'], 'At 8:00 they came upon St. Odo. “He waves.”', 'St. Odo'],
    [['sighting', 'sign'], 'At 8:00 something crossed their path. “A hood.”', undefined],
  ])('is told as far as it was ever shown, after %j', (stages, told, name) => {
    const script = { name: 'St. Odo', sign: 'A bell.', sighting: 'A hood.', readAloud: 'He waves.' };
    const table = wilds(60).send('encounter.call', { script });
    for (const stage of stages) table.send('encounter.reveal', { stage });
    const { day, party } = end(table, { ending: 'passed' }).trek;
    expect([narrate(1, day.events).at(-1).told, party.lastReveal?.name]).toEqual([told, name]);
  });

  it('still asks for the GM’s own d100 while one is put off', () => {
    const table = wilds(60, { gmRollsD100: true }).send('day.resolve').send('encounter.d100', { face: 30 });
    expect(table.send('encounter.postpone').gm.stop).toEqual({ kind: 'd100' });
  });

  it('reveals nothing of an encounter that another window has put in its place', () => {
    const table = met(30);
    const { turn } = table.gm;
    table.send('encounter.reroll');
    expect(() => table.send('encounter.reveal', { turn, stage: 'name' })).toThrow(
      expect.objectContaining({ code: 'stale' }),
    );
  });

  it('carries every clue of a keyed encounter to the Scout', () => {
    const clues = ['Wet boots.', 'A torn sleeve.', 'Smoke.'];
    const table = wilds(60).send('entry.set', entryIn(at(1), 'encounter', 'Spies', { clues }));
    rolls(table, 'Pip', 40).send('day.resolve').send('encounter.reveal', { stage: 'clue' });
    expect(table.gm.travellers.Pip.clues[0].text.split('\n')).toEqual(clues);
  });

  it('can be rerolled, swapped and edited', () => {
    const table = met(30);
    const first = table.gm.encounter.entryId;
    expect(table.send('encounter.reroll').gm.encounter.entryId).not.toBe(first);
    expect(table.send('encounter.swap', { entry: first }).gm.encounter).toMatchObject({ entryId: first, d100: 30 });
    const { encounter } = table.send('encounter.edit', { script: { name: 'Old friends' }, counts: [7, 7] }).gm;
    expect([encounter.name, encounter.xp]).toEqual([
      'Old friends',
      encounter.foes.reduce((xp, foe) => xp + 7 * foe.xp, 0),
    ]);
  });

  it('takes its time out of the day, and shares out its XP', () => {
    const table = met(30).load(/d100/, 60);
    const { xp } = table.gm.encounter;
    end(table, { ending: 'avoided', hours: 1, awardXp: true });
    expect([table.trek.yesterday.miles, table.campaign.travellers.Dov.xp]).toEqual([17.5, Math.floor(xp / 5)]);
  });

  function putBoons(table, boons) {
    const { day } = table.trek;
    const stop = { kind: 'encounter', encounter: { ...day.stop.encounter, boons } };
    table.campaign = { ...table.campaign, days: { first: { ...day, stop } } };
  }

  it('gives a good turn’s boons once', () => {
    const table = met(80).load(/d100/, 60);
    const boons = [
      { kind: 'food', amount: 6 },
      { kind: 'money', amount: 3 },
      { kind: 'shortcut', amount: 4 },
      { kind: 'reveal', amount: 2 },
    ];
    putBoons(table, boons);
    expect(table.send('encounter.bestow').trek.party.stores).toMatchObject({ food: 46, purse: 1030 });
    expect(table.table.party.route).toEqual([at(2), at(3)]);
    expect(() => table.send('encounter.bestow')).toThrow(/nothing more/);
    expect(end(table).trek.yesterday.miles).toBeCloseTo(24, 9);
  });

  const toldOf = (table) => table.table.log.map(({ topic }) => topic);
  const given = () => {
    const table = wilds(80).send('encounter.call');
    putBoons(table, [{ kind: 'food', amount: 6 }]);
    return table.send('encounter.bestow');
  };

  it('tells of a gift after the meeting that brought it, even one that was never shown', () =>
    expect(toldOf(end(given(), { ending: 'passed' }))).toEqual(['encounter.met', 'supplies.gained']));

  it.each(['encounter.drop', 'encounter.reroll', 'encounter.postpone'])('tells of a gift once after %s', (command) =>
    expect(toldOf(given().send(command))).toEqual(['supplies.gained']),
  );

  it('does not give a gift again after it is put off', () =>
    expect(given().send('encounter.postpone').send('encounter.call').gm.encounter.boons).toEqual([]));
});

describe('the GM’s own tables', () => {
  const own = { name: 'Moor things', dice: '1d4', rows: [{ from: 1, to: 2, text: '2d4 wolves' }] };
  const using = (use, d100 = 30) => {
    const table = wilds(d100)
      .send('tables.add', { tables: [own] })
      .load(/row/, 2)
      .load(/row\|0$/, 4);
    return table.send('table.edit', {
      id: 'id1',
      use: { for: 'encounters', terrains: [], regions: [], mode: 'instead', ...use },
    });
  };
  const kindOf = (table) => (table.send('day.resolve').gm.encounter.entryId ? 'built-in' : 'own');

  it('roll again in a gap, and roll the dice in a row', () =>
    expect(using({}).send('day.resolve').gm.encounter.doing).toBe('4 wolves (Moor things, 1d4: 2)'));

  it.each([
    ['A hungry [[beasts]]', 'A hungry adder'],
    ['Roll on the [[Beasts]] table', 'Roll on the Beasts table (adder)'],
    ['[[Birds]]', 'A crow over an adder'],
    ['[[Fish]] and [[1d1]] eel', '[[Fish]] and 1 eel'],
  ])('roll on the tables that “%s” names', (text, met) => {
    const only = (name, text) => ({ name, dice: '1d1', rows: [{ from: 1, to: 1, text }] });
    const tables = [only('Heath', text), only('Beasts', 'adder'), only('Birds', 'A crow over an [[Beasts]]')];
    const use = { for: 'encounters', terrains: [], regions: [], mode: 'instead' };
    const table = wilds(30).send('tables.add', { tables }).send('table.edit', { id: 'id1', use });
    expect(table.send('day.resolve').gm.encounter.doing).toBe(`${met} (Heath, 1d1: 1)`);
  });

  it.each(['encounters', 'features'])('keep the words of a row for %s from the table', (purpose) => {
    const table = using({ for: purpose }).send('table.edit', {
      id: 'id1',
      table: { ...own, rows: [{ from: 1, to: 4, text: 'Wolves that are bewitched' }] },
    });
    if (purpose === 'features') table.send('settings.set', { danger: 0 }).send('day.plan', { mode: 'explore' });
    while (!table.gm.encounter) table.send('day.resolve');
    expect(table.gm.encounter.doing).toContain('bewitched');
    const revealed = table.send('encounter.reveal', { stage: 'name' }).table;
    expect(JSON.stringify([revealed, end(table, { next: 'pause' }).table])).not.toContain('bewitched');
  });

  it('are used only for their terrain, region and band', () => {
    const uses = [
      { terrains: ['hills'] },
      { terrains: ['moor'] },
      { regions: [1] },
      { for: 'moderate' },
      { for: 'easy' },
      { for: 'features' },
    ];
    expect(uses.map((use) => kindOf(using(use)))).toEqual([
      'own',
      'built-in',
      'built-in',
      'own',
      'built-in',
      'built-in',
    ]);
    const painted = using({ regions: [1] }).send('region.set', { region: { name: 'Downs', hex: at(1), angle: 0 } });
    expect(kindOf(painted.send('map.mark', { hexes: [at(1)], layer: 'region', value: 1 }))).toBe('own');
  });

  it('beside ours are used half the time', () => {
    expect([1, 2].map((face) => kindOf(using({ mode: 'beside' }).load(/whose/, face)))).toEqual(['built-in', 'own']);
  });
});
