import { answerForTheRest } from '../calls/calls';
import { rollTheRest } from '../checks/rolls';
import { groundAhead, hasSomewhereToGo } from '../movement/position';
import { rateOn } from '../movement/rate';
import type { Play } from '../play';
import { hoursLeft, isDaylight, passTime } from '../time/clock';
import { present } from '../travellers/travellers';
import type { Trek } from '../trek';
import { beginDay, pitchCamp, playOn, takeDue } from './phases';

/** "Travel until something happens" hands back after this many days, even if nothing has. */
const LONGEST_RUN = 30;

const canGoOn = (trek: Trek): boolean =>
  (trek.party.mode === 'explore' || hasSomewhereToGo(trek)) && rateOn(trek, groundAhead(trek)).milesAnHour > 0;

/** Answers the day's stop, unless that is an encounter, with "go on", and plays to the next stop or dawn. */
export function resolve(play: Play): void {
  const { trek } = play;
  const { day } = trek;
  const answered = day.stop?.kind;

  if (day.phase === 'march') rollTheRest(play);
  if (answered === 'saves') answerForTheRest(play);
  day.stop = null;
  if (answered === 'clock') {
    // The table has yet to choose its roles and roll for this dawn, so a second "go on" must come too late.
    day.stops++;
    return;
  }
  if (answered === 'd100' && day.due.length > 0) takeDue(play);
  if (answered === 'shortfall') day.supper = 'go-short';
  const stuck = answered === 'arrived' || answered === 'blocked' || answered === 'halted';
  if (stuck && day.phase === 'march' && !canGoOn(trek)) pitchCamp(play);
  playOn(play);
}

/** A GM who resolves a whole day with nowhere to go means to spend it here, and is not asked a second time. */
export function resolveDay(play: Play): void {
  const { trek } = play;
  const { day, party } = trek;
  const wholeDay = day.phase === 'dawn' && !day.stop && play.until === undefined;
  if (wholeDay && party.mode === 'pass' && !hasSomewhereToGo(trek)) {
    beginDay(play);
    pitchCamp(play);
  }
  resolve(play);
}

/** Runs on through quiet and lost days, until one stops or leaves somebody more worn than the last. */
export function travelOn(play: Play): void {
  const { trek } = play;
  for (let days = 0; days < LONGEST_RUN; days++) {
    const before = present(trek).map(({ exhaustion }) => exhaustion);
    resolve({ ...play, hasPlayer: undefined });
    if (trek.day.stop || present(trek).some(({ exhaustion }, place) => exhaustion > before[place]!)) return;
  }
}

/** Gives up the rest of the day's travel. */
export function campHere(play: Play): void {
  const { trek } = play;
  const { day } = trek;
  if (day.phase === 'dawn') beginDay(play);
  if (day.phase === 'march') pitchCamp(play);
  if (day.stop?.kind === 'navigation') day.stop = null;
  resolve(play);
}

/** Time at a stop comes out of the day's hours. After camp is made it costs nothing. */
export function spendTime(trek: Trek, hours: number): void {
  if (isDaylight(trek)) passTime(trek, Math.min(hours, hoursLeft(trek)));
}
