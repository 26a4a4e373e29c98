import type { Effect, EffectOf, Outcome } from '@/lib/ruleset/schema/effects';
import { useUpBoosts } from '../checks/modifiers';
import type { Ground } from '../movement/ground';
import { isCampDay } from '../movement/pace';
import { groundHere, groundOfTheDay } from '../movement/position';
import { note, whoIs, type Play } from '../play';
import type { Traveller } from '../records/traveller';
import { changeStock } from '../survival/stock';
import { attemptOf, bestFirst, type Attempt } from './attempts';
import { cook, forage, gather } from './harvest';
import { befall } from './outcomes';
import { drawMap, readTracks, scoutNextHex, takeBearings } from './pathfinding';

type Feat = Exclude<Effect, Outcome>;
type Settle<Kind extends Feat['do']> = (play: Play, attempt: Attempt, ground: Ground, effect: EffectOf<Kind>) => void;

/** The feats that are settled at dusk. Each tells of its own failure. Those with null count at other moments. */
const FEATS: { [Kind in Feat['do']]: Settle<Kind> | null } = {
  forage,
  cook,
  craft: gather,
  map: drawMap,
  'find-bearings': takeBearings,
  'scout-next-hex': scoutNextHex,
  clue: readTracks,
  'mark-trail': null,
  'clear-hazard': null,
  'see-first': null,
  'sneak-ahead': null,
  'raise-alarm': null,
};

const isFeat = (effect: Effect): effect is Feat => effect.do in FEATS;

function settle(play: Play, attempt: Attempt, ground: Ground): void {
  const { trek } = play;
  const { traveller, role, duty, tried, passed } = attempt;
  const { always = [], success = [], failure = [] } = duty;
  if (role.uses) changeStock(trek, role.uses, -1);
  if (tried && success.length + failure.length > 0 && !success.some(isFeat))
    note(trek, { type: 'duty.done', who: whoIs(traveller), tried, role: role.name, passed });

  let place = 0;
  for (const list of [always, success, failure]) {
    const applies = list === always || passed === (list === success);
    for (const effect of list) {
      place++;
      if (isFeat(effect))
        (FEATS[effect.do] as Settle<Feat['do']> | null)?.(
          play,
          applies === passed ? attempt : { ...attempt, passed: true },
          ground,
          effect,
        );
      else if (applies)
        befall(play, effect, { traveller, cause: role.name, key: `duty|${traveller.id}|${traveller.role}|${place}` });
    }
  }
}

/** Settles some travellers' duties, role by role in the ruleset's order, and within a role the best first. */
export function settleDuties(play: Play, travellers: readonly Traveller[]): void {
  const { trek } = play;
  const ground = isCampDay(trek) ? groundHere(trek) : groundOfTheDay(trek);
  const attempts: Attempt[] = [];
  for (const traveller of travellers) {
    const attempt = attemptOf(trek, traveller, ground);
    if (attempt) attempts.push(attempt);
    // The Navigator's boosts wait for a check that is really held against a hex.
    if (attempt?.roll && traveller.role !== trek.ruleset.navigation.role) useUpBoosts(trek, attempt.roll);
  }
  attempts.sort(bestFirst);
  for (const id in trek.ruleset.roles)
    for (const attempt of attempts) if (attempt.traveller.role === id) settle(play, attempt, ground);
}
