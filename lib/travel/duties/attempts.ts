import type { Effect } from '@/lib/ruleset/schema/effects';
import { testOf } from '../checks/modifiers';
import { dcOn, type Ground } from '../movement/ground';
import { groundHere } from '../movement/position';
import type { RoleRoll, Tried } from '../records/roll';
import type { Traveller } from '../records/traveller';
import { favouredBonus, favours, rosterOf } from '../travellers/travellers';
import type { Trek } from '../trek';
import { roleOf, rolesWithEffect, type DutyInPlay, type RoleInPlay } from './in-play';
import { dutyToday, offDuty } from './roles';

/** One traveller's go at today's duty, as it counts on some ground. */
export interface Attempt {
  traveller: Traveller;
  role: RoleInPlay;
  duty: DutyInPlay;
  /** Null in a role with no check. */
  roll: RoleRoll | null;
  /** With any bonus that the ground gives. A role with no check counts as having rolled 10. */
  total: number;
  /** Null if there is no roll or no DC, in which case it has passed. */
  tried: Tried | null;
  passed: boolean;
}

const WITHOUT_A_ROLL = 10;

/** Null if the traveller is off duty, or has yet to roll. */
export function attemptOf(trek: Trek, traveller: Traveller, ground: Ground): Attempt | null {
  const role = roleOf(trek, traveller.role);
  if (!role || offDuty(trek, traveller, role) !== null) return null;
  const duty = dutyToday(trek, role)!;
  if (!role.check) return { traveller, role, duty, roll: null, total: WITHOUT_A_ROLL, tried: null, passed: true };
  const roll = trek.rolls[traveller.id];
  if (roll?.role !== traveller.role) return null;

  // A roll is made at dawn, before anyone knows the terrain that it will count in, so a ranger's bonus is added late.
  const value = favours(trek, traveller, ground.terrain)
    ? favouredBonus(trek, traveller, testOf(roll), ground.terrain)
    : 0;
  const total = roll.total + value;
  if (duty.dc === undefined) return { traveller, role, duty, roll, total, tried: null, passed: true };
  const tried: Tried = { total: roll.total, dc: typeof duty.dc === 'number' ? duty.dc : dcOn(trek, ground, duty.dc) };
  if (value) tried.plus = { from: 'favoured', value };
  return { traveller, role, duty, roll, total, tried, passed: total >= tried.dc };
}

export const bestFirst = (a: Attempt, b: Attempt): number => b.total - a.total || a.traveller.order - b.traveller.order;

/** Today's attempts at whatever duties have one kind of effect, the best first. */
export function attemptsAt(trek: Trek, kind: Effect['do'], ground?: Ground): Attempt[] {
  const attempts: Attempt[] = [];
  for (const role of rolesWithEffect(trek, kind)) {
    const duty = dutyToday(trek, role);
    const effect = duty?.effects.get(kind);
    if (!effect) continue;
    for (const traveller of rosterOf(trek)) {
      const attempt = traveller.role === role.id && attemptOf(trek, traveller, ground ?? groundHere(trek));
      if (attempt) attempts.push(duty!.always?.includes(effect) ? { ...attempt, passed: true } : attempt);
    }
  }
  return attempts.length > 1 ? attempts.sort(bestFirst) : attempts;
}
