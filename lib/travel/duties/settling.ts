import { onceForEach } from '@/lib/ruleset/once-for-each';
import type { Effect, EffectOf, Outcome } from '@/lib/ruleset/schema/effects';
import type { Duty } from '@/lib/ruleset/schema/roles';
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

/** Settles one effect of a duty. */
type Step = (play: Play, attempt: Attempt, ground: Ground) => void;

/** `passing` says whether the effect comes of a success or of a failure. With null, it comes of either. */
function stepFor(effect: Effect, passing: boolean | null, place: number): Step | null {
  if (isFeat(effect)) {
    const feat = FEATS[effect.do] as Settle<Feat['do']> | null;
    return (
      feat &&
      ((play, attempt, ground) => feat(play, passing === null ? { ...attempt, passed: true } : attempt, ground, effect))
    );
  }
  return (play, { traveller, role, passed }) => {
    if (passing === null || passing === passed)
      befall(play, effect, { traveller, cause: role.name, key: `duty|${traveller.id}|${role.id}|${place}` });
  };
}

function tellResult({ trek, unread }: Play, { traveller, role, tried, passed }: Attempt): void {
  if (tried && !unread) note(trek, { type: 'duty.done', who: whoIs(traveller), tried, role: role.name, passed });
}

const stepsOf = onceForEach(({ always = [], success = [], failure = [] }: Duty) => {
  const steps: Step[] = success.length + failure.length > 0 && !success.some(isFeat) ? [tellResult] : [];
  let place = 0;
  for (const [effects, passing] of [
    [always, null],
    [success, true],
    [failure, false],
  ] as const) {
    for (const effect of effects) {
      const step = stepFor(effect, passing, ++place);
      if (step) steps.push(step);
    }
  }
  return steps;
});

function settle(play: Play, attempt: Attempt, ground: Ground): void {
  const { role, duty } = attempt;
  if (role.uses) changeStock(play.trek, role.uses, -1);
  for (const step of stepsOf(duty)) step(play, attempt, ground);
}

/** Puts an attempt in its turn. For so few, this is far quicker than sorting them. */
function queue(attempts: Attempt[], attempt: Attempt): void {
  let place = attempts.length;
  for (; place > 0; place--) {
    const other = attempts[place - 1]!;
    if ((other.role.place - attempt.role.place || bestFirst(other, attempt)) <= 0) break;
    attempts[place] = other;
  }
  attempts[place] = attempt;
}

/** Settles some travellers' duties, role by role in the ruleset's order, and within a role the best first. */
export function settleDuties(play: Play, travellers: readonly Traveller[]): void {
  const { trek } = play;
  const ground = isCampDay(trek) ? groundHere(trek) : groundOfTheDay(trek);
  const attempts: Attempt[] = [];
  for (const traveller of travellers) {
    const attempt = attemptOf(trek, traveller, ground);
    if (attempt) queue(attempts, attempt);
    // The Navigator's boosts wait for a check that is really held against a hex.
    if (attempt?.roll && traveller.role !== trek.ruleset.navigation.role) useUpBoosts(trek, attempt.roll);
  }
  for (const attempt of attempts) settle(play, attempt, ground);
}
