import { describe, expect, it } from 'vitest';
import { BLANK_SHEET } from '@/lib/character/blank-sheet';
import { undoing } from '@/lib/protocol/rewinds';
import { at, NAVIGATOR, playDay, player, rolls, SURE_NAVIGATOR, tripAcross } from './testing/table';

const party = [SURE_NAVIGATOR, { name: 'Pip', role: 'scout' }, { name: 'Dov', role: 'forager' }];
const trip = (options = {}) =>
  tripAcross('plains plains plains plains plains plains plains', {
    party,
    settings: { danger: 100, weather: true },
    ...options,
  });
const d100s = ({ events }) => events.filter(({ type }) => type === 'd100.rolled').map(({ face }) => face);

describe('undo', () => {
  it('of a day, with one roll corrected, lets every other die fall as before', async () => {
    const table = playDay(trip());
    const { yesterday: first, day } = table.trek;
    await table.undo('day');
    expect(table.journal).toEqual({});
    const second = playDay(table.send('check.roll', { traveller: 'Pip', faces: [20] })).trek.yesterday;
    const others = ({ rolls }) => rolls.filter(({ who }) => who !== 'Pip');
    expect([others(second), d100s(second), table.trek.day.weather]).toEqual([others(first), d100s(first), day.weather]);
    expect(second.rolls.find(({ who }) => who === 'Pip')).toMatchObject({ total: 20, typed: true });
  });

  it('of a day goes back through its stops to its dawn, with the morning’s rolls still in', async () => {
    const table = rolls(trip().load(/d100/, 30), 'Pip', 9);
    const { history: _, ...dawn } = table.campaign;
    rolls(playDay(table), 'Dov', 3);
    expect(table.gm.history.day.number).toBe(1);
    await table.undo('day');
    expect(table.campaign).toMatchObject({ ...dawn, throws: expect.anything() });
    await table.redo();
    expect([table.trek.day.number, table.trek.rolls.Dov.total, Object.keys(table.journal)]).toEqual([2, 3, ['1']]);
  });

  it('of a day keeps a die that was typed in the middle of it', async () => {
    const table = trip({ ruleset: 'expedition', party: [NAVIGATOR], settings: {} }).send(
      'seat.claim',
      { traveller: 'Rhea' },
      player('phone'),
    );
    rolls(rolls(table, 'Rhea', 15).send('day.resolve'), 'Rhea', 19);
    await table.undo('day');
    expect(table.send('day.resolve').trek.yesterday.rolls.map(({ total }) => total)).toEqual([15, 19]);
  });

  it('of a day never sweeps away later preparation', async () => {
    const table = playDay(trip()).send('map.paint', { hexes: [at(7)], terrain: 'swamp' });
    expect(table.gm.history.day).toBeNull();
    await expect(table.undo('day')).rejects.toThrow(/a step at a time/);
  });

  it('leaves alone the characters that were added and edited since', async () => {
    const table = playDay(
      trip({ party: [{ ...SURE_NAVIGATOR, armour: 'heavy' }], stores: { water: 0 }, settings: {} }),
    );
    table.send('traveller.add', { sheet: { ...BLANK_SHEET, name: 'Ines' } }, player('phone'));
    table.send('traveller.edit', { traveller: 'Rhea', sheet: { ...BLANK_SHEET, name: 'Rhea the Tall' } });
    expect(table.campaign.travellers.Rhea.exhaustion).toBe(2);
    await table.undo('day');
    expect(Object.values(table.table.roster).map(({ name, exhaustion }) => [name, exhaustion])).toEqual([
      ['Rhea the Tall', 0],
      ['Ines', 0],
    ]);
  });

  it.each(['step', 'day'] as const)('of a %s from two windows at once takes back only one', async (whole) => {
    const table = playDay(playDay(trip({ settings: {} })));
    const command = undoing(table.gm.history, whole);
    await table.rewind(command);
    const { campaign } = table;
    await expect(table.rewind(command)).rejects.toThrow(/nothing changed/);
    expect([table.campaign, campaign.days.first.number]).toEqual([campaign, 2]);
  });

  it('of the day does not take back a roll that has just landed', async () => {
    const table = playDay(trip({ settings: {} }));
    const command = undoing(table.gm.history, 'step');
    await expect(rolls(table, 'Pip', 9).rewind(command)).rejects.toThrow('It is now “Undo: Roll: Pip”');
  });

  it('cannot be buried by one phone’s steps', () => {
    const table = trip().send('seat.claim', { traveller: 'Pip' }, player('phone'));
    const fidget = (times) =>
      table.send('traveller.set', { traveller: 'Pip', autoRoll: times % 2 === 0 }, player('phone'));
    for (let times = 0; times < 100; times++) fidget(times);
    expect(() => fidget(100)).toThrow(/after the GM’s next step/);
    table.send('day.plan', { extraHours: 1 });
    expect(fidget(100).campaign.travellers.Pip.autoRoll).toBe(true);
  });

  it('leaves seats and pins alone, and a new step clears redo', async () => {
    const table = rolls(trip(), 'Pip', 9)
      .send('seat.claim', { traveller: 'Pip' }, player('phone'))
      .send('pin.add', { hex: at(1), text: 'Here' }, player('phone'));
    expect(table.gm.history.undo.label).toBe('Roll: Pip');
    await table.undo();
    expect([table.table.roster.Pip, Object.values(table.table.pins)]).toMatchObject([
      { status: 'waiting', seated: true },
      [{ by: 'Pip' }],
    ]);
    expect(table.gm.history.redo.label).toBe('Roll: Pip');
    expect(rolls(table, 'Dov', 9).gm.history.redo).toBeNull();
  });
});

describe('a late or doubled tap is stale', () => {
  it('after the dawn, but a roll counts again once its dawn is back', async () => {
    const table = trip();
    const { turn } = table.table;
    expect(() => playDay(table).send('check.roll', { traveller: 'Pip', turn })).toThrow(/too late/);
    await table.undo('day');
    expect(table.send('check.roll', { traveller: 'Pip', turn, faces: [9] }).trek.rolls.Pip.faces).toEqual([9]);
  });

  it('after the day has stopped', () => {
    const table = tripAcross('plains', { party });
    const { turn } = table.gm;
    expect(() => table.send('day.resolve', { turn }).send('day.resolve', { turn })).toThrow(/too late/);
  });
});
