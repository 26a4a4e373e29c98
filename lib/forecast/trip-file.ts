import { z } from 'zod';
import { parsed } from '@/lib/protocol/faults';
import { between, label, whole } from '@/lib/protocol/commands/fields';
import { refuse } from '@/lib/protocol/refusals';
import { MOUNT_IDS } from '@/lib/rules/tables/animals';
import { ARMOURS, EDITIONS } from '@/lib/rules/tables/characters';
import { PACE_IDS } from '@/lib/rules/tables/expedition';
import { ROLE_IDS, ROLES } from '@/lib/rules/tables/roles';
import { RULESET_IDS } from '@/lib/rules/tables/rulesets';
import { LAND_IDS, WAYS } from '@/lib/rules/tables/terrain';
import { CONDITION_IDS } from '@/lib/rules/tables/weather';
import { LIMITS } from '@/lib/terms/limits';
import { AMPLE } from './odds';

/** These files are typed by hand, so “Light forest” is as good as `light-forest`, and 2014 needs no quotes. */
const asId = (typed: unknown) =>
  typeof typed === 'string' || typeof typed === 'number'
    ? `${typed}`
        .trim()
        .toLowerCase()
        .replace(/[\s_]+/g, '-')
    : typed;

const oneOf = <Id extends string>(ids: readonly Id[]) =>
  z.preprocess(asId, z.enum(ids, `must be one of ${ids.join(', ')}`));

const yesOrNo = z.boolean('must be true or false').default(false);

const listOf = <Entry extends z.ZodType>(entry: Entry, most: number, what: string) => {
  const error = `must be a list of 1 to ${most} ${what}`;
  // The length comes first, so that a huge list is refused unread.
  return z.array(z.unknown(), error).min(1, error).max(most, error).pipe(z.array(entry));
};

const withFields = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `There is no field “${issue.keys[0]}”: the fields are ${Object.keys(shape).join(', ')}`
        : `must be written in braces, with fields among ${Object.keys(shape).join(', ')}`,
  });

const member = withFields({
  name: label.optional(),
  speed: between(0, 1_000).default(30),
  role: oneOf(ROLE_IDS).nullish(),
  bonus: whole(-100, 100).default(0),
  wis: whole(-20, 20).default(0),
  armor: oneOf(ARMOURS).default('none'),
  mount: oneOf(MOUNT_IDS).nullish(),
});

const leg = withFields({
  terrain: oneOf(LAND_IDS),
  way: oneOf(WAYS).default('trackless'),
  explored: yesOrNo,
  explore: yesOrNo,
});

const TRIP_FILE = withFields({
  ruleset: oneOf(RULESET_IDS),
  edition: oneOf(EDITIONS).default('2014'),
  pace: oneOf(PACE_IDS).default('normal'),
  conditions: z.array(oneOf(CONDITION_IDS), 'must be a list of conditions').default([]),
  runs: whole(1, LIMITS.forecastRuns).default(2_000),
  seed: z.int('must be a whole number').default(1),
  food: between(0, AMPLE).nullish(),
  water: between(0, AMPLE).nullish(),
  party: listOf(member, LIMITS.travellers, 'travellers').superRefine((party, context) =>
    party.forEach(({ role }, place) => {
      if (!role || !ROLES[role].single || party.findIndex((other) => other.role === role) === place) return;
      context.addIssue({ code: 'custom', path: [place, 'role'], message: `a party has only one ${role}` });
    }),
  ),
  route: listOf(leg, LIMITS.routeHexes, 'hexes'),
});

export type TripFile = z.infer<typeof TRIP_FILE>;
export type Leg = TripFile['route'][number];

/** A trip with its defaults filled in, or a refusal that names the field at fault. */
export function readTrip(json: unknown): TripFile {
  if (typeof json !== 'object' || json === null || Array.isArray(json))
    refuse('malformed', 'A trip must be written in braces, with the fields ruleset, party and route.');
  return parsed(TRIP_FILE, json, (key) => `field “${key}”`);
}
