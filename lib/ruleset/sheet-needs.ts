import {
  ABILITY_IDS,
  GEAR_IDS,
  isSkill,
  SKILL_IDS,
  SKILLS,
  TOOL_IDS,
  type AbilityId,
  type GearId,
  type SkillId,
  type TestId,
  type ToolId,
} from '@/lib/terms/characters';
import { CRAFT_IDS } from '@/lib/terms/crafts';
import { testsOf } from './lookups';
import type { Effect } from './schema/effects';
import type { Ruleset } from './schema/ruleset';

/** The parts of a character's sheet that a ruleset uses. The character form asks for these, and folds the rest away. */
export interface SheetNeeds {
  abilities: AbilityId[];
  skills: SkillId[];
  saves: AbilityId[];
  tools: ToolId[];
  gear: GearId[];
}

function effectsIn({ roles, supplies = {}, sustenance }: Ruleset): Effect[] {
  const duties = Object.values(roles).flatMap(({ travelling, camp }) => [travelling, camp]);
  return [
    ...duties.flatMap((duty) => [duty?.always, duty?.success, duty?.failure]),
    ...Object.values(supplies).map(({ without }) => without),
    sustenance.riverWater,
  ].flatMap((effects) => effects ?? []);
}

export function sheetNeedsOf(ruleset: Ruleset): SheetNeeds {
  // Every ruleset has a night watch, which uses Perception, and thirst, which is a Constitution save.
  const tests = new Set<TestId | undefined>(['perception']);
  const saves = new Set<AbilityId | undefined>(['con']);
  const tools = new Set<ToolId | undefined>();
  const gear = new Set<GearId | undefined>();

  for (const role of Object.values(ruleset.roles)) {
    for (const test of testsOf(role)) tests.add(test);
    tools.add(role.check?.tool).add(role.check?.stackingTool);
    gear.add(role.gear).add(role.check?.stackingTool);
  }
  for (const effect of effectsIn(ruleset)) {
    if (effect.do === 'gain') tests.add(effect.plus);
    if (effect.do === 'tire') saves.add(effect.save?.ability);
    if (effect.do === 'craft') for (const craft of CRAFT_IDS) tools.add(craft);
    if (effect.do === 'forage' && effect.gear) gear.add('ranged-weapon').add('herbalism');
  }
  for (const { save, endingSave } of Object.values(ruleset.afflictions ?? {}))
    saves.add(save?.ability).add(endingSave?.ability);
  for (const { fasterWith } of Object.values(ruleset.terrains)) gear.add(fasterWith?.gear);
  if (ruleset.exploring.twoExplorers) {
    tests.add('nature').add('survival');
    tools.add('cartographer');
    gear.add('cartographer');
  }

  const abilities = new Set([
    ...saves,
    ...[...tests].map((test) => (test && isSkill(test) ? SKILLS[test].ability : test)),
  ]);
  return {
    abilities: ABILITY_IDS.filter((ability) => abilities.has(ability)),
    skills: SKILL_IDS.filter((skill) => tests.has(skill)),
    saves: ABILITY_IDS.filter((ability) => saves.has(ability)),
    tools: TOOL_IDS.filter((tool) => tools.has(tool)),
    gear: GEAR_IDS.filter((item) => gear.has(item)),
  };
}
