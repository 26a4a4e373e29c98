import type { Campaign } from '@/lib/campaign/records';
import type { Reveal } from '@/lib/protocol/views';
import { isThreat, isUpForVote } from '@/lib/rules/encounters/meeting';
import { heroOf, toldVerdict, type Encounter } from '@/lib/terms/encounter';

type Named = NonNullable<Reveal['named']>;

function moodOf(encounter: Encounter): Named['mood'] {
  if (encounter.kind === 'feature') return 'discovery';
  if (encounter.kind === 'hazard') return 'hazard';
  if (!isThreat(encounter)) return 'luck';
  return encounter.opening.first === 'foes' ? 'ambush' : 'encounter';
}

function named(encounter: Encounter): Named {
  const { name, glyph, readAloud, opening } = encounter;
  return {
    mood: moodOf(encounter),
    name,
    glyph,
    readAloud,
    verdict: toldVerdict(opening),
    spotter: heroOf(opening) ?? null,
  };
}

/** Nothing of a stage is in it before the GM's tap. */
export function revealOf({ day: { encounter } }: Campaign): Reveal | null {
  if (!encounter?.stage || encounter.stage === 'clue') return null;
  const { stage } = encounter;
  return {
    stage,
    sign: stage === 'sign' ? encounter.sign : null,
    sighting: stage === 'sighting' ? encounter.sighting : null,
    named: stage === 'name' ? named(encounter) : null,
    picture: stage === 'name' ? encounter.picture : null,
    vote: isUpForVote(encounter) ? { votes: encounter.votes, choice: encounter.choice } : null,
  };
}
