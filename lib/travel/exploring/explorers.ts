import { trainingIn } from '@/lib/character/bonuses';
import { effectOf } from '@/lib/ruleset/lookups';
import type { Traveller } from '../records/traveller';
import { present } from '../travellers/travellers';
import type { Trek } from '../trek';

export const mapsWell = ({ sheet }: Traveller): boolean =>
  sheet.tools.includes('cartographer') && sheet.gear.includes('cartographer');

export const knowsTheWild = ({ sheet }: Traveller): boolean =>
  trainingIn(sheet, 'nature').training >= 1 || trainingIn(sheet, 'survival').training >= 1;

/** How much a traveller's role would be missed while exploring. One that finds clues is missed the most. */
function howMissed({ ruleset }: Trek, { role: id }: Traveller): number {
  const role = id === null ? undefined : ruleset.roles[id];
  return !role || role.onlyPassing ? 0 : effectOf(role, 'see-first') ? 2 : 1;
}

/** The two who explore, where it takes two: the GM's choice, or else those whose own roles are least missed. */
export function explorersOf(trek: Trek): Traveller[] {
  if (!trek.ruleset.exploring.twoExplorers || trek.party.explorers?.length === 0) return [];
  const chosen = present(trek).filter(({ id }) => trek.party.explorers?.some((explorer) => explorer === id));
  if (chosen.length === 2) return chosen;

  const travellers = present(trek).toSorted((a, b) => howMissed(trek, a) - howMissed(trek, b));
  for (const mapper of travellers.filter(mapsWell)) {
    const guide = travellers.find((other) => other !== mapper && knowsTheWild(other));
    if (guide) return [mapper, guide];
  }
  // Nobody is barred from trying: the GM is warned instead.
  const mapper = travellers.find(mapsWell);
  return (mapper ? [mapper, ...travellers.filter((other) => other !== mapper)] : travellers).slice(0, 2);
}

export const isExploring = (trek: Trek, traveller: Traveller): boolean =>
  trek.party.mode === 'explore' && explorersOf(trek).some(({ id }) => id === traveller.id);
