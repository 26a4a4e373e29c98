import { trainingIn } from '@/lib/character/bonuses';
import { onceForEach } from '@/lib/ruleset/once-for-each';
import { EXHAUSTION_2024, isSkill, proficiencyBonus, SKILLS, type TestId } from '@/lib/terms/characters';
import type { TerrainId } from '@/lib/terms/terrain';
import type { Traveller } from '../records/traveller';
import type { Trek } from '../trek';

export const withParty = (traveller: Traveller): boolean => !traveller.away && !traveller.dead;

export const isAiling = ({ exhaustion, afflictions }: Traveller): boolean => exhaustion > 0 || afflictions.length > 0;

const inOrder = onceForEach(
  (travellers: Trek['travellers']) => Object.values(travellers).sort((a, b) => a.order - b.order),
  8,
);

/** Everyone who belongs to the party, in order. */
export const rosterOf = ({ travellers }: Trek): readonly Traveller[] => inOrder(travellers);

export function enrol(trek: Trek, traveller: Traveller): void {
  trek.travellers = { ...trek.travellers, [traveller.id]: traveller };
}

export function strikeOff(trek: Trek, id: string): void {
  const { [id]: _, ...others } = trek.travellers;
  trek.travellers = others;
}

/** Those who travel and eat today, in roster order. */
export function present(trek: Trek): readonly Traveller[] {
  const roster = rosterOf(trek);
  for (const traveller of roster) if (!withParty(traveller)) return roster.filter(withParty);
  return roster;
}

/** Feet, after exhaustion and afflictions. */
export function speedOnFoot({ settings, ruleset }: Trek, traveller: Traveller): number {
  const { sheet, exhaustion, afflictions } = traveller;
  let speed = sheet.speed;
  if (!isAiling(traveller)) return speed;
  if (settings.edition === '2024') speed = Math.max(0, speed - EXHAUSTION_2024.feet * exhaustion);
  else if (exhaustion >= 2) speed = exhaustion >= 5 ? 0 : speed / 2;
  for (const { id } of afflictions) speed *= ruleset.afflictions?.[id]?.speed ?? 1;
  return speed;
}

export const favours = (trek: Trek, { sheet }: Traveller, terrain: TerrainId): boolean =>
  sheet.favouredTerrains.length > 0 &&
  trek.settings.edition === '2014' &&
  terrain !== 'water' &&
  sheet.favouredTerrains.includes(terrain);

/** In favoured terrain, a ranger's proficiency counts twice on Intelligence and Wisdom. Expertise already does that. */
export function favouredBonus(trek: Trek, traveller: Traveller, test: TestId, terrain: TerrainId): number {
  const { sheet } = traveller;
  if (!favours(trek, traveller, terrain) || !isSkill(test) || trainingIn(sheet, test).training !== 1) return 0;
  const { ability } = SKILLS[test];
  return ability === 'int' || ability === 'wis' ? proficiencyBonus(sheet.level) : 0;
}

/** A ranger in favoured terrain keeps the party from getting lost or being slowed. */
export function hasRangerIn(trek: Trek, terrain: TerrainId): boolean {
  for (const traveller of rosterOf(trek)) if (favours(trek, traveller, terrain) && withParty(traveller)) return true;
  return false;
}
