import { saveParts } from '@/lib/character/bonuses';
import { totalOf, type Check } from '@/lib/dice/d20';
import type { Save } from '@/lib/ruleset/schema/basics';
import { ABILITIES } from '@/lib/terms/characters';
import type { Play } from '../play';
import type { SaveMade } from '../records/event';
import type { Traveller } from '../records/traveller';
import { addAilments } from './modifiers';
import { addToLog, facesOf } from './rolls';

/** Rolls and records a saving throw. `purpose` names it in the journal, and keys its dice. */
export function rollSave(play: Play, traveller: Traveller, purpose: string, { ability, dc }: Save): SaveMade {
  const check: Check = {
    name: `${ABILITIES[ability]} save`,
    parts: saveParts(traveller.sheet, ability),
    advantages: [],
    disadvantages: [],
  };
  addAilments(check, { role: null, test: ability }, play.trek, traveller);
  const faces = facesOf(play, check, `save|${traveller.id}|${purpose}|${dc}|`);
  const total = totalOf(check, faces);
  addToLog(play.trek, { ...check, faces, total, typed: false, yields: {} }, traveller, `${purpose}, DC ${dc}`, false);
  return { ability, total, dc };
}

export const isFailed = ({ total, dc }: SaveMade): boolean => total < dc;
