import { z } from 'zod';
import { parsed } from '@/lib/input/faults';
import { between, id, label, whole } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { RULESET_IDS, RULESETS } from '@/lib/ruleset/built-in/all';
import { usualPace } from '@/lib/ruleset/lookups';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import { MOUNT_IDS } from '@/lib/terms/animals';
import { ARMOURS, EDITIONS, type Edition } from '@/lib/terms/characters';
import { LAND_IDS, WAYS } from '@/lib/terms/terrain';
import { CONDITION_IDS } from '@/lib/terms/weather';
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

const anyId = z.preprocess(asId, id);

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
  role: anyId.nullish(),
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
  edition: oneOf(EDITIONS).optional(),
  pace: anyId.optional(),
  conditions: z.array(oneOf(CONDITION_IDS), 'must be a list of conditions').default([]),
  runs: whole(1, LIMITS.forecastRuns).default(2_000),
  seed: z.int('must be a whole number').default(1),
  food: between(0, AMPLE).nullish(),
  water: between(0, AMPLE).nullish(),
  party: listOf(member, LIMITS.travellers, 'travellers'),
  route: listOf(leg, LIMITS.routeHexes, 'hexes'),
});

type Written = z.infer<typeof TRIP_FILE>;
export type Leg = Written['route'][number];
export type TripFile = Omit<Written, 'ruleset' | 'edition' | 'pace'> & {
  ruleset: Ruleset;
  edition: Edition;
  pace: string;
};

/** A file may give any built-in role, or any built-in pace if its ruleset has none. A borrowed role is played as it is at home. */
function withRules(written: Written, context: z.RefinementCtx): TripFile {
  const own = RULESETS[written.ruleset];
  const everyRole: Ruleset['roles'] = Object.assign(
    {},
    ...Object.values(RULESETS)
      .reverse()
      .map(({ roles }) => roles),
    own.roles,
  );
  const roles = { ...own.roles };
  const fault = (path: (string | number)[], message: string) => context.addIssue({ code: 'custom', path, message });
  written.party.forEach(({ role: id }, place) => {
    if (!id) return;
    const role = everyRole[id];
    if (!role) return fault(['party', place, 'role'], `must be one of ${Object.keys(everyRole).join(', ')}`);
    roles[id] = role;
    if (written.party.slice(0, place).filter((other) => other.role === id).length >= (role.most ?? Infinity))
      fault(['party', place, 'role'], `a party has only ${role.most === 1 ? 'one' : role.most} ${id}`);
  });
  const paces = Object.keys(own.speed.paces ?? RULESETS.expedition.speed.paces!);
  const { edition = own.edition ?? '2014', pace = usualPace(own) } = written;
  if (!paces.includes(pace)) fault(['pace'], `must be one of ${paces.join(', ')}`);
  return { ...written, ruleset: { ...own, roles }, edition, pace };
}

/** A trip with its defaults filled in, or a refusal that names the field at fault. */
export const readTrip = (json: unknown): TripFile =>
  parsed(TRIP_FILE.transform(withRules), json, (key) => `field “${key}”`);
