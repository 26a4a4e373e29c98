import type { Campaign, Traveller } from '@/lib/campaign/records';
import { edgeOf, sumOf, type Check, type YieldDice } from '@/lib/terms/roll';
import { skillParts } from '@/lib/terms/sheet';
import { conditionsOf, isCampDay, paceOf } from './pace';
import { craftOf } from './roles';
import { proficiencyBonus, SKILLS, TOOLS, type SkillId } from './tables/characters';
import { FAST_NOTICING, MINOR_SKILL, PACES } from './tables/expedition';
import type { RoleId, RoleRule } from './tables/roles';
import { roleRule, RULESETS } from './tables/rulesets';
import { CONDITIONS } from './tables/weather';
import { addExhaustion } from './travellers';

export const BEARINGS = 'Bearings taken';

export const skillsOf = ({ skills, minor }: RoleRule): SkillId[] => (minor ? [...skills, minor] : [...skills]);

function skillCheck({ sheet }: Traveller, rule: RoleRule, skill: SkillId): Check {
  const check: Check = { name: SKILLS[skill].name, parts: skillParts(sheet, skill), advantages: [], disadvantages: [] };
  const bonus = proficiencyBonus(sheet.level);
  const { training } = sheet.skills[skill];
  if (skill === rule.minor) check.parts.push({ name: 'Minor skill', value: MINOR_SKILL });
  if (rule.tool && sheet.tools.includes(rule.tool)) {
    // With half proficiency in the skill, the tool makes it up to the whole bonus.
    if (training >= 1) check.advantages.push(TOOLS[rule.tool]);
    else check.parts.push({ name: TOOLS[rule.tool], value: bonus - Math.floor(bonus * training) });
  }
  if (rule.stackingTool && sheet.tools.includes(rule.stackingTool) && sheet.gear.includes(rule.stackingTool)) {
    check.parts.push({ name: TOOLS[rule.stackingTool], value: bonus });
  }
  return check;
}

/** Pace and weather tell on finding the way and on keeping watch. */
function addPaceAndWeather(check: Check, campaign: Campaign, role: RoleId): void {
  const pace = paceOf(campaign);
  if (pace === 'slow' || pace === 'exploration') check.advantages.push(`${PACES[pace].name} pace`);
  if (pace === 'fast' && role === 'navigator') check.disadvantages.push('Fast pace');
  if (pace === 'fast' && role === 'sentinel') check.parts.push({ name: 'Fast pace', value: FAST_NOTICING });
  if (!RULESETS[campaign.settings.ruleset].paces) return;
  for (const id of conditionsOf(campaign))
    if ('blinds' in CONDITIONS[id]) check.disadvantages.push(CONDITIONS[id].name);
}

function checkWith(campaign: Campaign, traveller: Traveller, role: RoleId, skill: SkillId): Check {
  const { settings, party, day } = campaign;
  const rule = roleRule(settings.ruleset, role);
  const check = skillCheck(traveller, rule, skill);
  if (role === 'navigator' || role === 'sentinel') addPaceAndWeather(check, campaign, role);
  // A day spent lost helps from the next dawn, and not on the day itself.
  const daysLost = (party.daysLost ?? 0) - (day.lost ? 1 : 0);
  if (role === 'navigator' && daysLost > 0) check.parts.push({ name: 'Days lost', value: daysLost });
  if (role === 'navigator' && party.bearings) check.advantages.push(BEARINGS);
  if (rule.campAdvantage && isCampDay(campaign)) check.advantages.push('Camp day');
  addExhaustion(check, 'check', traveller, settings.edition);
  return check;
}

/** What a second d20 adds to the mean. */
const EDGE_WORTH = { advantage: 3.325, disadvantage: -3.325 };

export function worth(check: Check): number {
  const edge = edgeOf(check);
  return sumOf(check.parts) + (edge ? EDGE_WORTH[edge] : 0);
}

/** A traveller's check in a role today: with the skill that they chose for it, or else the better one. */
export function roleCheck(campaign: Campaign, traveller: Traveller, role: RoleId): { skill: SkillId; check: Check } {
  const skills = skillsOf(roleRule(campaign.settings.ruleset, role));
  const chosen = traveller.role === role && traveller.skill;
  if (chosen && skills.includes(chosen)) return { skill: chosen, check: checkWith(campaign, traveller, role, chosen) };
  return skills
    .map((skill) => ({ skill, check: checkWith(campaign, traveller, role, skill) }))
    .reduce((best, other) => (worth(other.check) > worth(best.check) ? other : best));
}

const FOOD: YieldDice = { id: 'food', name: 'Food', count: 1, sides: 6 };
const WATER: YieldDice = { id: 'water', name: 'Water, in dry land', count: 1, sides: 6 };
const SUPPLIES: YieldDice = { id: 'goods', name: 'Supplies, in silver', count: 3, sides: 6 };
const COOKING: YieldDice = { id: 'food', name: 'Food improved', count: 1, sides: 6 };

/** Every die that a success could need, so that one tap rolls them all and gives nothing away. */
export function yieldDice(campaign: Campaign, traveller: Traveller): YieldDice[] {
  if (traveller.role === 'quartermaster') return [COOKING];
  if (traveller.role === 'forager') return [craftOf(campaign, traveller) ? SUPPLIES : FOOD, WATER];
  if (traveller.role !== 'gatherer') return [];
  const craft = craftOf(campaign, traveller);
  return craft === 'cook' ? [COOKING] : craft === 'brewer' ? [] : [SUPPLIES];
}
