import { timetableOf } from '@/lib/ruleset/timetable';
import { DAY_AND_NIGHT } from '@/lib/ruleset/vessels';
import { putCallAway } from '../calls/calls';
import { stopsForSaves } from '../calls/saves';
import { reckonRollsAgain, rollTheRest } from '../checks/rolls';
import { takeLaterRoles } from '../duties/later-roles';
import { cutTrail } from '../duties/pathfinding';
import { settleDuties } from '../duties/settling';
import { hoursUntilCheck, makeChecks, makeNextCheck, NIGHT_HOURS, timeChecks } from '../encounters/checks';
import { beginEncounter, typedD100 } from '../encounters/d100';
import { tableFor } from '../encounters/own-tables';
import { hasReachedMeeting, hoursUntilMeeting, meetWhatIsAhead, rollD100 } from '../encounters/passage';
import { explore } from '../exploring/explore';
import { march } from '../movement/march';
import { groundAhead, groundHere, isExplored } from '../movement/position';
import { rateOn } from '../movement/rate';
import { isLostToday, whereabouts } from '../navigation/belief';
import { HAIR, note, stopDay, type Play } from '../play';
import { shakeOffAfflictions } from '../survival/afflictions';
import { feelArmour, forcedMarch, longRest } from '../survival/exhaustion';
import { drinkFromRiver, refillSkins } from '../survival/fresh-water';
import { gainOwnSupplies, useOwnSupplies } from '../survival/own-supplies';
import { endShortages, larder, shortfall, supper } from '../survival/supper';
import { hoursLeft, neverStops, passTime, periodNow, toil } from '../time/clock';
import { watchForMovers } from '../time/sightings';
import { present } from '../travellers/travellers';
import type { Trek } from '../trek';
import { vesselUnderfoot, voyageAhead } from '../vessels/aboard';
import { calledOf } from '../vessels/fleet';
import { nextDawn } from './dawn';

export function beginDay(play: Play): void {
  const { trek } = play;
  rollTheRest(play);
  trek.day.phase = 'march';
  if (trek.day.stop?.kind === 'clock') trek.day.stop = null;
  if (!play.unread)
    note(trek, {
      type: 'day.began',
      weather: trek.day.weather,
      rate: trek.party.mode === 'camp' ? null : rateOn(trek, groundAhead(trek)),
    });
  timeChecks(play);
}

/** Ends the day's travel here. */
export function pitchCamp(play: Play): void {
  play.trek.day.phase = 'camp';
  if (play.trek.day.toiled) return;
  // The morning's rolls may have been made for a day of travel.
  reckonRollsAgain(play, true);
  rollTheRest(play);
}

/** A party that sails through the small hours makes the night's checks on the way. */
const hoursUntilNightChecks = ({ party, day }: Trek): number =>
  party.vessels && !day.nightChecked ? NIGHT_HOURS - day.hours : Infinity;

function makeNightChecks(play: Play): void {
  play.trek.day.nightChecked = true;
  makeChecks(play, 'night', 'night');
}

function travel(play: Play): void {
  const { trek, until = Infinity } = play;
  const { party, day } = trek;
  if (party.mode === 'explore' && isExplored(trek, party.position.hex)) party.mode = 'pass';
  if (hasReachedMeeting(trek)) return meetWhatIsAhead(play);
  if (hoursUntilCheck(trek) <= HAIR) return makeNextCheck(play);
  if (hoursUntilNightChecks(trek) <= HAIR) return makeNightChecks(play);
  if (until <= day.hours + HAIR) return stopDay(trek, { kind: 'paused' });
  const left = hoursLeft(trek);
  if (left <= HAIR || party.mode === 'camp') return pitchCamp(play);

  const { periods, dusk } = timetableOf(trek.ruleset);
  const now = periodNow(trek);
  const { id, end, marching } = periods[now]!;
  if (now !== day.period) {
    day.period = now;
    if (trek.ruleset.day.rolesEachPeriod) return takeLaterRoles(play, id);
  }
  const hours = Math.min(
    until - day.hours,
    end - day.hours,
    hoursUntilMeeting(trek),
    hoursUntilCheck(trek),
    hoursUntilNightChecks(trek),
  );
  if (!marching && end < dusk && !neverStops(voyageAhead(trek))) passTime(trek, hours);
  else if (isLostToday(party)) toil(trek, Math.min(hours, left));
  else if (party.mode === 'explore') explore(play, Math.min(hours, left));
  else march(play, Math.min(hours, left));
}

function noteCamp(trek: Trek): void {
  const { day } = trek;
  const vessel = vesselUnderfoot(trek);
  const underWay = day.hours >= DAY_AND_NIGHT - HAIR && day.miles > 0;
  const aboard = vessel &&
    (underWay || groundHere(trek).water === 'open') && { vessel: calledOf(trek, vessel), underWay };
  note(trek, {
    type: 'camp.made',
    where: whereabouts(trek),
    miles: day.miles,
    allDay: !day.toiled,
    ...(aboard && { aboard }),
  });
}

function dusk(play: Play): void {
  const { trek } = play;
  const { day } = trek;
  const untilDusk = Math.max(0, timetableOf(trek.ruleset).dusk - day.hours);
  // A party that camps early can still be found there.
  if (hoursUntilCheck(trek) < untilDusk) {
    passTime(trek, Math.max(0, hoursUntilCheck(trek)));
    return makeNextCheck(play);
  }
  passTime(trek, untilDusk);
  if (!play.unread) noteCamp(trek);
  forcedMarch(play);
  if (!day.toiled) cutTrail(trek);
  settleDuties(play, present(trek));
  refillSkins(trek);
  gainOwnSupplies(trek);
  day.phase = 'supper';
}

function sitDownToSupper(play: Play): void {
  const { trek } = play;
  endShortages(trek);
  const table = larder(trek);
  const lacking = shortfall(trek, table);
  if (trek.day.supper === null && lacking.food + lacking.water + lacking.feed > 0) return stopDay(trek, lacking);
  supper(play, table);
  useOwnSupplies(play);
  feelArmour(trek);
  trek.day.phase = 'night';
}

/** Moves the clock on to the next check, and makes it, if that falls before an hour. */
function watchUntil(play: Play, hour: number): boolean {
  const { day } = play.trek;
  const next = day.checks[0];
  if (!next || next.hour >= hour) return false;
  day.hours = Math.max(day.hours, next.hour);
  makeNextCheck(play);
  return true;
}

function night(play: Play): void {
  const { day } = play.trek;
  if (watchUntil(play, NIGHT_HOURS)) return;
  day.phase = 'rest';
  day.hours = Math.max(day.hours, NIGHT_HOURS);
  if (!day.nightChecked) makeChecks(play, 'night', 'night');
}

function rest(play: Play): void {
  if (watchUntil(play, Infinity)) return;
  longRest(play.trek);
  shakeOffAfflictions(play);
  nextDawn(play);
}

function playPhase(play: Play): void {
  const { phase } = play.trek.day;
  switch (phase) {
    case 'march':
      return travel(play);
    case 'dawn':
      return beginDay(play);
    case 'camp':
      return dusk(play);
    case 'supper':
      return sitDownToSupper(play);
    case 'night':
      return night(play);
    case 'rest':
      return rest(play);
    default:
      phase satisfies never;
  }
}

/** Whatever is due, or else more of the day's phase. */
function advance(play: Play): void {
  const { trek } = play;
  const next = trek.day.due[0];
  if (!next) return playPhase(play);

  const asksGm = next.kind === 'd100' && next.brings !== 'table' && trek.settings.gmRollsD100 && play.hasPlayer;
  if (asksGm && typedD100(trek, next.key) === undefined && !tableFor(play, ['direct'], next.key))
    return stopDay(trek, { kind: 'd100' });
  takeDue(play);
}

/** One step of the day, unless the table must first roll for it. */
export function step(play: Play): void {
  const { trek } = play;
  const { day } = trek;
  const { hours } = day;
  if (day.call) putCallAway(trek);
  if (play.hasPlayer && stopsForSaves(play, advance)) return;
  advance(play);
  // A d100 that is being waited for must stay first among what is due.
  if (trek.day === day && day.stop?.kind !== 'd100') watchForMovers(trek, hours);
}

export function takeDue(play: Play): void {
  const due = play.trek.day.due.shift()!;
  if (due.kind === 'stop') stopDay(play.trek, due.stop);
  else if (due.kind === 'river') drinkFromRiver(play);
  else if (due.kind === 'meeting') beginEncounter(play, due.meeting, due.occasion, due.key);
  else rollD100(play, due);
}

/** Plays on until the GM is needed or the next day dawns. */
export function playOn(play: Play): void {
  const { trek } = play;
  const { number } = trek.day;
  while (trek.day.stop === null && trek.day.number === number) step(play);
}
