import { deepEqual } from 'fast-equals';
import { DEATH_LEVEL } from '@/lib/terms/characters';
import { reckonCall } from '../calls/calls';
import { reckonRollsAgain } from '../checks/rolls';
import { reckonOpening } from '../encounters/d100';
import { dropLapsedProposals } from '../movement/proposals';
import { navigatorOf } from '../navigation/navigator';
import { encounterOf, type Play } from '../play';
import type { Stop } from '../records/stop';
import { endShortages, shortfall } from '../survival/supper';
import { changeSkies } from '../time/weather';
import { withParty } from '../travellers/travellers';
import type { Trek } from '../trek';
import { keepFlowInStep } from '../vessels/mooring';

/** What a stop has become, now that the stores or the party may have changed. */
function stopAsThingsStand(trek: Trek, stop: Stop): Stop {
  if (stop.kind === 'shortfall') return shortfall(trek);
  if (stop.kind === 'saves') return trek.day.call?.hardship ? stop : { kind: 'paused' };
  if (stop.kind === 'navigation') {
    const navigator = navigatorOf(trek);
    return navigator ? { kind: 'navigation', traveller: navigator.id } : { kind: 'paused' };
  }
  if (stop.kind !== 'death') return stop;
  const dying = trek.travellers[stop.traveller];
  return dying && withParty(dying) && dying.exhaustion === DEATH_LEVEL - 1 ? stop : { kind: 'paused' };
}

/** All that a roll at dawn is worked out from, besides its dice. */
const ROLLS_DEPEND_ON = ['ruleset', 'settings', 'chunks', 'party', 'day', 'travellers', 'animals'] as const;

function areRollsOutOfDate(before: Trek | null, trek: Trek): boolean {
  const { day, party } = trek;
  if (day.phase === 'dawn') return !before || ROLLS_DEPEND_ON.some((part) => !deepEqual(before[part], trek[part]));
  // A party that has only waited in camp so far can still change its plan for the day.
  return (
    day.phase === 'march' &&
    !day.toiled &&
    !!before &&
    (party.mode !== before.party.mode || party.pace !== before.party.pace)
  );
}

/** Someone has rolled, or has left the party for good. */
const haveLookoutsChanged = (before: Trek, trek: Trek): boolean =>
  Object.keys(trek.rolls).some((id) => !deepEqual(trek.rolls[id], before.rolls[id])) ||
  Object.keys(before.travellers).some((id) => !trek.travellers[id]);

/**
 * Keeps what was worked out earlier in step with whatever has changed since `before`. With no `before`, anything may
 * have.
 */
export function reckonAgain(play: Play, before: Trek | null, byGm: boolean): void {
  const { trek } = play;
  const { day } = trek;
  keepFlowInStep(trek, before);
  if (before && before.map.climate !== trek.map.climate) changeSkies(trek, play.dice);
  if (areRollsOutOfDate(before, trek)) reckonRollsAgain(play, byGm);
  endShortages(trek);
  dropLapsedProposals(trek);
  reckonCall(play);
  if (day.stop) day.stop = stopAsThingsStand(trek, day.stop);
  const encounter = encounterOf(trek);
  // Under way, a player who guesses why the day has stopped cannot post a lookout after the event.
  if (encounter && before && (byGm || day.phase === 'dawn') && haveLookoutsChanged(before, trek))
    reckonOpening(play, encounter);
}
