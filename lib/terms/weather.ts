export const CLIMATES = ['temperate', 'cold', 'arid', 'tropical'] as const;
export type Climate = (typeof CLIMATES)[number];

/** What a map's climate can be. Nothing falls or blows underground. */
export const MAP_CLIMATES = [...CLIMATES, 'underground'] as const;
export type MapClimate = (typeof MAP_CLIMATES)[number];

export const SEASONS = ['spring', 'summer', 'autumn', 'winter'] as const;
export type Season = (typeof SEASONS)[number];

/** Within one group only the worst condition counts. */
export const CONDITIONS = {
  cold: { name: 'Cold', group: 'temperature' },
  hot: { name: 'Hot', group: 'temperature' },
  'giant-terrain': { name: 'Giant terrain', group: 'giant' },
  hurricane: { name: 'Hurricane', group: 'wind' },
  'leading-mount': { name: 'Leading a mount', group: 'leading' },
  'poor-visibility': { name: 'Poor visibility', group: 'visibility' },
  'river-crossing': { name: 'River crossing', group: 'river' },
  snow: { name: 'Snow cover', group: 'snow' },
  'heavy-snow': { name: 'Heavy snow cover', group: 'snow' },
  storm: { name: 'Storm', group: 'wind' },
  'powerful-storm': { name: 'Powerful storm', group: 'wind' },
} satisfies Record<string, { name: string; group: string }>;
export type ConditionId = keyof typeof CONDITIONS;
export const CONDITION_IDS = Object.keys(CONDITIONS) as ConditionId[];

export const WEATHER_IDS = [
  'clear',
  'cloudy',
  'rain',
  'fog',
  'heat',
  'frost',
  'snow',
  'blizzard',
  'storm',
  'gale',
  'hurricane',
  'underground',
] as const;
export type WeatherId = (typeof WEATHER_IDS)[number];

/** `dawned` finishes the journal's "The day…". */
export const WEATHERS: Record<WeatherId, { name: string; dawned: string; conditions: readonly ConditionId[] }> = {
  clear: { name: 'Clear', dawned: 'dawned clear', conditions: [] },
  cloudy: { name: 'Overcast', dawned: 'dawned grey and still', conditions: [] },
  rain: { name: 'Rain', dawned: 'came in with steady rain', conditions: [] },
  fog: { name: 'Fog', dawned: 'began in thick fog', conditions: ['poor-visibility'] },
  heat: { name: 'Fierce heat', dawned: 'was fiercely hot from first light', conditions: ['hot'] },
  frost: { name: 'Bitter cold', dawned: 'dawned bitterly cold', conditions: ['cold'] },
  snow: { name: 'Snow', dawned: 'dawned on fresh snow', conditions: ['snow'] },
  blizzard: { name: 'Blizzard', dawned: 'broke in a blizzard', conditions: ['cold', 'heavy-snow'] },
  storm: { name: 'Storm', dawned: 'broke in storm', conditions: ['storm'] },
  gale: { name: 'Powerful storm', dawned: 'broke in a howling gale', conditions: ['powerful-storm'] },
  hurricane: { name: 'Hurricane', dawned: 'broke in the teeth of a hurricane', conditions: ['hurricane'] },
  underground: { name: 'Underground', dawned: 'began far from the sky', conditions: [] },
};

/** The percent chance that a dawn keeps yesterday's weather. A hurricane always blows itself out. */
export const WEATHER_PERSISTENCE = 35;

/** Percent chances of fresh weather. Each season sums to 100. */
export const WEATHER_ODDS: Record<Climate, Record<Season, Partial<Record<WeatherId, number>>>> = {
  temperate: {
    spring: { clear: 35, cloudy: 27, rain: 24, fog: 6, storm: 7, gale: 1 },
    summer: { clear: 52, cloudy: 18, rain: 11, fog: 2, heat: 10, storm: 6, gale: 1 },
    autumn: { clear: 26, cloudy: 28, rain: 23, fog: 11, frost: 2, storm: 8, gale: 2 },
    winter: { clear: 17, cloudy: 24, rain: 10, fog: 7, frost: 19, snow: 15, blizzard: 3, storm: 4, gale: 1 },
  },
  cold: {
    spring: { clear: 24, cloudy: 24, rain: 10, fog: 8, frost: 17, snow: 11, blizzard: 2, storm: 4 },
    summer: { clear: 40, cloudy: 27, rain: 17, fog: 8, frost: 3, storm: 4, gale: 1 },
    autumn: { clear: 18, cloudy: 25, rain: 12, fog: 9, frost: 18, snow: 10, blizzard: 2, storm: 4, gale: 2 },
    winter: { clear: 6, cloudy: 9, fog: 4, frost: 38, snow: 28, blizzard: 12, gale: 3 },
  },
  arid: {
    spring: { clear: 58, cloudy: 10, rain: 3, heat: 22, storm: 5, gale: 2 },
    summer: { clear: 30, cloudy: 3, heat: 60, storm: 4, gale: 3 },
    autumn: { clear: 58, cloudy: 11, rain: 3, heat: 22, storm: 4, gale: 2 },
    winter: { clear: 60, cloudy: 20, rain: 7, fog: 2, heat: 2, frost: 5, storm: 4 },
  },
  tropical: {
    spring: { clear: 30, cloudy: 17, rain: 23, fog: 4, heat: 18, storm: 7, gale: 1 },
    summer: { clear: 11, cloudy: 12, rain: 31, fog: 4, heat: 24, storm: 13, gale: 4, hurricane: 1 },
    autumn: { clear: 18, cloudy: 16, rain: 30, fog: 4, heat: 14, storm: 12, gale: 4, hurricane: 2 },
    winter: { clear: 48, cloudy: 22, rain: 14, fog: 5, heat: 8, storm: 3 },
  },
};
