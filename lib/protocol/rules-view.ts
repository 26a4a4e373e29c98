import type { HexMap } from '@/lib/atlas/records';
import type { Role } from '@/lib/ruleset/schema/roles';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import type { SupplyRule } from '@/lib/ruleset/schema/survival';
import type { SheetNeeds } from '@/lib/ruleset/sheet-needs';
import type { Timetable } from '@/lib/ruleset/timetable';
import type { TerrainId } from '@/lib/terms/terrain';
import type { Settings } from '@/lib/travel/records/settings';

/** The settings that players may know. */
export type OpenSettings = Omit<Settings, 'danger' | 'reactions' | 'gmRollsD100' | 'tableRollsSaves'> &
  Pick<HexMap, 'hexMiles' | 'climate'>;

/** All that the Rules page shows. It is fetched when someone opens that page. */
export interface HouseRules extends OpenSettings {
  ruleset: Ruleset;
}

/** As much of the rules as the screens need during play. Every device is sent it on joining, so it is kept small. */
export interface RulesView extends OpenSettings, Timetable {
  name: string;
  roles: Record<string, Pick<Role, 'name' | 'glyph' | 'most' | 'keepsStores'>>;
  /** The id of the role that navigates. */
  navigator: string | null;
  navigation: Pick<Ruleset['navigation'], 'every' | 'failure'>;
  /** Empty in a ruleset without paces. */
  paces: Record<string, { name: string; effect: string }>;
  /** Whether these change the party's speed. */
  conditionsCount: boolean;
  mountsCount: boolean;
  rolesEachPeriod: boolean;
  twoExplorers: boolean;
  restNeedsCamp: boolean;
  armourExhaustion: boolean;
  sheetNeeds: SheetNeeds;
  /** Something may come by night, so it matters who has the watch. */
  nightChecks: boolean;
  /** The ruleset's own supplies that are kept in store. */
  supplies: Record<string, Pick<SupplyRule, 'name' | 'unit' | 'price'>>;
  /** The ruleset's own terrains, in the order of the map's palette. One that the ruleset no longer has is null. */
  palette: ({ id: string; name: string; like: TerrainId; colour: string } | null)[];
}

/** A Navigator may be asked for more checks after the morning's. */
export const hasLaterChecks = ({ navigation: { every, failure } }: RulesView): boolean =>
  failure === 'hours' || (failure !== 'never' && every !== 'day');
