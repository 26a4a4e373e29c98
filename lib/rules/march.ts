import { KNOWLEDGE, terrainAt } from '@/lib/atlas/chunks';
import type { Campaign } from '@/lib/campaign/records';
import { canEnter } from './animals';
import { learn, lookAround } from './chart';
import { makeMiles, toil } from './clock';
import { compareWithChart, correctDrift, noticeLandmarks } from './drift';
import { meetOnEntering, milesUntilMeeting } from './encounters/passage';
import { steer } from './expedition/navigation';
import { keepsBearings } from './journey/navigation';
import { inTurn, stopDay, tell, type Play } from './play';
import {
  believedPosition,
  groundAhead,
  groundHere,
  isCrossed,
  isTurningBack,
  settlementAt,
  stepInto,
  whereabouts,
} from './position';
import { rateOn } from './rate';
import { onDuty } from './roles';
import { RULESETS } from './tables/rulesets';
import { namesOf } from './travellers';

export const navigatesByHex = ({ settings }: Campaign): boolean =>
  RULESETS[settings.ruleset].drifts && !settings.lostDays;

/** Stops the day if the party's speed is 0. */
export function isHalted(campaign: Campaign, milesAnHour: number, slowest: string | null): boolean {
  if (milesAnHour > 0) return false;
  tell(campaign, {
    type: 'party.halted',
    told: `${slowest === null || slowest === 'walkers' ? 'The party' : slowest} could go no further.`,
  });
  stopDay(campaign, { kind: 'halted' });
  return true;
}

export function cutTrail(campaign: Campaign): void {
  const trailblazers = onDuty(campaign, 'trailblazer');
  if (trailblazers.length === 0 || terrainAt(campaign.chunks, campaign.party.position.hex) === 'water') return;
  learn(campaign, campaign.party.position.hex, KNOWLEDGE.travelled, 1);
  if (campaign.day.events.some(({ type }) => type === 'trail.cut')) return;
  tell(campaign, { type: 'trail.cut', told: `${namesOf(trailblazers)} cut a trail.`, about: trailblazers[0]!.id });
}

function arriveIfThere(campaign: Campaign): void {
  if (campaign.party.route.length > 0) return;
  tell(campaign, { type: 'party.arrived', told: `The party reached the end of its route, ${whereabouts(campaign)}.` });
  campaign.day.due.push({ kind: 'stop', stop: { kind: 'arrived' } });
}

const ENTERINGS = ['The march brought them', 'The way led', 'They came', 'They pushed ahead'];

function enterNextHex(play: Play): void {
  const { campaign } = play;
  const { party, day } = campaign;
  const meant = party.route[0]! + (party.drift?.offset ?? 0);
  if (!canEnter(campaign, meant)) {
    learn(campaign, meant, KNOWLEDGE.seen);
    if (correctDrift(campaign, 'The way ahead was barred, which showed')) return;
    party.route = [];
    tell(campaign, { type: 'party.halted', told: 'There was no way on.' });
    return stopDay(campaign, { kind: 'blocked' });
  }
  const { milesAnHour, slowest } = rateOn(campaign, groundAhead(campaign));
  if (isHalted(campaign, milesAnHour, slowest)) return;
  const hex = navigatesByHex(campaign) ? steer(play, meant) : meant;
  if (hex === null) return;

  const before = play.unread ? '' : whereabouts(campaign);
  party.route.shift();
  party.proposal = null;
  day.navigated = null;
  day.toiled = true;
  stepInto(campaign, { hex, from: party.position.hex, miles: 0 });
  lookAround(campaign);
  noticeLandmarks(campaign);
  const settlement = settlementAt(campaign, hex);
  if (settlement) settlement.hidden = false;
  const now = play.unread ? '' : whereabouts(campaign);
  if (now !== before)
    tell(campaign, {
      type: 'hex.entered',
      told: `${inTurn(ENTERINGS, day.number + day.entered.length)} ${now.replace(/^at/, 'to').replace(/^(in|on)/, '$1to')}.`,
    });
  meetOnEntering(play);
}

/** Back in the hex before, which counts as crossed and rolls no new encounter. */
function finishTurningBack(campaign: Campaign): void {
  const { party } = campaign;
  const hex = party.position.from!;
  if (party.drift) party.drift.offset = hex - believedPosition(party).from!;
  party.route.shift();
  party.proposal = null;
  stepInto(campaign, { hex, from: null, miles: campaign.settings.hexMiles });
  tell(campaign, { type: 'party.turned-back', told: 'The party turned back the way it had come.' });
}

function crossHex(campaign: Campaign, hours: number): void {
  const { party, day, settings } = campaign;
  const { milesAnHour, slowest } = rateOn(campaign, groundHere(campaign));
  if (isHalted(campaign, milesAnHour, slowest)) return;

  const back = isTurningBack(campaign);
  const toTheEdge = back ? party.position.miles : settings.hexMiles - party.position.miles;
  const needed = Math.min(toTheEdge, milesUntilMeeting(campaign));
  const saved = Math.min(party.shortcut, needed);
  const { miles, done } = makeMiles(campaign, needed - saved, milesAnHour, hours);
  party.shortcut -= saved;
  day.miles += miles + saved;
  party.position.miles += back ? -(miles + saved) : miles + saved;
  if (!done || needed < toTheEdge) return;

  if (back) finishTurningBack(campaign);
  else {
    party.position.miles = settings.hexMiles;
    day.crossed.push(party.position.hex);
    cutTrail(campaign);
    compareWithChart(campaign);
  }
  arriveIfThere(campaign);
}

/** One step of passing through, in at most `hours`. */
export function march(play: Play, hours: number): void {
  const { campaign } = play;
  const { party } = campaign;
  if (party.delay > 0) {
    const walked = Math.min(party.delay, hours);
    party.delay -= walked;
    return toil(campaign, walked);
  }
  const crossed = isCrossed(campaign);
  const needsBearings = party.daysLost !== null || (!crossed && !navigatesByHex(campaign));
  if (needsBearings && !keepsBearings(play)) return;
  if (!crossed) crossHex(campaign, hours);
  else if (party.route.length > 0) enterNextHex(play);
  else stopDay(campaign, { kind: 'arrived' });
}
