import { BAND_RANGES, type BandRanges } from '@/lib/rules/tables/bands';
import type { Edition } from '@/lib/rules/tables/characters';
import type { ExpeditionTerrain } from '@/lib/rules/tables/expedition';
import type { JourneyTerrain } from '@/lib/rules/tables/journey';
import { ROLE_IDS, type RoleId } from '@/lib/rules/tables/roles';
import { RULESETS, type RulesetId } from '@/lib/rules/tables/rulesets';
import type { LandId } from '@/lib/rules/tables/terrain';
import type { Climate, Season } from '@/lib/rules/tables/weather';

/** The settings that players may know. */
export interface HouseRules {
  ruleset: RulesetId;
  edition: Edition;
  climate: Climate;
  season: Season;
  /** Off, every day is clear unless the GM says otherwise. */
  weather: boolean;
  hexMiles: number;
  /** In hexes. */
  sight: 0 | 1 | 2;
  restlessNights: boolean;
  armourExhaustion: boolean;
  roadsNeedNoNavigation: boolean;
  /** A long rest removes exhaustion only after a Camp day or in a settlement. */
  restNeedsCamp: boolean;
  blindNavigation: boolean;
  /** Expedition uses Journey's lost days in place of drift. */
  lostDays: boolean;
  /** Navigation checks after the morning's roll by themselves. */
  autoNavigation: boolean;
  /** Roles switched on from the other ruleset. */
  extraRoles: RoleId[];
  /** For each day of exploring: the percent of a character's Low XP budget, and the silver added to the map's value. */
  exploringXpPercent: number;
  exploringSilver: number;
  /** The GM's own figures, in place of the tables'. */
  journeyTerrain: Partial<Record<LandId, JourneyTerrain>>;
  expeditionTerrain: Partial<Record<LandId, ExpeditionTerrain>>;
  bands: BandRanges;
}

export interface Settings extends HouseRules {
  /** The percent chance that the d100 is rolled at all. */
  danger: 100 | 50 | 25 | 0;
  /** The day stops for the GM to type each d100. */
  gmRollsD100: boolean;
}

export const defaultSettings = (ruleset: RulesetId): Settings => ({
  ruleset,
  edition: '2014',
  climate: 'temperate',
  season: 'spring',
  weather: true,
  hexMiles: 10,
  sight: 1,
  ...RULESETS[ruleset].defaults,
  restNeedsCamp: false,
  blindNavigation: false,
  lostDays: false,
  autoNavigation: false,
  extraRoles: [],
  exploringXpPercent: 20,
  exploringSilver: 30,
  journeyTerrain: {},
  expeditionTerrain: {},
  bands: BAND_RANGES,
  danger: 100,
  gmRollsD100: false,
});

export const rolesInPlay = ({ ruleset, extraRoles }: HouseRules): RoleId[] =>
  ROLE_IDS.filter((role) => role in RULESETS[ruleset].roles || extraRoles.includes(role));
