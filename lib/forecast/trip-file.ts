import * as z from 'zod';
import { parsed } from '@/lib/input/faults';
import { between, hexMiles, label, whole } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import { asId } from '@/lib/input/typed-id';
import { builtInNamed, RULESET_IDS, RULESETS } from '@/lib/ruleset/built-in/all';
import { usualPace } from '@/lib/ruleset/lookups';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import { vesselRules } from '@/lib/ruleset/vessels';
import { MOUNT_IDS } from '@/lib/terms/animals';
import { ARMOURS, EDITIONS } from '@/lib/terms/characters';
import { WAYS } from '@/lib/terms/terrain';
import { CONDITION_IDS } from '@/lib/terms/weather';
import { AMPLE } from './odds';

/** An edition needs no quotes. */
const typedId = (typed: unknown) => (typeof typed === 'string' || typeof typed === 'number' ? asId(`${typed}`) : typed);

const oneOf = <Id extends string>(ids: readonly Id[]) =>
  z.preprocess(typedId, z.enum(ids, `must be one of ${ids.join(', ')}`));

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

/** What a trip file may say under one ruleset. `roles` are those that it may give. */
function tripFileFor(ruleset: Ruleset, roles: Ruleset['roles']) {
  const { terrains, speed, supplies = {} } = ruleset;
  const member = withFields({
    name: label.optional(),
    speed: between(0, 1_000).default(30),
    role: oneOf(Object.keys(roles)).nullish(),
    bonus: whole(-100, 100).default(0),
    wis: whole(-20, 20).default(0),
    armor: oneOf(ARMOURS).default('none'),
    mount: oneOf(MOUNT_IDS).nullish(),
  });
  const leg = withFields({
    terrain: oneOf(Object.keys(terrains)),
    river: oneOf(['downstream', 'upstream']).optional(),
    way: oneOf(WAYS).default('trackless'),
    explored: yesOrNo,
    explore: yesOrNo,
  });
  const paces = Object.keys(speed.paces ?? {});
  const stocked = [...Object.keys(supplies).filter((id) => supplies[id]!.unit), 'purse'];
  return withFields({
    ruleset: z.unknown().transform(() => ruleset),
    edition: oneOf(EDITIONS).default(ruleset.edition ?? '2014'),
    // A ruleset without paces takes no notice of the usual ones.
    pace: oneOf(paces.length > 0 ? paces : Object.keys(RULESETS.expedition.speed.paces!)).default(usualPace(ruleset)),
    vessel: oneOf(Object.keys(vesselRules(ruleset).kinds)).nullish(),
    hexMiles: hexMiles.default(ruleset.hexMiles),
    conditions: z.array(oneOf(CONDITION_IDS), 'must be a list of conditions').default([]),
    runs: whole(1, LIMITS.forecastRuns).default(2_000),
    seed: z.int('must be a whole number').default(1),
    food: between(0, AMPLE).nullish(),
    water: between(0, AMPLE).nullish(),
    supplies: withFields(Object.fromEntries(stocked.map((id) => [id, between(0, AMPLE).optional()]))).default({}),
    party: listOf(member, LIMITS.travellers, 'travellers').superRefine((party, context) =>
      party.forEach(({ role }, place) => {
        const most = role && roles[role]?.most;
        if (!most || party.slice(0, place).filter((other) => other.role === role).length < most) return;
        const message = `a party has only ${most === 1 ? 'one' : most} ${role}`;
        context.addIssue({ code: 'custom', path: [place, 'role'], message });
      }),
    ),
    route: listOf(leg, LIMITS.routeHexes, 'hexes'),
  });
}

export type TripFile = z.infer<ReturnType<typeof tripFileFor>>;
export type Leg = TripFile['route'][number];

export const RULESET_WANTED = `must be one of ${RULESET_IDS.join(', ')}, or the path of a ruleset file`;
const NAMES_RULESET = z.object({ ruleset: z.string() });

/** The path that a trip gives in place of a built-in ruleset's id, if it gives one. */
export function rulesetPathIn(json: unknown): string | undefined {
  const named = NAMES_RULESET.safeParse(json).data?.ruleset;
  return named && !builtInNamed(named) ? named : undefined;
}

/** Under a built-in ruleset, a trip may borrow a role from another. It is played as in the first that has it. */
const BUILT_IN_ROLES: Ruleset['roles'] = Object.assign({}, ...RULESET_IDS.toReversed().map((id) => RULESETS[id].roles));

/**
 * A trip with its defaults filled in, or a refusal that names the field at fault. If it gives a path, `own` is the
 * ruleset that was read from there.
 */
export function readTrip(json: unknown, own?: Ruleset): TripFile {
  if (!z.object({}).safeParse(json).success)
    refuse('malformed', 'A trip must be written in braces, with a ruleset, a party and a route.');
  const ruleset =
    own ??
    builtInNamed(NAMES_RULESET.safeParse(json).data?.ruleset ?? '') ??
    refuse('malformed', `The field “ruleset” ${RULESET_WANTED}.`);
  const onOffer = own?.roles ?? { ...BUILT_IN_ROLES, ...ruleset.roles };
  const trip = parsed(tripFileFor(ruleset, onOffer), json, (key) => `field “${key}”`);
  const wet = trip.route.findIndex(({ terrain }) => (ruleset.terrains[terrain]!.like ?? terrain) === 'water');
  if (wet >= 0 && !trip.vessel)
    refuse(
      'malformed',
      `The field “terrain” of hex ${wet + 1} is open water, so the trip needs a “vessel”, such as sailing-ship.`,
    );
  const roles = { ...ruleset.roles };
  for (const { role } of trip.party) if (role) roles[role] = onOffer[role]!;
  return { ...trip, ruleset: { ...ruleset, roles } };
}
