import { skillParts, trainingIn } from '@/lib/character/bonuses';
import type { Sheet } from '@/lib/character/sheet';
import type { Check } from '@/lib/dice/d20';
import { MINOR_SKILL } from '@/lib/ruleset/lookups';
import type { Role } from '@/lib/ruleset/schema/roles';
import { proficiencyBonus, testName, TOOLS, type TestId } from '@/lib/terms/characters';

/** What a sheet alone makes of a role's check, with one of the role's tests. */
export function skillCheck(
  sheet: Sheet,
  { minor, tool, stackingTool }: NonNullable<Role['check']>,
  test: TestId,
): Check {
  const check: Check = { name: testName(test), parts: skillParts(sheet, test), advantages: [], disadvantages: [] };
  const bonus = proficiencyBonus(sheet.level);
  if (test === minor) check.parts.push({ name: 'Minor skill', value: MINOR_SKILL });
  if (tool && sheet.tools.includes(tool)) {
    const { training } = trainingIn(sheet, test);
    // With half proficiency in the skill, the tool makes it up to the whole bonus.
    if (training >= 1) check.advantages.push(TOOLS[tool]);
    else check.parts.push({ name: TOOLS[tool], value: bonus - Math.floor(bonus * training) });
  }
  if (stackingTool && sheet.tools.includes(stackingTool) && sheet.gear.includes(stackingTool))
    check.parts.push({ name: TOOLS[stackingTool], value: bonus });
  return check;
}
