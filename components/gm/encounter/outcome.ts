import { GOING_ROUND_HOURS } from '@/lib/terms/day';
import type { Ending, Vote } from '@/lib/terms/encounter';
import type { LiveEncounter } from './live-encounter';

export interface Outcome {
  ending: Ending;
  hours: number;
  awardXp: boolean;
  cleared: boolean;
}

const AFTER: Record<Vote, Ending> = { avoid: 'avoided', watch: 'passed', approach: 'passed', ambush: 'fought' };

export const isLair = ({ occasion, kind }: LiveEncounter): boolean =>
  occasion === 'exploring' && kind !== 'feature' && kind !== 'good-turn';

/**
 * How an encounter ended: what the GM has said, and for the rest whatever is likeliest given that. Nothing is won or
 * cleared until the GM has said how.
 */
export function outcomeOf(encounter: LiveEncounter, said: Partial<Outcome>): Outcome {
  const { choice, hazard, xp } = encounter;
  const ending = said.ending ?? (choice ? AFTER[choice] : 'passed');
  return {
    ending,
    hours: said.hours ?? (ending === 'avoided' ? GOING_ROUND_HOURS : (hazard?.hours ?? 0)),
    awardXp: xp > 0 && (said.awardXp ?? (said.ending === 'fought' || said.ending === 'talked')),
    cleared: isLair(encounter) && (said.cleared ?? said.ending === 'fought'),
  };
}
