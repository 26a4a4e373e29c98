import { describe, expect, it } from 'vitest';
import { entryIn } from '@/lib/commands/testing/entries';
import {
  at,
  happened,
  NAVIGATOR,
  playDay,
  player,
  rolls,
  tableOn,
  trained,
  tripAcross,
} from '@/lib/commands/testing/table';
import { FEATURES } from '@/lib/content/features/all';

const MAPPER = { name: 'Ines', role: 'forager', tools: ['cartographer'], gear: ['cartographer'] };
const GUIDE = { ...NAVIGATOR, skills: { survival: trained() } };
const SCOUT = { name: 'Pip', role: 'scout', level: 4 };
const party = [SCOUT, MAPPER, GUIDE];

const exploring = (terrain, options = {}) =>
  tableOn(`${terrain} plains plains`, { party, ...options }).send('day.plan', { mode: 'explore' });

function untilFound(table) {
  while (!table.gm.encounter) table.send('day.resolve');
  return table;
}

const close = (table, fields = {}) =>
  table.send('encounter.end', { ending: 'passed', hours: 0, awardXp: false, next: 'go-on', ...fields });
describe('exploring', () => {
  it.each([
    ['prairie', 1],
    ['hills', 1.5],
    ['mountains', 3],
  ])('%s takes %d days, and pays by the day', (terrain, days) => {
    const { day, travellers, party } = untilFound(exploring(terrain)).trek;
    expect(day.number - 1 + day.hours / 8).toBeCloseTo(days, 9);
    // A fifth of the Low budget: 250 at level 4, and 50 at level 1.
    expect([travellers.Pip.xp, travellers.Ines.xp, party.stores.mapValue]).toEqual([50 * days, 10 * days, 30 * days]);
  });

  it('in Expedition takes 15 miles at Exploration pace, and a Cartographer', () => {
    const table = exploring('plains', { ruleset: 'expedition', settings: { restlessNights: false } });
    expect(table.gm.warnings.join()).toMatch(/Cartographer/);
    const { day } = untilFound(table).trek;
    expect((day.number - 1) * 8 + day.hours).toBeCloseTo(15 / (1.5 * 0.75), 9);
  });

  it('takes two explorers, who do nothing else', () => {
    const table = exploring('prairie');
    expect(table.gm.party.explorers).toEqual(['Ines', 'Rhea']);
    expect(table.gm.warnings).toEqual([]);
    expect(() => table.send('check.roll', { traveller: 'Ines' })).toThrow(/Exploring/);
    expect(happened(playDay(table), 'food.foraged')).toEqual([]);
  });

  it('warns, but does not block, when one traveller has both qualifications and nobody else has either', () => {
    const table = exploring('prairie', { party: [SCOUT, { ...MAPPER, skills: { nature: trained() } }] });
    expect(table.gm.warnings.join()).toMatch(/Exploring calls for/);
    expect(untilFound(table).gm.encounter.kind).toBe('feature');
  });

  it('ends being lost, counts as crossing, and leaves the rest of the day to a Navigator who is asked to roll', () => {
    const table = rolls(tripAcross('hills plains plains', { party }), 'Rhea', 1).send('day.resolve');
    table.send('seat.claim', { traveller: 'Rhea' }, player('phone')).send('day.plan', { mode: 'explore' });
    close(untilFound(table));
    expect(table.gm.stop).toEqual({ kind: 'navigation', traveller: 'Rhea' });
    table.send('check.roll', { traveller: 'Rhea', total: 10 }, player('phone'));
    expect(table.trek.yesterday).toMatchObject({ day: 3, miles: expect.closeTo(15, 9) });
    expect(table.table.day.daysLost).toBeNull();
  });

  it('keeps its progress if the party leaves', () => {
    const table = exploring('mountains').send('day.resolve');
    table.send('party.move', { hex: at(1) }).send('party.move', { hex: at(0) });
    expect(untilFound(table).trek.day.number).toBe(3);
  });

  it('gives a successful Scout a clue each day, to the feature that is then found', () => {
    const table = exploring('mountains').send('seat.claim', { traveller: 'Pip' }, player('phone'));
    rolls(table, 'Pip', 14).send('day.resolve');
    expect(table.mine('phone').Pip.clues).toEqual([]);
    rolls(table, 'Pip', 15).send('day.resolve');
    const [{ text }] = table.mine('phone').Pip.clues;
    expect(JSON.stringify(table.table)).not.toContain(text);
    const { entryId } = untilFound(table).gm.encounter;
    expect(FEATURES.find(({ id }) => id === entryId).clues[0]).toBe(text);
  });

  it('leaves the feature, and a hostile result as a lair, on the map until the GM clears it', () => {
    const table = exploring('prairie', { settings: { danger: 100 } }).load(/d100/, 30);
    close(untilFound(table));
    const { name } = table.send('encounter.reveal', { stage: 'name' }).gm.encounter;
    close(table, { ending: 'avoided' });
    expect(Object.values(table.table.places).map(({ kind }) => kind)).toEqual(['feature', 'lair']);
    expect(table.send('encounter.call').gm.encounter.name).toBe(name);
    close(table, { ending: 'fought', cleared: true });
    expect(Object.values(table.table.places).map(({ kind }) => kind)).toEqual(['feature']);
  });

  it('finds a hex uninhabited on Nothing', () => {
    const table = close(untilFound(exploring('prairie', { settings: { danger: 100 } }).load(/d100/, 60)));
    expect(table.trek.day.number).toBe(2);
    expect(Object.values(table.gm.places).map(({ kind }) => kind)).toEqual(['feature']);
  });

  it('finds what the GM keyed in place of rolling', () => {
    const table = exploring('prairie', { settings: { danger: 100 } });
    table
      .send('entry.set', entryIn(at(0), 'feature', 'The Well'))
      .send('entry.set', entryIn(at(0), 'lair', 'The Hermit'));
    expect(table.table.places).toEqual({});
    expect(untilFound(table).gm.encounter.name).toBe('The Well');
    expect(close(table).gm.encounter.name).toBe('The Hermit');
    expect(table.gm.log.filter(({ topic }) => topic === 'd100.rolled')).toEqual([]);
  });

  it('sells the map for its value', () => {
    const table = close(untilFound(exploring('prairie', { stores: { purse: 5 } }))).send('map.sell');
    expect(table.trek.party.stores).toMatchObject({ purse: 35, mapValue: 0 });
  });
});
