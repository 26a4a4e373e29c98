import { KNOWLEDGE } from '@/lib/atlas/chunks';
import { driftsIn } from '@/lib/ruleset/lookups';
import { cutTrail } from '../duties/pathfinding';
import { meetOnEntering, milesUntilMeeting } from '../encounters/passage';
import { findOnEntering } from '../key/finding';
import { keepsBearings } from '../navigation/bearings';
import { believedPosition, driftOf, toTrue, whereabouts } from '../navigation/belief';
import { learn, lookAround } from '../navigation/chart';
import { compareWithChart, correctDrift, noticeLandmarks } from '../navigation/drift';
import { steer } from '../navigation/steering';
import { note, stopDay, type Play } from '../play';
import type { Rate } from '../records/rate';
import { makeMiles, toil } from '../time/clock';
import { canEnter } from '../travellers/animals';
import { type Trek } from '../trek';
import { vesselUnderfoot } from '../vessels/aboard';
import { shiftVessels } from '../vessels/mooring';
import { groundAhead, groundHere, isCrossed, isTurningBack, stepInto } from './position';
import { rateOn } from './rate';

/** Stops the day if the party's speed is 0. */
export function isHalted(trek: Trek, { milesAnHour, slowest }: Rate): boolean {
  if (milesAnHour > 0) return false;
  note(trek, { type: 'party.halted', slowest });
  stopDay(trek, { kind: 'halted' });
  return true;
}

function arriveIfThere(trek: Trek): void {
  if (trek.party.route.length > 0) return;
  const after = { miles: trek.day.miles, hexes: trek.day.entered.length };
  note(trek, { type: 'party.arrived', where: whereabouts(trek), after });
  trek.day.due.push({ kind: 'stop', stop: { kind: 'arrived' } });
}

function enterNextHex(play: Play): void {
  const { trek } = play;
  const { party, day } = trek;
  const meant = toTrue(party, party.route[0]!);
  if (!canEnter(trek, meant)) {
    learn(trek, meant, KNOWLEDGE.seen);
    if (correctDrift(trek, 'barred')) return;
    party.route = [];
    note(trek, { type: 'party.barred' });
    return stopDay(trek, { kind: 'blocked' });
  }
  // A party that has drifted at sea sees which shore it has come to before it lands.
  const makesLandfall =
    vesselUnderfoot(trek) && groundHere(trek).water === 'open' && groundAhead(trek).water !== 'open';
  if (makesLandfall && correctDrift(trek, 'landfall')) return;
  if (isHalted(trek, rateOn(trek, groundAhead(trek)))) return;
  const believed = believedPosition(party).hex;
  const hex = driftsIn(trek.ruleset) ? steer(play, meant) : meant;
  if (hex === null) return;

  const before = play.unread ? null : whereabouts(trek);
  const noteVessels = shiftVessels(trek, hex, believed);
  party.route.shift();
  party.proposals = [];
  if (day.navigated && 'hex' in day.navigated) day.navigated = null;
  day.toiled = true;
  stepInto(trek, { hex, from: party.position.hex, miles: 0 });
  lookAround(trek);
  noticeLandmarks(trek);
  const where = before && whereabouts(trek);
  if (where && where.name !== before.name) note(trek, { type: 'hex.entered', where });
  noteVessels();
  findOnEntering(play);
  meetOnEntering(play);
}

/** Back in the hex before, which counts as crossed and rolls no new encounter. */
function finishTurningBack(trek: Trek): void {
  const { party } = trek;
  const hex = party.position.from!;
  const noteVessels = shiftVessels(trek, hex, believedPosition(party).hex);
  const drift = driftOf(party);
  if (drift) drift.offset = hex - believedPosition(party).from!;
  party.route.shift();
  party.proposals = [];
  stepInto(trek, { hex, from: null, miles: trek.map.hexMiles });
  note(trek, { type: 'party.turned-back' });
  noteVessels();
}

function crossHex(trek: Trek, hours: number): void {
  const { party, day, map } = trek;
  const rate = rateOn(trek, groundHere(trek));
  if (isHalted(trek, rate)) return;

  const back = isTurningBack(trek);
  const toTheEdge = back ? party.position.miles : map.hexMiles - party.position.miles;
  const needed = Math.min(toTheEdge, milesUntilMeeting(trek));
  const saved = Math.min(party.shortcut, needed);
  const { miles, done } = makeMiles(trek, needed - saved, rate.milesAnHour, hours);
  party.shortcut -= saved;
  day.miles += miles + saved;
  party.position.miles += back ? -(miles + saved) : miles + saved;
  if (!done || needed < toTheEdge) return;

  if (back) finishTurningBack(trek);
  else {
    party.position.miles = map.hexMiles;
    day.crossed.push(party.position.hex);
    if (!vesselUnderfoot(trek)) cutTrail(trek);
    compareWithChart(trek);
  }
  arriveIfThere(trek);
}

/** One step of passing through, in at most `hours`. */
export function march(play: Play, hours: number): void {
  const { trek } = play;
  const { party } = trek;
  if (party.delay > 0) {
    const walked = Math.min(party.delay, hours);
    party.delay -= walked;
    return toil(trek, walked);
  }
  const crossed = isCrossed(trek);
  const needsBearings = party.course.kind === 'lost' || (!crossed && !driftsIn(trek.ruleset));
  if (needsBearings && !keepsBearings(play)) return;
  if (!crossed) crossHex(trek, hours);
  else if (party.route.length > 0) enterNextHex(play);
  else stopDay(trek, { kind: 'arrived' });
}
