import type { Campaign, Traveller } from '@/lib/campaign/records';
import { listed } from '@/lib/terms/figures';
import type { Check } from '@/lib/terms/roll';
import { skillBonus } from '@/lib/terms/sheet';
import { paceOf } from './pace';
import {
  EXHAUSTION_2014,
  EXHAUSTION_2024,
  proficiencyBonus,
  SKILLS,
  type Edition,
  type SkillId,
} from './tables/characters';
import { FAST_NOTICING } from './tables/expedition';
import type { TerrainId } from './tables/terrain';

export const withParty = (traveller: Traveller): boolean => !traveller.away && !traveller.dead;

/** Those who travel and eat today, in roster order. A forecast asks this a million times, so it sorts only if it must. */
export function present({ travellers }: Campaign): Traveller[] {
  const party: Traveller[] = [];
  let sorted = true;
  for (const id in travellers) {
    const traveller = travellers[id]!;
    if (!withParty(traveller)) continue;
    sorted &&= party.length === 0 || party[party.length - 1]!.order < traveller.order;
    party.push(traveller);
  }
  return sorted ? party : party.sort((a, b) => a.order - b.order);
}

export const namesOf = (travellers: readonly Traveller[]): string => listed(travellers.map(({ sheet }) => sheet.name));

/** Feet, after exhaustion. */
export function speedOnFoot({ sheet, exhaustion }: Traveller, edition: Edition): number {
  if (edition === '2024') return Math.max(0, sheet.speed - EXHAUSTION_2024.feet * exhaustion);
  return exhaustion >= 5 ? 0 : exhaustion >= 2 ? sheet.speed / 2 : sheet.speed;
}

export function addExhaustion(check: Check, kind: 'check' | 'save', { exhaustion }: Traveller, edition: Edition): void {
  if (exhaustion === 0) return;
  if (edition === '2024') check.parts.push({ name: 'Exhaustion', value: -EXHAUSTION_2024.d20 * exhaustion });
  else if (kind === 'check' || exhaustion >= 3) check.disadvantages.push('Exhaustion');
}

export function exhaustionEffect(level: number, edition: Edition): string {
  if (level === 0) return '';
  if (edition === '2024') {
    return `−${EXHAUSTION_2024.d20 * level} on d20 rolls and −${EXHAUSTION_2024.feet * level} ft of speed`;
  }
  const effects = listed(EXHAUSTION_2014.slice(0, level));
  return effects.charAt(0).toUpperCase() + effects.slice(1);
}

/** Disadvantage is −5 to a passive score. The 2024 penalty is to d20 rolls, and a passive score is not one. */
export function passivePerception(campaign: Campaign, traveller: Traveller, terrain: TerrainId): number {
  const weary = campaign.settings.edition === '2014' && traveller.exhaustion > 0;
  const hurried = paceOf(campaign) === 'fast' && campaign.day.phase !== 'night' && campaign.day.phase !== 'rest';
  const bonus = skillBonus(traveller.sheet, 'perception') + favouredBonus(campaign, traveller, 'perception', terrain);
  return 10 + bonus - (weary ? 5 : 0) + (hurried ? FAST_NOTICING : 0);
}

export const favours = (campaign: Campaign, { sheet }: Traveller, terrain: TerrainId): boolean =>
  sheet.favouredTerrains.length > 0 &&
  campaign.settings.edition === '2014' &&
  terrain !== 'water' &&
  sheet.favouredTerrains.includes(terrain);

/** In favoured terrain, a ranger's proficiency counts twice on Intelligence and Wisdom. Expertise already does that. */
export function favouredBonus(campaign: Campaign, traveller: Traveller, skill: SkillId, terrain: TerrainId): number {
  const { skills, level } = traveller.sheet;
  const mental = SKILLS[skill].ability === 'int' || SKILLS[skill].ability === 'wis';
  return mental && skills[skill].training === 1 && favours(campaign, traveller, terrain) ? proficiencyBonus(level) : 0;
}

/** A ranger in favoured terrain keeps the party from getting lost or being slowed. */
export function rangerOf(campaign: Campaign, terrain: TerrainId): Traveller | undefined {
  const { travellers } = campaign;
  for (const id in travellers) {
    const traveller = travellers[id]!;
    if (favours(campaign, traveller, terrain) && withParty(traveller)) return traveller;
  }
}
