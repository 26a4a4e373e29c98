import { describe, expect, it } from 'vitest';
import { botFor } from '@/lib/commands/testing/bot';
import { at, playDay, SURE_NAVIGATOR, tripAcross } from '@/lib/commands/testing/table';
import { within } from '@/lib/hex/hex';
import { JOURNEY } from '@/lib/ruleset/built-in/journey';
import { encountersADay } from '@/lib/ruleset/how-often';
import { isExplored } from '../movement/position';

/** A 3 on the d8 puts the meeting four tenths of the way across. */
const wilds = (terrains, party = [SURE_NAVIGATOR]) =>
  tripAcross(terrains, { party, settings: { danger: 100 } })
    .load(/d100/, 30)
    .load(/share/, 3);
const where = ({ gm, table }) => [gm.stop.kind, gm.party.miles, table.day.hours];

describe('what the d100 brings', () => {
  it('is met part-way across the hex', () => {
    expect(where(wilds('hills hills').send('day.resolve'))).toEqual(['encounter', 4, 1.6]);
  });

  it('waits overnight for a party that camps short of it, and is not rolled again', () => {
    const table = wilds('hills hills').send('day.resolve', { until: 1 }).send('day.camp');
    expect(where(table.send('day.resolve'))).toEqual(['encounter', 4, expect.closeTo(0.6)]);
    expect(table.trek.day.events.filter(({ type }) => type === 'd100.rolled')).toEqual([]);
  });

  it('finds a lost party on the same day', () => {
    expect(where(wilds('hills', [{ name: 'Dov' }]).send('day.resolve'))).toEqual(['encounter', 0, 3.2]);
  });

  it('is never met by a party that turns back first', () => {
    const table = wilds('hills hills').send('day.resolve', { until: 1 });
    expect(table.send('route.set', { via: [at(0)] }).send('day.resolve').gm.stop.kind).toBe('arrived');
  });

  it('costs no miles of the day', () => {
    expect(playDay(wilds('plains plains plains plains')).trek.yesterday.miles).toBeCloseTo(30);
  });
});

it('a new campaign’s home country is explored', () => {
  const { trek } = botFor(1).table;
  expect(within(trek.party.position.hex, 1).every((hex) => isExplored(trek, hex))).toBe(true);
});

it('a Journey day in mixed country crosses 2¼ hexes, of which four in five bring something', () => {
  expect(encountersADay(JOURNEY, 10)).toBeCloseTo(1.8);
});
