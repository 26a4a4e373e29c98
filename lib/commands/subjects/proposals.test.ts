import { describe, expect, it } from 'vitest';
import { outsetFor } from '@/lib/forecast/outset';
import { forecastProposals } from '@/lib/forecast/proposals';
import { RULESETS } from '@/lib/ruleset/built-in/all';
import { at, playDay, player, tableOn } from '../testing/table';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed'];

function seated(picture = 'plains '.repeat(9).trim(), settings = {}) {
  const party = NAMES.map((name) => ({ name }));
  const stores = { food: 200, water: 200, waterCapacity: 200 };
  const table = tableOn(picture, { ruleset: 'standard-2014', party, settings, stores });
  for (const name of NAMES) table.send('seat.claim', { traveller: name }, player(name));
  return table;
}
const propose = (table, traveller, fields) => table.send('route.propose', { traveller, ...fields }, player(traveller));
const idOf = (table, traveller) => table.table.proposals.find((each) => each.traveller === traveller).id;
const vote = (table, traveller, proposal) => table.send('route.vote', { traveller, proposal }, player(traveller));
const tally = (table) => table.table.proposals.map(({ traveller, votes }) => `${traveller}: ${votes.join(' ')}`);

describe('proposals', () => {
  it('come from any player, and each traveller has one vote', () => {
    const table = propose(propose(seated(), 'Ann', { via: [at(3)] }), 'Bo', { pace: 'fast' });
    expect(table.table.proposals).toMatchObject([{ way: '18 miles east' }, { way: null, pace: 'fast' }]);
    vote(table, 'Cy', idOf(table, 'Ann'));
    vote(table, 'Cy', idOf(table, 'Bo'));
    expect(tally(table)).toEqual(['Ann: Ann', 'Bo: Bo Cy']);
    expect(tally(vote(table, 'Cy', null))).toEqual(['Ann: Ann', 'Bo: Bo']);
  });

  it('count a repeat as a vote, and refuse a fifth', () => {
    const table = seated();
    NAMES.slice(0, 4).forEach((name, place) => propose(table, name, { via: [at(place + 1)] }));
    expect(() => propose(table, 'Ed', { via: [at(6)] })).toThrow('There are 4 proposals already.');
    expect(tally(propose(table, 'Ed', { via: [at(1)] }))[0]).toBe('Ann: Ann Ed');
  });

  it('lose their votes when they are changed, and cannot be accepted unseen', () => {
    const table = propose(seated(), 'Ann', { via: [at(2)] });
    const seen = idOf(table, 'Ann');
    propose(vote(table, 'Bo', seen), 'Ann', { pace: 'slow' });
    expect(table.table.proposals).toMatchObject([{ route: [at(1), at(2)], pace: 'slow', votes: ['Ann'] }]);
    expect(() => table.send('route.accept', { proposal: seen })).toThrow('changed or withdrawn');
    expect(propose(table, 'Ann', { via: [], pace: null }).table).not.toHaveProperty('proposals');
  });

  it('change nothing until the GM decides, who may take a route from one and a pace from another', async () => {
    const table = propose(propose(seated(), 'Ann', { via: [at(2)] }), 'Bo', { via: [at(1)] });
    propose(table, 'Cy', { pace: 'fast' });
    expect(table.trek.party).toMatchObject({ route: [], pace: 'normal' });
    expect(tally(table.send('route.accept', { proposal: idOf(table, 'Bo') }))).toEqual(['Cy: Cy']);
    table.send('route.accept', { proposal: idOf(table, 'Cy') });
    expect(table.trek.party).toMatchObject({ route: [at(1)], pace: 'fast', proposals: [] });
    expect(tally(await table.undo())).toEqual(['Cy: Cy']);
  });

  it('lapse for someone who leaves, and when the party moves on', () => {
    const table = seated().send('route.set', { via: [at(8)] });
    propose(propose(table, 'Ann', { via: [at(2)] }), 'Bo', { via: [at(1)] });
    vote(table, 'Ann', idOf(table, 'Bo')).send('traveller.set', { traveller: 'Ann', away: true });
    expect(tally(table)).toEqual(['Bo: Bo']);
    expect(playDay(table).trek.party.proposals).toEqual([]);
  });
});

describe('their forecasts', () => {
  const outlooks = ({ trek }) =>
    forecastProposals({
      about: 'proposals',
      outset: outsetFor(trek, false),
      proposals: trek.party.proposals,
      destination: trek.party.route.at(-1) ?? null,
    });

  it('play a pace over the planned route', () => {
    const table = seated().send('ruleset.change', {
      changes: [{ path: ['navigation', 'failure'], from: RULESETS['standard-2014'].navigation.failure, to: 'never' }],
    });
    propose(table.send('route.set', { via: [at(8)] }), 'Ann', { pace: 'slow' });
    const { planned, proposals } = outlooks(table);
    // Forty-eight miles, at 24 a day and at 18.
    expect([planned.days.p50, proposals[idOf(table, 'Ann')].days.p50]).toEqual([2, 3]);
  });

  it('are the same whatever lies in the fog, and however dangerous the GM has made it', () => {
    const [mild, harsh] = [seated('plains plains plains plains'), seated('plains plains swamp water', { danger: 100 })];
    const seen = outlooks(propose(mild, 'Ann', { via: [at(3)] }));
    expect(seen.proposals[idOf(mild, 'Ann')]).toMatchObject({ hexes: 3, blank: 2 });
    expect(outlooks(propose(harsh, 'Ann', { via: [at(3)] }))).toEqual(seen);
  });
});
