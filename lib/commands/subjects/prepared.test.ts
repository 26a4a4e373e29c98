import { describe, expect, it } from 'vitest';
import { wordOwnBlock } from '@/lib/content/bestiary/wording';
import { deadLinksIn } from '@/lib/dice/table-links';
import { builtInMeetings } from '@/lib/travel/encounters/deck';
import { SAMPLE_CREATURE, SAMPLE_PREPARED } from '../testing/prepared';
import { at, player, SURE_NAVIGATOR, tableOn } from '../testing/table';

const newTable = (settings = {}) =>
  tableOn('plains plains plains', { settings, party: [SURE_NAVIGATOR], stores: { food: 20, water: 20 } });
const prepare = (table, more = {}, id?) =>
  table.send('prepared.set', { id, encounter: { ...SAMPLE_PREPARED, ...more } });
const only = (records) => Object.keys(records)[0];
const foesOf = ({ gm }) => gm.encounter.foes.map(({ count, name, ac }) => `${count} ${name}, AC ${ac}`);
const end = (table, more = {}) =>
  table.send('encounter.end', { ending: 'fled', hours: 0, awardXp: false, next: 'pause', ...more });

/** Goes until it meets something or arrives. */
function walk(table, column) {
  table.send('route.set', { via: [at(column)] });
  do table.send('day.resolve');
  while (!table.gm.encounter && table.trek.party.route.length + Number(!!table.trek.party.ahead) > 0);
  return table;
}

function keyed(table, kind = 'encounter') {
  return table.send('prepared.key', { id: only(table.campaign.prepared), hex: at(1), kind });
}

describe('a prepared encounter', () => {
  it('is met whole in its hex, as it was last edited, and only once', () => {
    const table = keyed(prepare(newTable()));
    prepare(table, { sign: 'Two bells.', picture: 'ferry' }, only(table.campaign.prepared));
    expect(walk(table, 1).gm.encounter).toMatchObject({
      name: 'The Drowned Ferry',
      sign: 'Two bells.',
      wants: 'To finish the crossing.',
      picture: 'ferry',
      xp: 150,
    });
    expect(foesOf(table)).toEqual(['3 zombies, AC 8']);
    expect(table.send('encounter.reveal', { stage: 'sign' }).table.reveal.picture).toBeNull();
    expect(table.send('encounter.reveal', { stage: 'name' }).table.reveal.picture).toBe('ferry');
    expect(end(table).gm.places).toEqual({});
    expect(Object.keys(table.campaign.prepared)).toHaveLength(1);
  });

  it('stays in its hex when it is removed, and never replaces what is there', () => {
    const table = keyed(prepare(newTable()));
    expect(() => keyed(table)).toThrow('This hex already has an encounter: The Drowned Ferry.');
    table.send('prepared.remove', { id: only(table.campaign.prepared) });
    expect(foesOf(walk(table, 1))).toEqual(['3 zombies, AC 8']);
  });

  it('comes up from a table, even after it is renamed', () => {
    const rows = [{ from: 1, to: 3, text: 'A heron' }];
    const table = prepare(newTable()).send('tables.add', { tables: [{ name: 'Fen', dice: 'd3', rows }] });
    const [id, fen] = [only(table.campaign.prepared), only(table.campaign.tables)];
    table.send('prepared.list', { id, table: fen });
    table.send('table.edit', { id: fen, use: { for: 'direct', terrains: [], regions: [], mode: 'instead' } });
    prepare(table, { name: 'Last Crossing' }, id);
    expect(table.campaign.tables[fen]).toMatchObject({ dice: '1d4', rows: [{}, { to: 4, text: '[[Last Crossing]]' }] });
    table.load(/\|row/, 4).send('encounter.call');
    expect(table.gm.encounter).toMatchObject({ name: 'Last Crossing', sign: 'A bell rings once.', xp: 150 });
  });

  it('is copied from the card under a name of its own, and can be called', () => {
    const table = newTable().send('encounter.call').send('encounter.reroll', { d100: 40 });
    const { name, readAloud, foes, hazard, boons } = table.gm.encounter;
    table.send('prepared.copy').send('prepared.copy').send('encounter.drop');
    expect(Object.values(table.gm.prepared.names)).toEqual([name, `${name} 2`]);
    table.send('encounter.call', { prepared: only(table.campaign.prepared) });
    expect(table.gm.encounter).toMatchObject({ name, readAloud, foes, hazard, boons });
  });

  it('can start from a built-in one', () => {
    const found = builtInMeetings(newTable().trek, 'Wolves');
    expect(found.length).toBeGreaterThan(0);
    for (const { name, foes } of found) expect(name + foes.map((foe) => foe.name)).toMatch(/wol[fv]/i);
  });

  it('is refused with the cause', () => {
    const table = prepare(newTable());
    expect(() => prepare(table, { name: 'the drowned ferry' })).toThrow('already called');
    expect(() => prepare(table, { name: 'B', creatures: [{ name: 'snark', count: 1 }] })).toThrow('called snark');
    table.send('tables.add', { tables: [{ name: 'Fen', dice: '2d6', rows: [{ from: 2, to: 12, text: 'Mud' }] }] });
    expect(() =>
      table.send('prepared.list', { id: only(table.campaign.prepared), table: only(table.campaign.tables) }),
    ).toThrow('write [[The Drowned Ferry]] in a row');
  });

  it('is undone a step at a time', async () => {
    const table = keyed(prepare(newTable()));
    expect((await table.undo()).gm.places).toEqual({});
    expect((await table.undo()).campaign.prepared).toEqual({});
  });
});

const oneRow = (name, text, more = {}) => ({ name, dice: '1d1', rows: [{ from: 1, to: 1, text, ...more }] });
const inUse = (table) => ({ ...table, use: { for: 'direct', terrains: [], regions: [], mode: 'instead' } });

describe('a link in a row', () => {
  const linked = (...more) =>
    newTable().send('tables.add', {
      tables: [inUse(oneRow('Fen', '2 [[beasts]]')), oneRow('Beasts', 'boars'), ...more],
    });
  const idOf = ({ campaign }, name) => Object.keys(campaign.tables).findLast((id) => campaign.tables[id].name === name);
  const rename = (table, to) => table.send('table.edit', { id: idOf(table, 'Beasts'), table: oneRow(to, 'boars') });

  it('follows its table to a new name', () => {
    expect(rename(linked(), 'Game').send('encounter.call').gm.encounter.foes).toMatchObject([
      { count: 2, name: 'boars' },
    ]);
  });

  it('stays with another table of the old name', () => {
    const table = rename(linked(oneRow('Beasts', 'boars')), 'Game');
    expect(table.campaign.tables[idOf(table, 'Fen')].rows[0].text).toBe('2 [[beasts]]');
  });

  it('is not taken from an encounter by a table of the same name', () => {
    const table = prepare(linked());
    expect(() => rename(table, 'the drowned ferry')).toThrow('already called');
    expect(() => table.send('tables.add', { tables: [oneRow('The Drowned Ferry', 'Mud')] })).toThrow('already called');
  });

  it('is reported if it leads nowhere', () => {
    const rows = [{ text: '[[1d4]] [[beasts]] and [[Birds]]' }, { text: '[[Birds]]' }];
    expect(deadLinksIn(rows, ['Beasts'])).toEqual(['Birds']);
  });
});

describe('a GM’s own creature', () => {
  const withWight = () => newTable().send('creature.set', { creature: SAMPLE_CREATURE });

  it('is followed by the encounters and hexes that have it', () => {
    const table = keyed(prepare(withWight(), { creatures: [{ name: 'mire wights', count: 2 }] }));
    const id = only(table.campaign.creatures);
    expect(() => table.send('creature.remove', { id })).toThrow('The Drowned Ferry has this creature');
    expect(() => table.send('creature.set', { creature: SAMPLE_CREATURE })).toThrow('already have');
    table.send('creature.set', { id, creature: { ...SAMPLE_CREATURE, name: 'Fen wight', ac: 17 } });
    expect(foesOf(walk(table, 1))).toEqual(['2 Fen wights, AC 17']);
    expect(table.gm.encounter.xp).toBe(1400);
    expect(foesOf(table.send('encounter.edit', { counts: [1] }))).toEqual(['1 Fen wight, AC 17']);
  });

  it('is recognised in a row of a table', () => {
    const rows = [{ from: 1, to: 1, text: '4 mire wights' }];
    const table = withWight().send('tables.add', { tables: [{ name: 'Fen', dice: '1d1', rows }] });
    const use = { for: 'direct', terrains: [], regions: [], mode: 'instead' };
    table.send('table.edit', { id: only(table.campaign.tables), use }).send('encounter.call');
    expect(foesOf(table)).toEqual(['4 Mire wights, AC 14']);
  });

  const withRow = (text, more?) => withWight().send('tables.add', { tables: [inUse(oneRow('Fen', text, more))] });
  const corrected = () => withRow('Shapes', { creatures: [{ name: 'mire wights', count: 4 }] });
  const edit = (table, more) =>
    table.send('creature.set', { id: only(table.campaign.creatures), creature: { ...SAMPLE_CREATURE, ...more } });
  const remove = (table) => table.send('creature.remove', { id: only(table.campaign.creatures) });

  it('stays in its rows when it is renamed', () => {
    for (const table of [withRow('4 mire wights'), corrected()])
      expect(foesOf(edit(table, { name: 'Bog lurker' }).send('encounter.call'))).toEqual(['4 Bog lurkers, AC 14']);
  });

  it('is followed by a lair that a row left, which keeps it from being removed', () => {
    const table = end(withRow('4 mire wights').send('encounter.call'), { leaves: ['lair'] });
    expect(() => remove(table)).toThrow('on the map, has this creature');
    edit(table, { name: 'Bog lurker', ac: 17 });
    expect(Object.values(table.trek.key)[0].meeting.foes).toMatchObject([{ count: 4, name: 'Bog lurkers', ac: 17 }]);
  });

  it('is not removed from under a corrected row, unless the bestiary has one of its name', () => {
    expect(() => remove(corrected())).toThrow('The table Fen has this creature');
    const table = remove(edit(corrected(), { name: 'Zombie' }));
    expect(foesOf(table.send('encounter.call'))).toEqual(['4 zombies, AC 8']);
  });

  it('is worded as a stat block', () => {
    const { kind, facts, attacks, sections } = wordOwnBlock(SAMPLE_CREATURE);
    expect([kind, ...facts.map(({ name, text }) => `${name} ${text}`)]).toEqual([
      'Medium undead',
      'AC 14',
      'Hit points 45 (6d8+18)',
      'Initiative +2',
      'Speed swim 30 ft',
      'Senses darkvision 60 ft, passive Perception 13',
      'Challenge 3 (700 XP)',
    ]);
    expect(attacks.map(({ name }) => name)).toEqual(['Boathook']);
    expect(sections.map(({ heading }) => heading)).toEqual(['Traits', 'Actions']);
  });
});

describe('what an encounter leaves', () => {
  const met = () => walk(keyed(prepare(newTable())), 1);

  it('can be a meeting that waits for the party to come back', () => {
    const table = end(met().send('encounter.edit', { counts: [2] }), { leaves: ['meeting'] });
    expect(walk(table, 2).gm.encounter).toBeNull();
    expect(foesOf(walk(table, 1))).toEqual(['2 zombies, AC 8']);
  });

  it('can be a lair, which exploring finds', () => {
    const table = end(met(), { leaves: ['lair'] }).send('day.plan', { mode: 'explore' });
    for (let step = 0; step < 30 && table.gm.encounter?.kind !== 'creatures'; step++)
      if (table.gm.encounter) table.send('encounter.drop');
      else table.send('day.resolve');
    expect(table.gm.encounter).toMatchObject({ name: 'The Drowned Ferry', occasion: 'exploring', xp: 150 });
  });

  it('tells the party nothing of a lair or a meeting', () => {
    const seen = (more) => {
      const table = end(met().send('seat.claim', { traveller: 'Rhea' }, player('rhea')), more);
      return JSON.stringify([table.table, table.mine('rhea')]);
    };
    expect(seen({ leaves: ['lair', 'meeting'] })).toBe(seen({}));
  });

  it('can be a rumour among the party’s leads, and all of it is undone with the ending', async () => {
    const table = end(met(), { rumour: 'The ferry still runs.', leaves: ['lair'] });
    expect(Object.values(table.campaign.leads)).toMatchObject([{ text: 'The ferry still runs.', at: { hex: at(1) } }]);
    await table.undo();
    expect([table.campaign.leads, Object.keys(table.gm.places)]).toEqual([{}, [`${at(1)}:encounter`]]);
  });
});
