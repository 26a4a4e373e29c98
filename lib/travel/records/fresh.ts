import type { Sheet } from '@/lib/character/sheet';
import { OPEN_DEFAULTS } from '@/lib/terms/open-settings';
import type { WeatherId } from '@/lib/terms/weather';
import type { Day } from './day';
import type { Party, Position } from './party';
import type { Throw } from './roll';
import type { Settings } from './settings';
import type { Stores } from './stores';
import type { Traveller } from './traveller';

// Records as they begin. They are kept apart from their schemas, which are slow to build and which no rule needs.

export const DEFAULT_SETTINGS: Settings = {
  ...OPEN_DEFAULTS,
  danger: 100,
  gmRollsD100: false,
  tableRollsSaves: false,
};

export const freshDay = (number: number, weather: WeatherId): Day => ({
  number,
  weather,
  phase: 'dawn',
  stop: null,
  stops: 0,
  due: [],
  checks: [],
  called: 0,
  entered: [],
  crossed: [],
  hours: 0,
  period: 0,
  extraHours: 0,
  forcedHours: 0,
  miles: 0,
  hoursIn: [],
  toiled: false,
  navigations: 0,
  navigated: null,
  morningRoles: {},
  explorers: null,
  freshFood: 0,
  foundWater: 0,
  refilled: false,
  supper: null,
  fed: [],
  events: [],
  rolls: [],
});

const firstStores = (): Stores => ({
  food: 40,
  improvedFood: 0,
  water: 20,
  waterCapacity: 20,
  feed: 0,
  parchment: 20,
  brew: 0,
  purse: 1000,
  mapValue: 0,
  goods: { alchemist: 0, woodcarver: 0, herbalism: 0, poisoner: 0, components: 0 },
  own: {},
});

export const newParty = (map: string, position: Position): Party => ({
  map,
  position,
  course: { kind: 'sure' },
  ahead: null,
  delay: 0,
  shortcut: 0,
  route: [],
  routeShared: false,
  proposals: [],
  footsteps: [position.hex],
  mode: 'pass',
  pace: 'normal',
  conditions: [],
  speedFactor: 1,
  explorers: null,
  watch: null,
  watches: {},
  nextWeather: null,
  rations: { food: 1, water: 1 },
  shortages: [],
  stores: firstStores(),
  boosts: [],
  scouted: null,
  postponed: null,
  lastReveal: null,
});

/** It joins the roster after all of `others`. */
export const newTraveller = (
  id: string,
  sheet: Sheet,
  party: string,
  others: Record<string, Traveller>,
): Traveller => ({
  id,
  order: Math.max(0, ...Object.values(others).map(({ order }) => order + 1)),
  party,
  sheet,
  role: null,
  skill: null,
  craft: null,
  overruled: false,
  laterRoles: {},
  autoRoll: false,
  autoNavigate: false,
  away: false,
  dead: false,
  armourStowed: false,
  mount: null,
  exhaustion: 0,
  hungerLevels: 0,
  thirstLevels: 0,
  daysWithoutFood: 0,
  afflictions: [],
  sitsOut: null,
  xp: 0,
});

export const UNTOUCHED: Throw = { rerolls: 0, faces: [], total: null, yields: {} };
