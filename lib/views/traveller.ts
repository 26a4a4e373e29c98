import { sumOf } from '@/lib/dice/d20';
import { closedReason, idleReason } from '@/lib/narration/idleness';
import { narrate } from '@/lib/narration/narrator';
import { afflictionWords, exhaustionEffect } from '@/lib/narration/rules';
import type { RoleOption, TravellerView } from '@/lib/protocol/traveller-view';
import { effectOf, testsOf } from '@/lib/ruleset/lookups';
import type { Role } from '@/lib/ruleset/schema/roles';
import { passivePerception, roleCheck, yieldDice } from '@/lib/travel/checks/bonuses';
import { hasCheckToday, isBlind, standingCheck } from '@/lib/travel/checks/rolls';
import { craftOf, craftsFor, dutyToday } from '@/lib/travel/duties/roles';
import { believedGround } from '@/lib/travel/navigation/belief';
import { encounterOf } from '@/lib/travel/play';
import { bareRoll } from '@/lib/travel/records/roll';
import type { Traveller } from '@/lib/travel/records/traveller';
import type { Trek } from '@/lib/travel/trek';
import { ownResult } from './results';
import { roleOutlook } from './role-outlook';

const dutyText = (trek: Trek, role: Role): string =>
  (dutyToday(trek, role) ?? role.travelling ?? role.camp)?.text ?? '';

function checkView(trek: Trek, traveller: Traveller, gm: boolean): TravellerView['check'] {
  const role = traveller.role!;
  const blind = isBlind(trek, role);
  // Whether yesterday's bearings were good is the outcome of a blind roll.
  const unseen = gm ? [] : trek.party.boosts.filter(({ from }) => isBlind(trek, from)).map(({ name }) => name);
  const seen = (name: string) => !unseen.includes(name);
  const { name, parts, advantages, disadvantages } = standingCheck(trek, traveller);
  return {
    name,
    parts: parts.filter((part) => seen(part.name)),
    advantages: advantages.filter(seen),
    disadvantages: disadvantages.filter(seen),
    skill: roleCheck(trek, traveller, role).skill,
    skills: testsOf(trek.ruleset.roles[role]!),
    yields: yieldDice(trek, traveller),
    blind,
  };
}

function optionsOf(trek: Trek, traveller: Traveller, gm: boolean): RoleOption[] {
  const boosts = trek.party.boosts.filter(({ from }) => gm || !isBlind(trek, from));
  const known = { ...trek, party: { ...trek.party, boosts } };
  return Object.entries(trek.ruleset.roles).map(([role, rule]) => {
    const rolled = rule.check ? roleCheck(known, traveller, role) : null;
    return {
      role,
      duty: dutyText(trek, rule),
      bonus: rolled && sumOf(rolled.check.parts),
      ...roleOutlook(trek, traveller, role, rolled),
      closed: closedReason(trek, traveller, role),
    };
  });
}

function cluesOf(trek: Trek, id: string): TravellerView['clues'] {
  const { day, yesterday } = trek;
  const clues = [...(yesterday ? [yesterday] : []), { day: day.number, events: day.events }].flatMap((page) =>
    narrate(page.day, page.events)
      .filter(({ confided, about }) => confided && about === id)
      .map(({ told }) => ({ day: page.day, text: told! })),
  );
  const encounter = encounterOf(trek);
  if (encounter?.shown.includes('clue') && encounter.opening.spotters.includes(id))
    clues.push({ day: day.number, text: encounter.clue });
  return clues.reverse();
}

/** All but today's roll, which changes far more often. */
export function travellerView(trek: Trek, traveller: Traveller, gm: boolean): Omit<TravellerView, 'roll'> {
  const { ruleset, settings } = trek;
  const { id, exhaustion } = traveller;
  const role = ruleset.roles[traveller.role ?? ''];
  return {
    id,
    sheet: traveller.sheet,
    role: traveller.role,
    craft: craftOf(trek, traveller),
    crafts: craftsFor(trek, traveller, traveller.role),
    herbs: role !== undefined && !effectOf(role, 'craft'),
    laterRoles: traveller.laterRoles,
    options: optionsOf(trek, traveller, gm),
    duty: idleReason(trek, traveller) ?? dutyText(trek, role!),
    check: hasCheckToday(trek, traveller) ? checkView(trek, traveller, gm) : null,
    clues: cluesOf(trek, id),
    result: ownResult(trek, traveller),
    passivePerception: passivePerception(trek, traveller, believedGround(trek).terrain),
    exhaustion,
    exhaustionEffect: exhaustionEffect(exhaustion, settings.edition),
    afflictions: traveller.afflictions.map(({ id }) => {
      const affliction = ruleset.afflictions![id]!;
      return { id, name: affliction.name, effect: afflictionWords(ruleset, affliction) };
    }),
    daysWithoutFood: traveller.daysWithoutFood,
    xp: traveller.xp,
    autoRoll: traveller.autoRoll,
    autoNavigate: traveller.autoNavigate,
    armourStowed: traveller.armourStowed,
  };
}

export function todaysRoll(trek: Trek, id: string, gm: boolean): TravellerView['roll'] {
  const roll = trek.rolls[id];
  if (!roll) return null;
  return !gm && isBlind(trek, roll.role) ? 'blind' : bareRoll(roll);
}
