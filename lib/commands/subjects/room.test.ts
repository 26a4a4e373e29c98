import { describe, expect, it } from 'vitest';
import { BLANK_SHEET } from '@/lib/character/blank-sheet';
import { admit, seatLost } from '../admission';
import { at, player, tableOn } from '../testing/table';

const [PIP, RHEA, NEW] = [player('one'), player('two'), player('three')];
const party = ['Rhea', 'Pip', 'Dov', 'Ines', 'Wren'].map((name) => ({ name }));
const seated = () =>
  tableOn('plains plains', { party })
    .send('seat.claim', { traveller: 'Pip' }, PIP)
    .send('seat.claim', { traveller: 'Rhea' }, RHEA);
const named = (traveller, name) => ({ traveller, sheet: { ...BLANK_SHEET, name } });
const NOTE = { hex: at(1), text: 'A ford' };

describe('a pin', () => {
  it('stays its traveller’s through a change of name and of phone', () => {
    const table = seated().send('pin.add', NOTE, PIP).send('traveller.edit', named('Pip', 'Rhea'), PIP);
    expect(() => table.send('pin.remove', { pin: 'id1' }, RHEA)).toThrow('someone else’s');
    table.send('seat.offer', { traveller: 'Pip' }).send('seat.claim', { key: table.gm.seatKeys.Pip }, NEW);
    expect(table.send('pin.remove', { pin: 'id1' }, NEW).table.pins).toEqual({});
  });

  it('does not pass to whoever takes the name of a traveller who has gone', () => {
    const table = seated().send('pin.add', NOTE, PIP).send('traveller.remove', { traveller: 'Pip' });
    table.send('traveller.edit', named('Rhea', 'Pip'), RHEA);
    expect(() => table.send('pin.remove', { pin: 'id1' }, RHEA)).toThrow('someone else’s');
  });

  it('is signed by the one of a phone’s travellers that it names, and by no other', () => {
    const table = seated().send('seat.claim', { traveller: 'Dov' }, PIP);
    table.send('pin.add', { ...NOTE, traveller: 'Dov', by: 'Rhea' }, PIP);
    expect(table.table.pins.id1).toEqual({ ...NOTE, traveller: 'Dov', by: 'Dov' });
    expect(() => table.send('pin.add', { ...NOTE, traveller: 'Rhea' }, PIP)).toThrow('not your character');
  });

  it('is put back by the GM as it was signed', () => {
    const table = seated().send('pin.add', NOTE, PIP);
    const pin = table.table.pins.id1;
    expect(table.send('pin.remove', { pin: 'id1' }).send('pin.add', pin).table.pins).toEqual({ id2: pin });
  });

  it('is refused past a phone’s hundred, which leaves room for everyone else’s', () => {
    const table = seated();
    for (let count = 0; count < 100; count++) table.send('pin.add', NOTE, PIP);
    expect(() => table.send('pin.add', NOTE, PIP)).toThrow('100 pins');
    expect(Object.keys(table.send('pin.add', NOTE, RHEA).send('pin.add', NOTE).table.pins)).toHaveLength(102);
  });
});

describe('a phone with three characters', () => {
  const full = () =>
    seated().send('seat.claim', { traveller: 'Dov' }, PIP).send('seat.claim', { traveller: 'Ines' }, PIP);

  it('can neither take nor add a fourth', () => {
    expect(() => full().send('seat.claim', { traveller: 'Wren' }, PIP)).toThrow('can take 3');
    expect(() => full().send('traveller.add', { sheet: named('', 'Twin').sheet }, PIP)).toThrow('can take 3');
  });

  it('can be handed a fourth, or replace one that has died', () => {
    const handed = full().send('seat.offer', { traveller: 'Wren' });
    expect(handed.send('seat.claim', { key: handed.gm.seatKeys.Wren }, PIP).mine('one')).toHaveProperty('Wren');
    const bereft = full().send('traveller.correct', { traveller: 'Dov', dead: true });
    expect(bereft.send('seat.claim', { traveller: 'Wren' }, PIP).mine('one')).toHaveProperty('Wren');
  });
});

describe('a phone that has lost its seat', () => {
  const comingBack =
    ({ campaign }) =>
    () =>
      admit(campaign, 'one', { as: 'player', code: 'TESTER' });
  const offered = () => seated().send('seat.offer', { traveller: 'Pip' });
  const replaced = (table = offered()) => table.send('seat.claim', { key: table.gm.seatKeys.Pip }, NEW);

  it('is told why until it takes another, and nobody else is', () => {
    expect(seatLost(offered().send('seat.offer', { traveller: 'Pip' }).campaign, 'one')).toBe(
      'The GM is handing Pip to another phone.',
    );
    const removed = seated().send('traveller.remove', { traveller: 'Pip' });
    for (const [table, why] of [
      [replaced(), 'The GM has handed Pip to another phone.'],
      [removed, 'The GM has removed your character from the party.'],
    ]) {
      expect(['one', 'two', 'three'].map((login) => seatLost(table.campaign, login))).toEqual([
        why,
        undefined,
        undefined,
      ]);
      expect(seatLost(table.send('seat.claim', { traveller: 'Dov' }, PIP).campaign, 'one')).toBeUndefined();
    }
  });

  it('is told of each seat, if it has lost two', () => {
    const table = seated().send('seat.claim', { traveller: 'Dov' }, PIP).send('seat.offer', { traveller: 'Pip' });
    expect(seatLost(table.send('seat.offer', { traveller: 'Dov' }).campaign, 'one')).toMatch(
      /handing Pip.*handing Dov/,
    );
  });

  it('is sent for a new code only if one would let it in', () => {
    expect(comingBack(replaced())).not.toThrow();
    const table = replaced().send('room.recode');
    expect(comingBack(table)).toThrow(/handed Pip to another phone.*new code/);
    expect(comingBack(table.send('room.lock', { locked: true }))).toThrow(/handed Pip to another phone.*locked/);
    const removed = seated().send('player.remove', { traveller: 'Pip' }).send('room.recode');
    expect(comingBack(removed)).toThrow(/removed this device.*hand it a seat/);
  });

  it('is no longer removed once the GM has handed it a seat', () => {
    const table = seated().send('player.remove', { traveller: 'Pip' }).send('seat.offer', { traveller: 'Pip' });
    table.send('seat.claim', { key: table.gm.seatKeys.Pip }, PIP).send('seat.leave', { traveller: 'Pip' }, PIP);
    expect(comingBack(table)).not.toThrow();
  });
});

it('freeing every seat in a locked room lets the players back in, by the new code only', () => {
  const table = seated().send('room.lock', { locked: true });
  const { code } = table.campaign.room;
  const { campaign } = table.send('room.clear');
  expect(() => admit(campaign, 'one', { as: 'player', code: campaign.room.code })).not.toThrow();
  expect(() => admit(campaign, 'one', { as: 'player', code })).toThrow('No room has that code');
});

it('an undo after every seat is freed brings back no phone and no old code', async () => {
  const table = seated().send('traveller.remove', { traveller: 'Pip' }).send('room.clear');
  const { code } = table.campaign.room;
  await table.undo();
  expect(table.table.roster.Pip.seated).toBe(false);
  expect([table.mine('one'), table.mine('two'), table.campaign.room.code]).toEqual([{}, {}, code]);
});
