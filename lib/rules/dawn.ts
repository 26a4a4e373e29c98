import type { Day, JournalPage } from '@/lib/campaign/day';
import type { Campaign } from '@/lib/campaign/records';
import type { Dice } from '@/lib/dice/dice';
import { settled, type Play } from './play';
import { whereabouts } from './position';
import { logRoll } from './rolls';
import { WEATHER_ODDS, WEATHER_PERSISTENCE, type WeatherId } from './tables/weather';
import { forgetOldThrows } from './throws';

export const freshDay = (number: number, weather: WeatherId): Day => ({
  number,
  weather,
  phase: 'dawn',
  stop: null,
  stops: 0,
  due: [],
  encounter: null,
  called: 0,
  entered: [],
  hours: 0,
  extraHours: 0,
  forcedHours: 0,
  miles: 0,
  hoursIn: [],
  crossed: [],
  toiled: false,
  camping: false,
  lost: false,
  navigations: 0,
  navigated: null,
  explorers: null,
  freshFood: 0,
  foundWater: 0,
  refilled: false,
  supper: null,
  fed: [],
  events: [],
  rolls: [],
});

/** The GM's choice, or else the climate's and season's, tending to follow today's. */
export function tomorrowsWeather({ settings, party, day }: Campaign, dice: Dice): WeatherId {
  if (party.nextWeather) return party.nextWeather;
  if (!settings.weather) return 'clear';
  const key = `${day.number + 1}|weather`;
  if (day.weather !== 'hurricane' && dice(100, `${key}|holds`) <= WEATHER_PERSISTENCE) return day.weather;
  let face = dice(100, key);
  const odds = Object.entries(WEATHER_ODDS[settings.climate][settings.season]) as [WeatherId, number][];
  return odds.find(([, chance]) => (face -= chance) <= 0)![0];
}

/** Today as far as it has gone, as a page of the journal. */
export function pageSoFar(campaign: Campaign): JournalPage {
  const { number, weather, miles, events, rolls } = settled(campaign.day);
  return { day: number, weather, where: whereabouts(campaign), miles, events, rolls };
}

function writeUpDay(campaign: Campaign): void {
  for (const traveller of Object.values(campaign.travellers)) logRoll(campaign, traveller);
  campaign.yesterday = campaign.journal[campaign.day.number] = pageSoFar(campaign);
  forgetOldThrows(campaign);
}

/** Writes the day into the journal, and begins the next. */
export function nextDawn({ campaign, dice, unread }: Play): void {
  const { party } = campaign;
  const { number } = campaign.day;
  if (unread) campaign.rolls = {};
  else writeUpDay(campaign);
  campaign.day = freshDay(number + 1, tomorrowsWeather(campaign, dice));
  party.nextWeather = null;
  if (party.ahead) party.ahead.hour = null;
  if (party.scouted && party.scouted.day <= number) party.scouted = null;
}
