import { sumOf, type Part } from '@/lib/dice/d20';
import { ABILITIES, isSkill, proficiencyBonus, SKILLS, type AbilityId, type TestId } from '@/lib/terms/characters';
import type { Sheet, Training } from './sheet';

const UNTRAINED = { training: 0, extra: 0 } as const;

export const trainingIn = (sheet: Sheet, test: TestId): { training: Training; extra: number } =>
  (isSkill(test) && sheet.skills[test]) || UNTRAINED;

export function skillParts(sheet: Sheet, test: TestId): Part[] {
  const ability = isSkill(test) ? SKILLS[test].ability : test;
  const { training, extra } = trainingIn(sheet, test);
  const bonus = proficiencyBonus(sheet.level);
  const parts: Part[] = [{ name: ABILITIES[ability], value: sheet.abilities[ability] }];
  if (training === 0.5) parts.push({ name: 'Half proficiency', value: Math.floor(bonus / 2) });
  if (training >= 1) parts.push({ name: 'Proficiency', value: bonus });
  if (training === 2) parts.push({ name: 'Expertise', value: bonus });
  if (extra) parts.push({ name: 'Other', value: extra });
  return parts;
}

export const skillBonus = (sheet: Sheet, test: TestId): number => sumOf(skillParts(sheet, test));

export function saveParts(sheet: Sheet, ability: AbilityId): Part[] {
  const parts = skillParts(sheet, ability);
  if (sheet.saves.includes(ability)) parts.push({ name: 'Proficiency', value: proficiencyBonus(sheet.level) });
  return parts;
}
