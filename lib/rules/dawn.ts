import type { Day } from '@/lib/campaign/day';
import type { Campaign } from '@/lib/campaign/records';
import type { Dice } from '@/lib/dice/dice';
import { settled, type Play } from './play';
import { hasSomewhereToGo, whereabouts } from './position';
import { logRoll } from './rolls';
import { WEATHER_ODDS, WEATHER_PERSISTENCE, type WeatherId } from './tables/weather';

/** How long the faces of real dice are kept, in case their day is undone and played again. */
const TYPED_DAYS_KEPT = 10;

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
  rerolls: {},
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

function writeUpDay(campaign: Campaign): void {
  for (const traveller of Object.values(campaign.travellers)) logRoll(campaign, traveller);
  const { number, weather, miles, events, rolls } = settled(campaign.day);
  campaign.yesterday = campaign.journal[number] = {
    day: number,
    weather,
    where: whereabouts(campaign),
    miles,
    events,
    rolls,
  };
  delete campaign.typed[number - TYPED_DAYS_KEPT];
}

/** Writes the day into the journal, and begins the next. */
export function nextDawn({ campaign, dice, unread }: Play): void {
  const { party } = campaign;
  const { number } = campaign.day;
  if (unread) campaign.rolls = {};
  else writeUpDay(campaign);
  campaign.day = freshDay(number + 1, tomorrowsWeather(campaign, dice));
  party.nextWeather = null;
  if (party.mode === 'camp' && hasSomewhereToGo(campaign)) party.mode = 'pass';
  if (party.scouted && party.scouted.day <= number) party.scouted = null;
}
