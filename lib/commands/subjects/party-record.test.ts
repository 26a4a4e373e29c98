import { describe, expect, it } from 'vitest';
import { journalDay, journalMarkdown, matches } from '@/lib/views/journal';
import { jottingsOn, writersIn, writingsByDay } from '@/lib/views/party-record';
import { at, playDay, player, tableOn } from '../testing/table';

const [RHEA, PIP] = [player('rhea'), player('pip')];
const seated = () =>
  tableOn('plains plains hills', { party: [{ name: 'Rhea' }, { name: 'Pip' }], stores: { food: 50, water: 50 } })
    .send('seat.claim', { traveller: 'Rhea' }, RHEA)
    .send('seat.claim', { traveller: 'Pip' }, PIP);
const write = (table, text, actor?, more = {}) => table.send('writing.add', { text, private: false, ...more }, actor);
const readBy = ({ campaign }, reader) =>
  [...writingsByDay(campaign, 'first', reader)].flatMap(([day, notes]) => notes.map(({ text }) => `${day} ${text}`));
const jottings = ({ campaign }) => jottingsOn(campaign, 'first');
const only = (records) => Object.keys(records)[0];

describe('writing in the journal', () => {
  it('is for everyone, or for its writer alone', () => {
    const table = write(seated(), 'open', RHEA);
    const before = JSON.stringify([table.table, table.gm]);
    write(write(table, 'hers', RHEA, { private: true }), 'the GM’s', undefined, { private: true });
    expect(JSON.stringify([table.table, table.gm])).toBe(before);
    expect([['Rhea'], ['Pip'], [], 'gm'].map((reader) => readBy(table, reader))).toEqual([
      ['1 open', '1 hers'],
      ['1 open'],
      ['1 open'],
      ['1 open', '1 the GM’s'],
    ]);
  });

  it('is changed only by its writer, and removed by its writer or the GM', () => {
    const table = write(seated(), 'open', RHEA);
    const id = only(table.campaign.writings);
    expect(() => write(table, 'forged', PIP, { traveller: 'Rhea' })).toThrow('not your character');
    expect(() => table.send('writing.edit', { id, text: 'x', private: false })).toThrow('Only its writer');
    expect(() => table.send('writing.remove', { id }, PIP)).toThrow('Only the GM');
    expect(readBy(table.send('writing.edit', { id, text: 'new', private: false }, RHEA), [])).toEqual(['1 new']);
    expect(readBy(table.send('writing.remove', { id }), ['Rhea'])).toEqual([]);
  });

  it('is searched, and saved as text', () => {
    const table = write(playDay(seated()), '<b>Eels</b>\n# again', RHEA, { day: 1 });
    const day = journalDay(table.journal[1], [], undefined, writingsByDay(table.campaign, 'first', []).get(1));
    expect(matches(day, 'eels')).toBe(true);
    expect(journalMarkdown('Trip', [day])).toContain('> **Rhea:** \\<b\\>Eels\\</b\\> \\# again');
  });

  it('has limits', () => {
    const table = seated();
    expect(() => write(table, 'x'.repeat(2001), RHEA)).toThrow('at most 2000 characters');
    expect(() => write(table, ' ', RHEA)).toThrow('cannot be blank');
    for (let count = 0; count < 100; count++) table.send('lead.add', { text: 'More' }, RHEA);
    expect(() => table.send('lead.add', { text: 'More' }, RHEA)).toThrow('You have 100 leads');
    expect(jottings(table.send('lead.add', { text: 'More' }, PIP)).leads).toHaveLength(101);
  });
});

it('anyone ticks off a lead or gives it a hex, but only its writer or the GM rewords it', () => {
  const table = seated().send('lead.add', { text: 'A bell' }, RHEA);
  const id = only(table.campaign.leads);
  table.send('lead.edit', { id, hex: at(2), done: true }, PIP);
  expect(jottings(table).leads).toMatchObject([{ text: 'A bell', hex: at(2), done: true, by: 'Rhea' }]);
  expect(jottingsOn(table.campaign, 'another').leads).toMatchObject([{ hex: null, elsewhere: true }]);
  for (const change of [{ text: 'No bell' }, { hex: at(1) }])
    expect(() => table.send('lead.edit', { id, ...change }, PIP)).toThrow('Only the GM');
  expect(() => table.send('lead.add', { text: 'Far', hex: at(9) })).toThrow('off the map');
});

it('a place keeps the name that it was first given, until its namer or the GM changes it', () => {
  const table = seated().send('hex.name', { hex: at(1), name: 'Boot Hill' }, RHEA);
  expect(() => table.send('hex.name', { hex: at(1), name: 'Pip’s Hill' }, PIP)).toThrow('Only the GM');
  expect(jottings(table).names).toEqual([{ hex: at(1), name: 'Boot Hill', traveller: 'Rhea', by: 'Rhea' }]);
  expect(jottings(table.send('hex.name', { hex: at(1), name: null })).names).toEqual([]);
});

it('a proposal and the compass call a place what the party calls it, from the moment that it is named', () => {
  const table = seated()
    .send('settings.set', { sight: 1 })
    .send('route.propose', { traveller: 'Pip', via: [at(1)] }, PIP)
    .send('settings.set', { noMap: true });
  const eastward = () => table.table.sights.around.find(({ bearing }) => bearing === 'east').seen[0].places;
  expect(eastward()).toEqual([]);
  table.send('hex.name', { hex: at(1), name: 'Boot Hill' });
  expect(table.table.proposals[0].way).toBe('To Boot Hill');
  expect(eastward()).toEqual(['Boot Hill']);
});

describe('a player’s words', () => {
  const written = () =>
    write(playDay(seated()), 'hers', RHEA, { private: true })
      .send('lead.add', { text: 'A bell' }, RHEA)
      .send('hex.name', { hex: at(1), name: 'Boot Hill' }, RHEA);
  const counts = (table) => Object.values(jottings(table)).map((list) => list.length);

  it('outlast the undoing of their day', async () => {
    const table = await written().undo('day');
    expect([readBy(table, ['Rhea']), counts(table)]).toEqual([['1 hers'], [1, 1]]);
    expect(readBy(await table.redo(), ['Rhea'])).toEqual(['2 hers']);
  });

  it('can all be cleared by the GM', () => {
    const table = write(written(), 'his', PIP).send('writer.clear', { writer: 'Rhea' });
    expect([readBy(table, ['Rhea']), counts(table)]).toEqual([['2 his'], [0, 0]]);
    expect(writersIn(table.campaign)).toEqual([{ traveller: 'Pip', by: 'Pip' }]);
  });

  it('add only two stamps to what a phone is sent on joining', () => {
    const size = (table) => JSON.stringify([table.table, table.mine('rhea')]).length;
    expect(size(write(written(), 'x'.repeat(2000), RHEA)) - size(playDay(seated()))).toBe(20);
  });
});
