import { saveParts } from '@/lib/character/bonuses';
import type { Check } from '@/lib/dice/d20';
import type { Save } from '@/lib/ruleset/schema/basics';
import { ABILITIES, type AbilityId } from '@/lib/terms/characters';
import type { Play } from '../play';
import type { SaveMade } from '../records/event';
import type { Traveller } from '../records/traveller';
import type { Trek } from '../trek';
import { addAilments } from './modifiers';
import { addToLog, resultOf } from './rolls';
import { saveSubject } from './throws';

export function saveCheck(trek: Trek, traveller: Traveller, ability: AbilityId): Check {
  const check: Check = {
    name: `${ABILITIES[ability]} save`,
    parts: saveParts(traveller.sheet, ability),
    advantages: [],
    disadvantages: [],
  };
  addAilments(check, { role: null, test: ability, save: true }, trek, traveller);
  return check;
}

export const saveKey = (traveller: string, purpose: string, dc: number): string =>
  `save|${traveller}|${purpose}|${dc}|`;

/** Rolls and records a saving throw. `purpose` names it in the journal, and keys its dice. */
export function rollSave(play: Play, traveller: Traveller, purpose: string, save: Save): SaveMade {
  const { ability, dc } = save;
  const check = saveCheck(play.trek, traveller, ability);
  const subject = saveSubject(traveller.id, purpose, save);
  play.saves?.push({ traveller: traveller.id, purpose, save, check, subject });
  const result = resultOf(play, check, subject, saveKey(traveller.id, purpose, dc));
  if (!play.unread) addToLog(play.trek, { ...check, ...result, yields: {} }, traveller, `${purpose}, DC ${dc}`, false);
  return { ability, total: result.total, dc };
}

export const isFailed = ({ total, dc }: SaveMade): boolean => total < dc;
