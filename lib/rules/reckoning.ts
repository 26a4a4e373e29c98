import type { Campaign } from '@/lib/campaign/records';
import type { CommandType } from '@/lib/protocol/commands';
import type { Stop } from '@/lib/terms/stop';
import { endShortages, shortfall } from './dusk/supper';
import { reckonOpening } from './encounters/d100';
import type { Play } from './play';
import { onDuty } from './roles';
import { reckonRollsAgain } from './rolls';
import { DEATH_LEVEL } from './tables/characters';
import { withParty } from './travellers';

/** What a stop has become, now that the stores or the party may have changed. */
function stopAsThingsStand(campaign: Campaign, stop: Stop): Stop {
  if (stop.kind === 'shortfall') return shortfall(campaign);
  if (stop.kind === 'navigation') {
    const [navigator] = onDuty(campaign, 'navigator');
    return navigator ? { kind: 'navigation', traveller: navigator.id } : { kind: 'paused' };
  }
  if (stop.kind !== 'death') return stop;
  const dying = campaign.travellers[stop.traveller];
  return dying && withParty(dying) && dying.exhaustion === DEATH_LEVEL - 1 ? stop : { kind: 'paused' };
}

const CHANGE_THE_LOOKOUTS: readonly CommandType[] = [
  'check.roll',
  'check.roll-rest',
  'check.correct-dice',
  'traveller.remove',
];

/** Keeps what was reckoned earlier in step with whatever a command changed. */
export function reckonAgain(turn: Play, type: CommandType, gm: boolean): void {
  const { campaign } = turn;
  const { day } = campaign;
  const dawn = day.phase === 'dawn';
  const replannedInCamp = (type === 'day.plan' || type === 'route.take') && day.phase === 'march' && !day.toiled;
  if (replannedInCamp || (dawn && !type.startsWith('check.'))) reckonRollsAgain(turn, gm);
  endShortages(campaign);
  if (day.stop) day.stop = stopAsThingsStand(campaign, day.stop);
  // Under way, a player who guesses why the day has stopped cannot post a lookout after the event.
  if (day.encounter && (gm || dawn) && CHANGE_THE_LOOKOUTS.includes(type)) reckonOpening(turn, day.encounter);
}
