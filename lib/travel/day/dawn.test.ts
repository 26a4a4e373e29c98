import { describe, expect, it } from 'vitest';
import { tableOn } from '@/lib/commands/testing/table';
import { seededDice } from '@/lib/dice/dice';
import { tomorrowsWeather } from '../time/weather';

function share(weather, today, settings) {
  const { trek } = tableOn('plains', { settings: { weather: true, ...settings } }).send('weather.set', {
    weather: today,
    when: 'today',
  });
  const dice = seededDice(1);
  return (
    Array.from({ length: 20_000 }, () => tomorrowsWeather(trek, dice)).filter((next) => next === weather).length /
    20_000
  );
}

describe('weather', () => {
  it('comes from the climate and season', () => {
    // Fresh weather 65% of the time, of which heat is 60% in an arid summer.
    expect(share('heat', 'clear', { climate: 'arid', season: 'summer' })).toBeCloseTo(0.65 * 0.6, 1);
    expect(share('heat', 'clear', { climate: 'cold', season: 'winter' })).toBe(0);
  });

  it('tends to follow yesterday’s', () =>
    expect(share('fog', 'fog', {}) - share('fog', 'clear', {})).toBeCloseTo(0.35, 1));

  it('is what the GM was shown for tomorrow, and the GM can change it unseen', () => {
    const table = tableOn('plains', { settings: { weather: true } });
    const { tomorrow } = table.gm;
    expect(table.send('day.camp').table.day.weather).toBe(tomorrow);
    const before = table.table;
    expect(table.send('weather.set', { weather: 'blizzard', when: 'tomorrow' }).table).toEqual(before);
    expect(table.send('day.camp').table.day).toMatchObject({ weather: 'blizzard', conditions: ['cold', 'heavy-snow'] });
  });
});
