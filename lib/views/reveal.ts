import { verdictWords } from '@/lib/narration/openings';
import type { Reveal } from '@/lib/protocol/views';
import { heroOf, toldVerdict } from '@/lib/terms/encounter';
import { isHazard, isThreat, isUpForVote } from '@/lib/travel/encounters/meeting';
import { verdictOf } from '@/lib/travel/encounters/opening';
import { encounterOf } from '@/lib/travel/play';
import type { Encounter } from '@/lib/travel/records/meeting';
import type { Trek } from '@/lib/travel/trek';

type Named = NonNullable<Reveal['named']>;

function moodOf(encounter: Encounter): Named['mood'] {
  if (encounter.kind === 'feature' || encounter.mood === 'discovery') return 'discovery';
  if (isHazard(encounter)) return 'hazard';
  if (encounter.mood === 'peaceful') return 'encounter';
  if (!isThreat(encounter)) return 'luck';
  return encounter.opening.first === 'foes' ? 'ambush' : 'encounter';
}

function named(trek: Trek, encounter: Encounter): Named {
  const { name, glyph, readAloud, opening } = encounter;
  return {
    mood: moodOf(encounter),
    name,
    glyph,
    readAloud,
    verdict: toldVerdict({ ...opening, verdict: verdictWords(verdictOf(trek, encounter), encounter.foes) }),
    spotter: heroOf(opening) ?? null,
  };
}

/** Nothing of a stage is in it before the GM's tap. */
export function revealOf(trek: Trek): Reveal | null {
  const encounter = encounterOf(trek);
  if (!encounter?.stage || encounter.stage === 'clue') return null;
  const { stage } = encounter;
  return {
    stage,
    sign: stage === 'sign' ? encounter.sign : null,
    sighting: stage === 'sighting' ? encounter.sighting : null,
    named: stage === 'name' ? named(trek, encounter) : null,
    picture: stage === 'name' ? encounter.picture : null,
    vote: isUpForVote(encounter) ? { votes: encounter.votes, choice: encounter.choice } : null,
  };
}
