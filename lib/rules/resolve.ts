import type { Campaign } from '@/lib/campaign/records';
import { refuse } from '@/lib/protocol/refusals';
import { counted } from '@/lib/terms/figures';
import { hoursLeft, isDaylight, passTime } from './clock';
import { beginDay, pitchCamp, playOn, takeDue } from './day';
import { tell, type Play } from './play';
import { groundAhead, hasSomewhereToGo } from './position';
import { rateOn } from './rate';
import { rollTheRest } from './rolls';
import { present } from './travellers';

/** "Travel until something happens" hands back after this many days, even if nothing has. */
const LONGEST_RUN = 30;

const canGoOn = (campaign: Campaign): boolean =>
  (campaign.party.mode === 'explore' || hasSomewhereToGo(campaign)) &&
  rateOn(campaign, groundAhead(campaign)).milesAnHour > 0;

export function refuseDuringEncounter({ day }: Campaign): void {
  if (day.encounter) refuse('not-now', 'End the encounter first, or drop it.');
}

export function refuseWithoutParty(campaign: Campaign): void {
  if (present(campaign).length === 0) refuse('not-now', 'Nobody is with the party. Add a character first.');
}

/** Answers the day's stop, if it has one, with "go on", and plays to the next stop or dawn. */
export function resolve(play: Play): void {
  const { campaign } = play;
  const { day } = campaign;
  const answered = day.stop?.kind;
  refuseDuringEncounter(campaign);
  refuseWithoutParty(campaign);

  if (day.phase === 'march') rollTheRest(play);
  day.stop = null;
  if (answered === 'd100' && day.due.length > 0) takeDue(play);
  if (answered === 'shortfall') day.supper = 'go-short';
  const stuck = answered === 'arrived' || answered === 'blocked' || answered === 'halted';
  if (stuck && day.phase === 'march' && !canGoOn(campaign)) pitchCamp(campaign);
  playOn(play);
}

/** A GM who resolves a whole day with nowhere to go means to spend it here, and is not asked a second time. */
export function resolveDay(play: Play): void {
  const { campaign } = play;
  const { day, party } = campaign;
  const wholeDay = day.phase === 'dawn' && !day.stop && play.until === undefined;
  if (wholeDay && party.mode === 'pass' && !hasSomewhereToGo(campaign)) {
    beginDay(play);
    pitchCamp(campaign);
  }
  resolve(play);
}

/** Runs on through quiet and lost days, until one stops or leaves somebody more worn than the last. */
export function travelOn(play: Play): void {
  const { campaign } = play;
  for (let days = 0; days < LONGEST_RUN; days++) {
    const before = present(campaign).map(({ exhaustion }) => exhaustion);
    resolve({ ...play, unattended: true });
    if (campaign.day.stop || present(campaign).some(({ exhaustion }, place) => exhaustion > before[place]!)) return;
  }
}

/** Gives up the rest of the day's travel. */
export function campHere(play: Play): void {
  const { campaign } = play;
  const { day } = campaign;
  refuseDuringEncounter(campaign);
  if (day.phase === 'dawn') beginDay(play);
  if (day.phase === 'march') pitchCamp(campaign);
  if (day.stop?.kind === 'navigation') day.stop = null;
  resolve(play);
}

/** Time at a stop comes out of the day's hours. After camp is made it costs nothing. */
export function spendTime(campaign: Campaign, hours: number): void {
  if (isDaylight(campaign)) passTime(campaign, Math.min(hours, hoursLeft(campaign)));
}

export function rest(campaign: Campaign, hours: number): void {
  tell(campaign, {
    type: 'time.spent',
    told: `The party stopped for ${hours === 1 ? 'an hour' : counted(hours, 'hour')}.`,
  });
  spendTime(campaign, hours);
}
