import { EXPEDITION_ROLES, JOURNEY_ROLES, type RoleId, type RoleRule } from './roles';

export const RULESET_IDS = ['journey', 'expedition'] as const;
export type RulesetId = (typeof RULESET_IDS)[number];

export const HOURS_A_DAY = 8;
export const MOST_EXTRA_HOURS = 8;
export const GOING_ROUND_HOURS = 1;
/** A restless night calls for the d100 on a 1. */
export const RESTLESS_DIE = 6;

export const MODES = { pass: 'Pass through', explore: 'Explore', camp: 'Camp' } as const;
export type Mode = keyof typeof MODES;

/** Afloat or aloft over open water, in either ruleset. Salt water counts as dry land. */
export const OPEN_WATER = { navigationDc: 13, forageDc: 15 } as const;

export interface RulesetTable {
  name: string;
  summary: string;
  roles: Partial<Record<RoleId, RoleRule>>;
  /** Whether pace and conditions count. */
  paces: boolean;
  /** Whether navigation is by hex, with drift, unless the campaign chooses lost days. */
  drifts: boolean;
  /** The hex-widths of travel that exploring one takes. */
  exploringWidths: number;
  /** Whether exploring takes two explorers who do nothing else, or only a Cartographer. */
  twoExplorers: boolean;
  /** The settings that come with it. */
  defaults: { restlessNights: boolean; armourExhaustion: boolean; roadsNeedNoNavigation: boolean };
}

export const RULESETS: Record<RulesetId, RulesetTable> = {
  journey: {
    name: 'Journey',
    summary: 'Four roles and one roll each a day. Terrain alone sets the speed.',
    roles: JOURNEY_ROLES,
    paces: false,
    drifts: false,
    exploringWidths: 3,
    twoExplorers: true,
    defaults: { restlessNights: false, armourExhaustion: true, roadsNeedNoNavigation: false },
  },
  expedition: {
    name: 'Expedition',
    summary: 'Eight roles, paces, mounts and weather, with navigation hex by hex.',
    roles: EXPEDITION_ROLES,
    paces: true,
    drifts: true,
    exploringWidths: 1.5,
    twoExplorers: false,
    defaults: { restlessNights: true, armourExhaustion: false, roadsNeedNoNavigation: true },
  },
};

const EVERY_ROLE: Record<RoleId, RoleRule> = { ...JOURNEY_ROLES, ...EXPEDITION_ROLES };

/** A role that a ruleset lacks is played as the other ruleset has it. */
export const roleRule = (ruleset: RulesetId, role: RoleId): RoleRule =>
  RULESETS[ruleset].roles[role] ?? EVERY_ROLE[role];
