import { describe, expect, it } from 'vitest';
import { at, NAVIGATOR, playDay, player, rolls, SURE_NAVIGATOR, tripAcross } from './testing/table';

const party = [SURE_NAVIGATOR, { name: 'Pip', role: 'scout' }, { name: 'Dov', role: 'forager' }];
const trip = (options = {}) =>
  tripAcross('plains plains plains plains plains plains plains', {
    party,
    settings: { danger: 100, weather: true },
    ...options,
  });
const d100s = ({ events }) => events.filter(({ type }) => type === 'd100.rolled').map(({ secret }) => secret);

describe('undo', () => {
  it('of a day, with one roll corrected, lets every other die fall as before', async () => {
    const table = playDay(trip());
    const { yesterday: first, day } = table.campaign;
    await table.undo('day');
    expect(table.journal).toEqual({});
    const second = playDay(table.send('check.roll', { traveller: 'Pip', faces: [20] })).campaign.yesterday;
    const others = ({ rolls }) => rolls.filter(({ who }) => who !== 'Pip');
    expect([others(second), d100s(second), table.campaign.day.weather]).toEqual([
      others(first),
      d100s(first),
      day.weather,
    ]);
    expect(second.rolls.find(({ who }) => who === 'Pip')).toMatchObject({ total: 20, typed: true });
  });

  it('of a day goes back through its stops to its dawn, with the morning’s rolls still in', async () => {
    const table = rolls(trip().load(/d100/, 30), 'Pip', 9);
    const { history: _, ...dawn } = table.campaign;
    rolls(playDay(table), 'Dov', 3);
    expect(table.gm.history.day).toBe(1);
    await table.undo('day');
    expect(table.campaign).toMatchObject({ ...dawn, typed: expect.anything() });
    await table.redo();
    expect([table.campaign.day.number, table.campaign.rolls.Dov.total, Object.keys(table.journal)]).toEqual([
      2,
      3,
      ['1'],
    ]);
  });

  it('of a day keeps a die that was typed in the middle of it', async () => {
    const table = trip({ ruleset: 'expedition', party: [NAVIGATOR], settings: {} }).send(
      'seat.claim',
      { traveller: 'Rhea' },
      player('phone'),
    );
    rolls(rolls(table, 'Rhea', 15).send('day.resolve'), 'Rhea', 19);
    await table.undo('day');
    expect(table.send('day.resolve').campaign.yesterday.rolls.map(({ total }) => total)).toEqual([15, 19]);
  });

  it('of a day never sweeps away later preparation', async () => {
    const table = playDay(trip()).send('map.paint', { hexes: [at(7)], terrain: 'swamp' });
    expect(table.gm.history.day).toBeNull();
    await expect(table.undo('day')).rejects.toThrow(/a step at a time/);
  });

  it('leaves seats and pins alone, and a new step clears redo', async () => {
    const table = rolls(trip(), 'Pip', 9)
      .send('seat.claim', { traveller: 'Pip' }, player('phone'))
      .send('pin.add', { hex: at(1), text: 'Here' }, player('phone'));
    expect(table.gm.history.undo).toBe('Roll: Pip');
    await table.undo();
    expect([table.table.roster.Pip, Object.values(table.table.pins)]).toMatchObject([
      { status: 'waiting', seated: true },
      [{ by: 'Pip' }],
    ]);
    expect(table.gm.history.redo).toBe('Roll: Pip');
    expect(rolls(table, 'Dov', 9).gm.history.redo).toBeNull();
  });
});

describe('a late or doubled tap is stale', () => {
  it('after the dawn, and after an undo', async () => {
    const table = trip();
    const { turn } = table.table;
    expect(() => playDay(table).send('check.roll', { traveller: 'Pip', turn })).toThrow(/too late/);
    await table.undo('day');
    expect(() => table.send('check.roll', { traveller: 'Pip', turn })).toThrow(/too late/);
  });

  it('after the day has stopped', () => {
    const table = tripAcross('plains', { party });
    const { turn } = table.gm;
    expect(() => table.send('day.resolve', { turn }).send('day.resolve', { turn })).toThrow(/too late/);
  });
});
