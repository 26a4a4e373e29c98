import type { Phase } from '@/lib/campaign/day';
import type { Campaign } from '@/lib/campaign/records';
import { milesTold } from '@/lib/terms/figures';
import { working } from '@/lib/terms/rate';
import { hoursLeft, passTime, toil } from './clock';
import { nextDawn } from './dawn';
import { endOfDayDuties } from './dusk/duties';
import { feelArmour, forcedMarch, longRest } from './dusk/exhaustion';
import { harvest } from './dusk/harvest';
import { shortfall, supper } from './dusk/supper';
import { beginEncounter, isDangerous, typedD100 } from './encounters/d100';
import { hasReachedMeeting, hoursUntilMeeting, meetWhatIsAhead, rollD100 } from './encounters/passage';
import { explore } from './explore';
import { march } from './march';
import { HAIR, roll, settled, stopDay, tell, type Play } from './play';
import { groundAhead, isExplored, whereabouts } from './position';
import { rateOn } from './rate';
import { reckonRollsAgain, rollTheRest } from './rolls';
import { HOURS_A_DAY, RESTLESS_DIE } from './tables/rulesets';
import { WEATHERS } from './tables/weather';

/** The clock in the small hours, counted from setting out. */
const NIGHT_HOURS = 17;

export function beginDay(play: Play): void {
  const { campaign } = play;
  rollTheRest(play);
  campaign.day.phase = 'march';
  if (play.unread) return;
  const told = `The day ${WEATHERS[campaign.day.weather].dawned}.`;
  if (campaign.party.mode === 'camp') tell(campaign, { type: 'day.began', told });
  else tell(campaign, { type: 'day.began', told, secret: working(rateOn(campaign, groundAhead(campaign))) });
}

/** Ends the day's travel here. */
export function pitchCamp({ day }: Campaign): void {
  day.camping = !day.toiled;
  day.phase = 'camp';
}

function travel(play: Play): void {
  const { campaign, until = Infinity } = play;
  const { party, day } = campaign;
  if (party.mode === 'explore' && isExplored(campaign, party.position.hex)) party.mode = 'pass';
  if (hasReachedMeeting(campaign)) return meetWhatIsAhead(play);
  if (until <= day.hours + HAIR) return stopDay(campaign, { kind: 'paused' });
  const hours = Math.min(hoursLeft(campaign), until - day.hours, hoursUntilMeeting(campaign));
  if (hours <= HAIR || party.mode === 'camp') pitchCamp(campaign);
  else if (day.lost) toil(campaign, hours);
  else if (party.mode === 'explore') explore(play, hours);
  else march(play, hours);
}

function tellOfCamp(campaign: Campaign): void {
  const { day } = campaign;
  const where = whereabouts(campaign);
  const after = day.miles > 0 ? `After ${milesTold(day.miles)} the party` : 'The party';
  tell(campaign, {
    type: 'camp.made',
    told: day.camping ? `The party spent the day in camp ${where}.` : `${after} camped ${where}.`,
  });
}

function dusk(play: Play): void {
  const { campaign } = play;
  const { day } = campaign;
  if (day.camping) {
    // The morning's rolls may have been made for a day of travel.
    reckonRollsAgain(play, true);
    rollTheRest(play);
  }
  passTime(campaign, Math.max(0, HOURS_A_DAY - day.hours));
  if (!play.unread) tellOfCamp(campaign);
  forcedMarch(play);
  harvest(campaign);
  endOfDayDuties(play);
  day.phase = 'supper';
}

function sitDownToSupper(play: Play): void {
  const { campaign } = play;
  const lacking = shortfall(campaign);
  if (campaign.day.supper === null && lacking.food + lacking.water + lacking.feed > 0)
    return stopDay(campaign, lacking);
  supper(play);
  feelArmour(campaign);
  campaign.day.phase = 'night';
}

function night(play: Play): void {
  const { day, settings } = play.campaign;
  day.phase = 'rest';
  day.hours = Math.max(day.hours, NIGHT_HOURS);
  if (settings.restlessNights && roll(play, RESTLESS_DIE, 'restless') === 1 && isDangerous(play, 'night')) {
    day.due.push({ kind: 'd100', occasion: 'night', key: 'night' });
  }
}

const PHASES: Record<Phase, (play: Play) => void> = {
  dawn: beginDay,
  march: travel,
  camp: dusk,
  supper: sitDownToSupper,
  night,
  rest(play) {
    longRest(play.campaign);
    nextDawn(play);
  },
};

/** One step of the day: whatever is due, or else more of its phase. */
export function step(play: Play): void {
  const { campaign } = play;
  const { day, settings } = campaign;
  const next = day.due[0];
  if (!next) return PHASES[day.phase](play);

  const asksGm = next.kind === 'd100' && settings.gmRollsD100 && !play.unattended;
  if (asksGm && typedD100(campaign, next.key) === undefined) return stopDay(campaign, { kind: 'd100' });
  takeDue(play);
}

export function takeDue(play: Play): void {
  const due = settled(play.campaign.day.due.shift()!);
  if (due.kind === 'stop') stopDay(play.campaign, due.stop);
  else if (due.kind === 'meeting') beginEncounter(play, due.meeting, due.occasion, due.key);
  else rollD100(play, due);
}

/** Plays on until the GM is needed or the next day dawns. */
export function playOn(play: Play): void {
  const { campaign } = play;
  const { number } = campaign.day;
  while (campaign.day.stop === null && campaign.day.number === number) step(play);
}
