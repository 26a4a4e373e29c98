import type { TestId } from '@/lib/terms/characters';
import { isStaple, STAPLES, WARES } from '@/lib/terms/supplies';
import { TERRAINS, type TerrainId } from '@/lib/terms/terrain';
import type { Effect, EffectOf } from './schema/effects';
import type { Pace } from './schema/movement';
import type { Duty, Role } from './schema/roles';
import type { Ruleset } from './schema/ruleset';

/** What rolling a role's minor skill costs. */
export const MINOR_SKILL = -2;

const NONE: readonly Effect[] = [];

export const testsOf = ({ check }: Role): TestId[] =>
  check?.minor ? [...check.skills, check.minor] : (check?.skills ?? []);

/** One of the things that a duty does, or does when it succeeds. */
export function effectIn<Kind extends Effect['do']>(duty: Duty | undefined, kind: Kind): EffectOf<Kind> | undefined {
  for (const effect of duty?.success ?? NONE) if (effect.do === kind) return effect as EffectOf<Kind>;
  for (const effect of duty?.always ?? NONE) if (effect.do === kind) return effect as EffectOf<Kind>;
  return undefined;
}

/** The same for either of a role's duties. */
export const effectOf = <Kind extends Effect['do']>(role: Role, kind: Kind): EffectOf<Kind> | undefined =>
  effectIn(role.travelling, kind) ?? effectIn(role.camp, kind);

/** The role that navigates, if anything is ever checked. */
export const navigatingRole = ({ navigation }: Ruleset): string | undefined =>
  navigation.failure === 'never' ? undefined : navigation.role;

export const driftsIn = ({ navigation }: Ruleset): boolean => navigation.failure === 'drift';

/** The pace that a party starts at. */
export function usualPace({ speed: { paces = {} } }: Ruleset): string {
  const ids = Object.keys(paces);
  return ids[Math.floor((ids.length - 1) / 2)] ?? 'normal';
}

export function milesAnHourAt({ bySpeed, perTenFeet }: Pace, feet: number): number {
  if (bySpeed) for (const row of bySpeed) if (row.feet === feet) return row.milesAnHour;
  return (feet / 10) * perTenFeet!;
}

export const terrainName = ({ terrains }: Ruleset, terrain: string): string =>
  terrains[terrain]?.name ?? TERRAINS[terrain as TerrainId].name;

/** The name and unit of a staple, or of one of the ruleset's own supplies. */
export function supplyNamed({ supplies }: Ruleset, supply: string): { name: string; unit: string } {
  if (isStaple(supply)) return STAPLES[supply];
  const { name, unit = '' } = supplies![supply]!;
  return { name, unit };
}

export interface Ware {
  name: string;
  unit: string;
  /** For each unit. */
  silver: number;
}

/** What a settlement sells, by id: the staples, and those of the ruleset's own supplies that have a price. */
export function waresOf({ supplies = {} }: Ruleset): Record<string, Ware> {
  const own = Object.entries(supplies).flatMap(([id, { name, unit, price }]) =>
    unit && price !== undefined ? [[id, { name, unit, silver: price }]] : [],
  );
  return { ...WARES, ...Object.fromEntries(own) };
}

/** The width of a map's hexes once `next` is in play. A map that was never given a scale of its own follows the ruleset's. */
export const hexMilesUnder = (next: Ruleset, present: Ruleset, mapMiles: number): number =>
  mapMiles === present.hexMiles ? next.hexMiles : mapMiles;
