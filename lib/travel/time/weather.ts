import type { Dice } from '@/lib/dice/dice';
import {
  WEATHER_ODDS,
  WEATHER_PERSISTENCE,
  WEATHERS,
  type Climate,
  type ConditionId,
  type WeatherId,
} from '@/lib/terms/weather';
import type { Trek } from '../trek';
import { seasonOn } from './seasons';

/** Every party rolls these dice alike, since they share one sky. */
export const isWeatherDie = (key: string): boolean => /^\d+\|weather/.test(key);

const canHold = (weather: WeatherId): boolean => weather !== 'hurricane' && weather !== 'underground';

const holdsOn = (dice: Dice, day: number): boolean => dice(100, `${day}|weather|holds`) <= WEATHER_PERSISTENCE;

function freshWeather(trek: Trek, dice: Dice, climate: Climate, day: number): WeatherId {
  let face = dice(100, `${day}|weather`);
  const odds = Object.entries(WEATHER_ODDS[climate][seasonOn(trek, day)]) as [WeatherId, number][];
  return odds.find(([, chance]) => (face -= chance) <= 0)![0];
}

/** The GM's choice, or else the climate's and season's, tending to follow today's. */
export function tomorrowsWeather(trek: Trek, dice: Dice): WeatherId {
  const { settings, map, party, day } = trek;
  if (party.nextWeather) return party.nextWeather;
  if (map.climate === 'underground') return 'underground';
  if (!settings.weather) return 'clear';
  if (canHold(day.weather) && holdsOn(dice, day.number + 1)) return day.weather;
  return freshWeather(trek, dice, map.climate, day.number + 1);
}

/** Today's weather for a party that was not here yesterday. It is what one that had never left this climate would have. */
export function weatherFound(trek: Trek, dice: Dice): WeatherId {
  const { climate } = trek.map;
  if (climate === 'underground') return 'underground';
  if (!trek.settings.weather) return 'clear';
  let day = trek.day.number;
  while (day > 1 && holdsOn(dice, day)) day--;
  // Every campaign begins on a clear day.
  let weather = day > 1 ? freshWeather(trek, dice, climate, day) : 'clear';
  while (day++ < trek.day.number) if (!canHold(weather)) weather = freshWeather(trek, dice, climate, day);
  return weather;
}

/** The party's climate is not what it was, so today has the new one's weather, whatever the GM had chosen. */
export function changeSkies(trek: Trek, dice: Dice): void {
  trek.day.weather = weatherFound(trek, dice);
  trek.party.nextWeather = null;
}

/** The weather's and the GM's. */
export function conditionsOf({ day, party }: Trek): readonly ConditionId[] {
  const { conditions } = WEATHERS[day.weather];
  return party.conditions.length === 0 ? conditions : [...new Set([...conditions, ...party.conditions])];
}
