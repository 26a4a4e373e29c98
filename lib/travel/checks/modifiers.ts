import type { Check } from '@/lib/dice/d20';
import type { Modifier } from '@/lib/ruleset/schema/basics';
import { EXHAUSTION_2024, TEST_IDS, testName, type TestId } from '@/lib/terms/characters';
import { CONDITIONS } from '@/lib/terms/weather';
import { paceOf } from '../movement/pace';
import type { RoleRoll } from '../records/roll';
import type { Traveller } from '../records/traveller';
import { conditionsOf } from '../time/weather';
import { isAiling } from '../travellers/travellers';
import type { Trek } from '../trek';

/** The role that a check is made in, if any, and what it is made with. */
interface Tested {
  role: string | null;
  test: TestId;
  save?: boolean;
}

const fits = ({ roles, skills, saves = false }: Modifier, { role, test, save = false }: Tested): boolean =>
  saves === save && (!roles || roles.includes(role!)) && (!skills || skills.includes(test));

/** Checks share their lists, so this puts a longer one in place and leaves the old one as it was. */
export function addToCheck(check: Check, name: string, gives: Modifier['gives']): void {
  if (gives === 'advantage') check.advantages = [...check.advantages, name];
  else if (gives === 'disadvantage') check.disadvantages = [...check.disadvantages, name];
  else check.parts = [...check.parts, { name, value: gives }];
}

/** Adds to a check those of a pace's, a condition's or an affliction's modifiers that fit it. */
export function addModifiers(check: Check, tested: Tested, name: string, modifiers: readonly Modifier[] = []): void {
  for (const modifier of modifiers) if (fits(modifier, tested)) addToCheck(check, name, modifier.gives);
}

export function addPace(check: Check, tested: Tested, trek: Trek): void {
  const pace = paceOf(trek);
  if (pace?.checks) addModifiers(check, tested, `${pace.name} pace`, pace.checks);
}

export function addConditions(check: Check, tested: Tested, trek: Trek): void {
  const { conditions } = trek.ruleset.speed;
  if (conditions)
    for (const id of conditionsOf(trek)) addModifiers(check, tested, CONDITIONS[id].name, conditions[id]?.checks);
}

/** Adds what ails a traveller: exhaustion and afflictions. */
export function addAilments(check: Check, tested: Tested, { settings, ruleset }: Trek, traveller: Traveller): void {
  if (!isAiling(traveller)) return;
  const { exhaustion, afflictions } = traveller;
  if (exhaustion > 0 && settings.edition === '2024') addToCheck(check, 'Exhaustion', -EXHAUSTION_2024.d20 * exhaustion);
  else if (exhaustion >= (tested.save ? 3 : 1)) addToCheck(check, 'Exhaustion', 'disadvantage');
  for (const { id } of afflictions) {
    const affliction = ruleset.afflictions?.[id];
    if (affliction) addModifiers(check, tested, affliction.name, affliction.checks);
  }
}

/** A roll keeps the name of what it was made with, for the journal. */
export const testOf = ({ name }: Check): TestId => TEST_IDS.find((test) => testName(test) === name)!;

/** A roll that has been put to use has spent the boosts that went into it. */
export function useUpBoosts({ party }: Trek, made: RoleRoll): void {
  if (party.boosts.length > 0)
    party.boosts = party.boosts.filter((boost) => !fits(boost, { role: made.role, test: testOf(made) }));
}
