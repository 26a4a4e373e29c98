import type { Edition } from '@/lib/terms/characters';
import { xpOf } from './bestiary/challenge';
import { findCreature } from './bestiary/figures';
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

const xpOfOne = (id: CreatureId, edition: Edition): number => xpOf(findCreature(id, edition)!.challenge);

/** As many as the budget pays for, within the numbers that the entry's text allows, and their XP with the leader's. */
function strengthOf({ creature, leader, fewest, most }: Company, edition: Edition, budget: number) {
  const [leaderXp, each] = [leader ? xpOfOne(leader, edition) : 0, xpOfOne(creature, edition)];
  const affordable = Math.floor((budget - leaderXp) / each);
  const count = Math.max(fewest, Math.min(affordable, most, MOST_CREATURES - (leader ? 1 : 0)));
  return { count, xp: leaderXp + count * each };
}

/** The leader comes first. */
export function fitFoes(entry: Company, edition: Edition, budget: number): Foe[] {
  const followers = foeOf(entry.creature, edition, strengthOf(entry, edition, budget).count);
  return entry.leader ? [foeOf(entry.leader, edition, 1), followers] : [followers];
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
  const local = entries.map((entry) => ({ entry, xp: strengthOf(entry, edition, budget).xp }));
  const ceiling = Math.max(budget, Math.min(...local.map(({ xp }) => xp)));
  const affordable = local.filter(({ xp }) => xp <= ceiling);
  const fitting = affordable.filter(({ xp }) => xp >= budget * LEAST_SHARE_OF_BUDGET);
  const best = fitting.length > 0 ? fitting : affordable.sort((a, b) => b.xp - a.xp).slice(0, STAND_INS);
  return best.map(({ entry }) => ({ entry, foes: fitFoes(entry, edition, budget) }));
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
