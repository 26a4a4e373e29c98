import { skillBonus } from '@/lib/character/bonuses';
import { edgeOf, sumOf, type Check, type YieldDice } from '@/lib/dice/d20';
import type { TestId } from '@/lib/terms/characters';
import type { TerrainId } from '@/lib/terms/terrain';
import { roleOf, type RoleInPlay } from '../duties/in-play';
import { craftOf, dutyToday } from '../duties/roles';
import { isCampDay, paceOf } from '../movement/pace';
import type { Traveller } from '../records/traveller';
import { isNight } from '../time/clock';
import { favouredBonus } from '../travellers/travellers';
import type { Trek } from '../trek';
import { addAilments, addConditions, addModifiers, addPace, addToCheck } from './modifiers';

function checkWith(trek: Trek, traveller: Traveller, rule: RoleInPlay, test: TestId): Check {
  const { ruleset, party } = trek;
  const role = rule.id;
  const tested = { role, test };
  const { name, parts, advantages, disadvantages } = rule.checksFor(traveller.sheet)[rule.tests.indexOf(test)]!;
  const check = { name, parts, advantages, disadvantages };
  addPace(check, tested, trek);
  addConditions(check, tested, trek);
  if (party.course.kind === 'lost' && role === ruleset.navigation.role) {
    // A day spent lost helps from the next dawn, and not on the day itself.
    const value = party.course.days - (party.course.today ? 1 : 0);
    if (value > 0) addToCheck(check, 'Days lost', value);
  }
  for (const boost of party.boosts) addModifiers(check, tested, boost.name, [boost]);
  if (dutyToday(trek, rule)?.advantage) addToCheck(check, isCampDay(trek) ? 'Camp day' : rule.name, 'advantage');
  addAilments(check, tested, trek, traveller);
  return check;
}

/** What a second d20 adds to the mean. */
const EDGE_WORTH = { advantage: 3.325, disadvantage: -3.325 };

export function worth(check: Check): number {
  const edge = edgeOf(check);
  return sumOf(check.parts) + (edge ? EDGE_WORTH[edge] : 0);
}

/** A traveller's check today in a role that has one: with the skill that they chose for it, or else the better one. */
export function roleCheck(trek: Trek, traveller: Traveller, id: string): { skill: TestId; check: Check } {
  const role = roleOf(trek, id)!;
  const skills = role.tests;
  const chosen = traveller.role === id && traveller.skill;
  if (chosen && skills.includes(chosen)) return { skill: chosen, check: checkWith(trek, traveller, role, chosen) };
  let skill = skills[0]!;
  let check = checkWith(trek, traveller, role, skill);
  for (let place = 1; place < skills.length; place++) {
    const other = checkWith(trek, traveller, role, skills[place]!);
    if (worth(other) > worth(check)) [skill, check] = [skills[place]!, other];
  }
  return { skill, check };
}

/** Disadvantage is −5 to a passive score. The 2024 penalty is to d20 rolls, and a passive score is not one. */
export function passivePerception(trek: Trek, traveller: Traveller, terrain: TerrainId): number {
  const weary = trek.settings.edition === '2014' && traveller.exhaustion > 0;
  const pace = isNight(trek) ? 0 : (paceOf(trek)?.passivePerception ?? 0);
  const bonus = skillBonus(traveller.sheet, 'perception') + favouredBonus(trek, traveller, 'perception', terrain);
  return 10 + bonus - (weary ? 5 : 0) + pace;
}

const FOOD: YieldDice = { id: 'food', name: 'Food', count: 1, sides: 6 };
const WATER: YieldDice = { id: 'water', name: 'Water', count: 1, sides: 6 };
const WATER_IF_DRY: YieldDice = { ...WATER, name: 'Water, in dry land' };
const SUPPLIES: YieldDice = { id: 'goods', name: 'Supplies, in silver', count: 3, sides: 6 };
const COOKING: YieldDice = { id: 'food', name: 'Food improved', count: 1, sides: 6 };

/** Every die that a success could need, so that one tap rolls them all and gives nothing away. */
export function yieldDice(trek: Trek, traveller: Traveller, role = roleOf(trek, traveller.role)!): YieldDice[] {
  const duty = dutyToday(trek, role);
  if (!duty || !(duty.forage || duty.crafts || duty.cooks)) return [];
  const craft = craftOf(trek, traveller, role);
  const dice = duty.forage
    ? [craft === 'herbalism' ? SUPPLIES : FOOD, duty.forage.water === 'fills' ? WATER_IF_DRY : WATER]
    : [];
  const made = duty.crafts && craft;
  const other = made === 'cook' || duty.cooks ? COOKING : made && made !== 'brewer' && SUPPLIES;
  // A duty that does two such things uses one die for both.
  return other && other.id !== dice[0]?.id ? [...dice, other] : dice;
}
