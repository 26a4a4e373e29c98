import type { Edition } from '@/lib/terms/characters';
import { foeOf, type CreatureId } from './creatures';
import { CREATURE_ENTRIES } from './encounters/all';
import type { CreatureEntry } from './entries';
import { canBeMet, type Scene } from './habitats';
import type { Foe } from './parts';

/** Leader included. */
const MOST_CREATURES = 12;
const LEAST_SHARE_OF_BUDGET = 0.6;
/** How many entries stand in when none fits, so that a reroll still has somewhere to go. */
const STAND_INS = 3;

/** Which creatures come, and in what numbers they may. */
type Company = Pick<CreatureEntry<CreatureId>, 'creature' | 'fewest' | 'most' | 'leader'>;

export interface Fitted<Source = CreatureEntry<CreatureId>> {
  entry: Source;
  foes: Foe[];
}

const totalXp = (foes: readonly Foe[]): number => foes.reduce((sum, foe) => sum + foe.xp * foe.count, 0);

/** As many as the budget pays for, within the numbers that the entry's text allows. The leader comes first. */
export function fitFoes(entry: Company, edition: Edition, budget: number): Foe[] {
  const leaders = entry.leader ? [foeOf(entry.leader, edition, 1)] : [];
  const affordable = Math.floor((budget - totalXp(leaders)) / foeOf(entry.creature, edition, 1).xp);
  const count = Math.max(entry.fewest, Math.min(affordable, entry.most, MOST_CREATURES - leaders.length));
  return [...leaders, foeOf(entry.creature, edition, count)];
}

/**
 * Every entry that comes to 60–100% of the budget. When none does, the strongest few under the
 * budget stand in, and when even the weakest is over it, the weakest: the answer is never empty.
 */
export function bestFits<Source extends Company>(
  entries: readonly Source[],
  edition: Edition,
  budget: number,
): Fitted<Source>[] {
  const local = entries.map((entry) => ({ entry, foes: fitFoes(entry, edition, budget) }));
  const ceiling = Math.max(budget, Math.min(...local.map(({ foes }) => totalXp(foes))));
  const affordable = local.filter(({ foes }) => totalXp(foes) <= ceiling);
  const fitting = affordable.filter(({ foes }) => totalXp(foes) >= budget * LEAST_SHARE_OF_BUDGET);
  if (fitting.length > 0) return fitting;
  return affordable.sort((a, b) => totalXp(b.foes) - totalXp(a.foes)).slice(0, STAND_INS);
}

export const fittingEncounters = (
  scene: Scene,
  edition: Edition,
  budget: number,
  entries = CREATURE_ENTRIES,
): Fitted[] =>
  bestFits(
    entries.filter((entry) => canBeMet(entry, scene)),
    edition,
    budget,
  );
