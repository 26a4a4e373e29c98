import { GOING_ROUND_HOURS } from '@/lib/terms/day';
import { UNNAMED, type Consequence, type Ending, type Vote } from '@/lib/terms/encounter';
import type { LiveEncounter } from './live-encounter';

export interface Outcome {
  ending: Ending;
  hours: number;
  awardXp: boolean;
  cleared: boolean;
  leaves: Consequence[];
  /** The words that join the party's leads. */
  rumour?: string;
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
    leaves: said.leaves ?? [],
    rumour: said.rumour,
  };
}

/** It says no more of an encounter than the table has been shown. */
export function rumourOf({ name, shown }: LiveEncounter): string {
  const named = shown.includes('name') && name !== UNNAMED.meeting;
  return named ? `${name}: there is said to be more to it.` : 'Something is said to be abroad in these parts.';
}
