import { BAND_RANGES } from '@/lib/terms/bands';
import type { Ruleset } from '../schema/ruleset';
import { EXPEDITION } from './expedition';
import { EXPEDITION_ROLES } from './expedition-roles';

const periods = Object.fromEntries(
  ['First', 'Second', 'Third', 'Fourth', 'Fifth', 'Sixth'].map((ordinal, place) => [
    ordinal.toLowerCase(),
    { name: `${ordinal} watch`, hours: 4, ...(place < 2 && { marching: true }) },
  ]),
);

export const WATCHES: Ruleset = {
  ...EXPEDITION,
  id: 'watches',
  name: 'Six watches',
  summary: 'For old-school hexcrawls, played watch by watch.',
  hexMiles: 6,
  day: { periods, forcedMarchDc: 10, rolesEachPeriod: true },
  navigation: { role: 'navigator', every: 'period', failure: 'drift', hoursLost: '2', onRoads: false, mappedBonus: 5 },
  roles: {
    ...EXPEDITION_ROLES,
    navigator: { ...EXPEDITION_ROLES.navigator!, travelling: { text: 'Hold the course through each watch.' } },
  },
  encounters: {
    checks: {
      wandering: {
        when: Object.keys(periods),
        chance: { dice: '1d8', from: 1, to: 1 },
        tracks: { from: 2, to: 2 },
        brings: 'encounter',
      },
    },
    bands: BAND_RANGES,
  },
};
