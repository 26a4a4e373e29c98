import type { Sheet } from '@/lib/character/sheet';
import type { Check } from '@/lib/dice/d20';
import { effectIn, effectOf, testsOf } from '@/lib/ruleset/lookups';
import { onceForEach } from '@/lib/ruleset/once-for-each';
import type { Effect, EffectOf } from '@/lib/ruleset/schema/effects';
import type { Duty, Role } from '@/lib/ruleset/schema/roles';
import type { TestId } from '@/lib/terms/characters';
import { skillCheck } from '../checks/skill-check';
import type { Trek } from '../trek';

// A ruleset's roles, with whatever follows from the ruleset alone. Every role has every field, and so does every duty,
// since V8 reads objects of one shape far faster than objects of many.

export interface DutyInPlay extends Duty {
  /** Its first effect of each kind. */
  effects: ReadonlyMap<Effect['do'], Effect>;
  forage: EffectOf<'forage'> | undefined;
  crafts: boolean;
  cooks: boolean;
}

export interface RoleInPlay extends Role {
  id: string;
  /** Its place in the ruleset's list. */
  place: number;
  tests: readonly TestId[];
  /** What a sheet alone makes of its check, with each of those tests. */
  checksFor(sheet: Sheet): readonly Check[];
  /** These three hold if they do for either of its duties. */
  crafts: boolean;
  foragesWithGear: boolean;
  sneaksAhead: boolean;
  travelling: DutyInPlay | undefined;
  camp: DutyInPlay | undefined;
}

const BLANK_DUTY: Record<keyof Duty, undefined> = {
  text: undefined,
  dc: undefined,
  advantage: undefined,
  always: undefined,
  success: undefined,
  failure: undefined,
};

const BLANK_ROLE: Record<keyof Role, undefined> = {
  name: undefined,
  glyph: undefined,
  most: undefined,
  check: undefined,
  gear: undefined,
  uses: undefined,
  speed: undefined,
  unhurried: undefined,
  onlyPassing: undefined,
  busy: undefined,
  keepsStores: undefined,
  travelling: undefined,
  camp: undefined,
};

const dutyInPlay = (duty: Duty): DutyInPlay => ({
  ...BLANK_DUTY,
  ...duty,
  effects: new Map(
    [...(duty.always ?? []), ...(duty.success ?? [])].map(({ do: kind }) => [kind, effectIn(duty, kind)!]),
  ),
  forage: effectIn(duty, 'forage'),
  crafts: effectIn(duty, 'craft') !== undefined,
  cooks: effectIn(duty, 'cook') !== undefined,
});

const roleInPlay = ([id, role]: [string, Role], place: number): RoleInPlay => ({
  ...BLANK_ROLE,
  ...role,
  id,
  place,
  tests: testsOf(role),
  checksFor: onceForEach((sheet: Sheet) => testsOf(role).map((test) => skillCheck(sheet, role.check!, test))),
  crafts: effectOf(role, 'craft') !== undefined,
  foragesWithGear: effectOf(role, 'forage')?.gear === true,
  sneaksAhead: effectOf(role, 'sneak-ahead') !== undefined,
  travelling: role.travelling && dutyInPlay(role.travelling),
  camp: role.camp && dutyInPlay(role.camp),
});

const rolesInPlay = onceForEach((roles: Trek['ruleset']['roles']) => {
  const listed = Object.entries(roles).map(roleInPlay);
  const byEffect = new Map<Effect['do'], RoleInPlay[]>();
  for (const role of listed)
    for (const kind of new Set([role.travelling, role.camp].flatMap((duty) => [...(duty?.effects.keys() ?? [])])))
      byEffect.set(kind, [...(byEffect.get(kind) ?? []), role]);
  return {
    byId: new Map<string | null, RoleInPlay>(listed.map((role) => [role.id, role])),
    withSpeed: listed.filter(({ speed }) => speed),
    byEffect,
  };
});

export const roleOf = ({ ruleset }: Trek, id: string | null): RoleInPlay | undefined =>
  rolesInPlay(ruleset.roles).byId.get(id);

/** Those with one kind of effect in either of their duties. */
export const rolesWithEffect = ({ ruleset }: Trek, kind: Effect['do']): readonly RoleInPlay[] =>
  rolesInPlay(ruleset.roles).byEffect.get(kind) ?? [];

/** Those that change the party's rate. */
export const rolesWithSpeed = ({ ruleset }: Trek): readonly RoleInPlay[] => rolesInPlay(ruleset.roles).withSpeed;
