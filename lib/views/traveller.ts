import type { Campaign, Traveller } from '@/lib/campaign/records';
import type { TravellerView } from '@/lib/protocol/traveller-view';
import { BEARINGS, roleCheck, skillsOf, yieldDice } from '@/lib/rules/checks';
import { isCampDay } from '@/lib/rules/pace';
import { believedTerrain } from '@/lib/rules/position';
import { closedReason, craftOf, craftsFor, offDuty } from '@/lib/rules/roles';
import { isBlind, standingCheck } from '@/lib/rules/rolls';
import type { RoleId } from '@/lib/rules/tables/roles';
import { roleRule } from '@/lib/rules/tables/rulesets';
import { exhaustionEffect, passivePerception } from '@/lib/rules/travellers';
import { bareRoll, sumOf } from '@/lib/terms/roll';
import { rolesInPlay } from '@/lib/terms/settings';

function dutyOf(campaign: Campaign, role: RoleId): string {
  const { travelling, camp } = roleRule(campaign.settings.ruleset, role);
  return isCampDay(campaign) ? (camp ?? travelling) : travelling;
}

function checkView(campaign: Campaign, traveller: Traveller, role: RoleId, gm: boolean): TravellerView['check'] {
  const { skill } = roleCheck(campaign, traveller, role);
  const check = standingCheck(campaign, traveller);
  const blind = isBlind(campaign, role);
  return {
    ...check,
    // Whether yesterday's bearings were good is the outcome of a blind roll.
    advantages: blind && !gm ? check.advantages.filter((cause) => cause !== BEARINGS) : check.advantages,
    skill,
    skills: skillsOf(roleRule(campaign.settings.ruleset, role)),
    yields: yieldDice(campaign, traveller),
    blind,
  };
}

function cluesOf({ day, yesterday }: Campaign, id: string): TravellerView['clues'] {
  const clues = [
    { day: yesterday?.day ?? 0, events: yesterday?.events ?? [] },
    { day: day.number, events: day.events },
  ].flatMap(({ day: number, events }) =>
    events.filter(({ confided, about }) => confided && about === id).map(({ told }) => ({ day: number, text: told! })),
  );
  if (day.encounter?.shown.includes('clue') && day.encounter.opening.spotters.includes(id))
    clues.push({ day: day.number, text: day.encounter.clue });
  return clues.reverse();
}

/** All but today's roll, which changes far more often. */
export function travellerView(campaign: Campaign, traveller: Traveller, gm: boolean): Omit<TravellerView, 'roll'> {
  const { id, role, exhaustion } = traveller;
  const idle = offDuty(campaign, traveller);
  return {
    id,
    sheet: traveller.sheet,
    role,
    craft: craftOf(campaign, traveller),
    crafts: craftsFor(campaign, traveller, role),
    options: rolesInPlay(campaign.settings).map((option) => ({
      role: option,
      duty: dutyOf(campaign, option),
      bonus: sumOf(roleCheck(campaign, traveller, option).check.parts),
      closed: closedReason(campaign, traveller, option),
    })),
    duty: idle ?? dutyOf(campaign, role!),
    check: idle === null ? checkView(campaign, traveller, role!, gm) : null,
    clues: cluesOf(campaign, id),
    passivePerception: passivePerception(campaign, traveller, believedTerrain(campaign)),
    exhaustion,
    exhaustionEffect: exhaustionEffect(exhaustion, campaign.settings.edition),
    daysWithoutFood: traveller.daysWithoutFood,
    xp: traveller.xp,
    autoRoll: traveller.autoRoll,
    autoNavigate: traveller.autoNavigate,
    armourStowed: traveller.armourStowed,
  };
}

export function todaysRoll(campaign: Campaign, id: string, gm: boolean): TravellerView['roll'] {
  const roll = campaign.rolls[id];
  if (!roll) return null;
  return !gm && isBlind(campaign, roll.role) ? 'blind' : bareRoll(roll);
}
