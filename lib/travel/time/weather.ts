import type { Dice } from '@/lib/dice/dice';
import { WEATHER_ODDS, WEATHER_PERSISTENCE, WEATHERS, type ConditionId, type WeatherId } from '@/lib/terms/weather';
import type { Trek } from '../trek';
import { seasonOn } from './seasons';

/** The GM's choice, or else the climate's and season's, tending to follow today's. */
export function tomorrowsWeather(trek: Trek, dice: Dice): WeatherId {
  const { settings, map, party, day } = trek;
  if (party.nextWeather) return party.nextWeather;
  if (!settings.weather) return 'clear';
  const key = `${day.number + 1}|weather`;
  if (day.weather !== 'hurricane' && dice(100, `${key}|holds`) <= WEATHER_PERSISTENCE) return day.weather;
  let face = dice(100, key);
  const odds = Object.entries(WEATHER_ODDS[map.climate][seasonOn(trek, day.number + 1)]) as [WeatherId, number][];
  return odds.find(([, chance]) => (face -= chance) <= 0)![0];
}

/** The weather's and the GM's. */
export function conditionsOf({ day, party }: Trek): readonly ConditionId[] {
  const { conditions } = WEATHERS[day.weather];
  return party.conditions.length === 0 ? conditions : [...new Set([...conditions, ...party.conditions])];
}
