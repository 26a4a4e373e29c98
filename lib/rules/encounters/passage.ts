import type { Due } from '@/lib/campaign/day';
import type { Campaign } from '@/lib/campaign/records';
import type { Meeting } from '@/lib/terms/encounter';
import { placeKey } from '@/lib/terms/places';
import { hoursLeft } from '../clock';
import { HAIR, roll, settled, tell, type Play } from '../play';
import { groundHere, isExplored, isTurningBack } from '../position';
import { dcsOn } from '../rate';
import { against, rollsOf } from '../rolls';
import { beginEncounter, isDangerous, KEYED, keyedMeeting, keyedPlace, rollMeeting } from './d100';

// The d100 is rolled as the party enters a hex, and what it brings waits part-way across. A party that is lost or
// exploring there does not cross the hex, so it is met part-way through the rest of that day instead.

/** The meeting point is from two to nine tenths of the way across. */
function putAhead(play: Play, key: string, meeting: Meeting | null): void {
  play.campaign.party.ahead = { key, meeting, share: (roll(play, 8, `${key}|share`) + 1) / 10, hour: null };
}

/** Each passage through an unexplored hex rolls once, on entering. */
export function meetOnEntering(play: Play): void {
  const { campaign } = play;
  const { day } = campaign;
  const { hex } = campaign.party.position;
  const key = `entering|${hex}|${day.entered.filter((entered) => entered === hex).length}`;
  day.entered.push(hex);
  const lair = play.unread ? undefined : campaign.places[placeKey(hex, 'lair')];
  if (lair) tell(campaign, { type: 'hex.entered', secret: `A lair is in this hex: ${lair.name}` });
  if (keyedPlace(campaign, hex, 'encounter')) putAhead(play, `${KEYED}${key}`, null);
  else if (!isExplored(campaign, hex) && isDangerous(play, key))
    day.due.push({ kind: 'd100', occasion: 'entering', key });
}

/** Rolls a d100 that is due. */
export function rollD100(play: Play, { occasion, key }: Extract<Due, { kind: 'd100' }>): void {
  const meeting = rollMeeting(play, key, occasion);
  if (meeting && occasion === 'entering') putAhead(play, key, meeting);
  else if (meeting) beginEncounter(play, meeting, occasion, key);
}

/** How much further a party that is crossing its hex can go before it meets something. */
export function milesUntilMeeting(campaign: Campaign): number {
  const { ahead, position } = campaign.party;
  return ahead && !isTurningBack(campaign) ? ahead.share * campaign.settings.hexMiles - position.miles : Infinity;
}

/** How much longer a party that is lost or exploring has before it meets something. */
export function hoursUntilMeeting(campaign: Campaign): number {
  const { party, day } = campaign;
  if (!party.ahead || !(day.lost || party.mode === 'explore')) return Infinity;
  party.ahead.hour ??= day.hours + party.ahead.share * hoursLeft(campaign);
  return party.ahead.hour - day.hours;
}

export const hasReachedMeeting = (campaign: Campaign): boolean =>
  campaign.party.ahead !== null && Math.min(milesUntilMeeting(campaign), hoursUntilMeeting(campaign)) <= HAIR;

/** A Trailblazer who meets the navigation DC gets the party past a hazard before it can do harm. */
function clearsHazard(campaign: Campaign, meeting: Meeting): boolean {
  const [best] = meeting.kind === 'hazard' ? rollsOf(campaign, 'trailblazer') : [];
  const dc = dcsOn(campaign, groundHere(campaign)).navigationDc;
  if (!best || best.roll.total < dc) return false;
  tell(campaign, {
    type: 'trail.cut',
    told: `${best.traveller.sheet.name} cleared a safe way past a hazard: ${meeting.name}.`,
    secret: against(best.roll, dc),
    about: best.traveller.id,
  });
  return true;
}

/** A keyed encounter is looked up only now, since the GM may have changed or removed it meanwhile. */
export function meetWhatIsAhead(play: Play): void {
  const { campaign } = play;
  const { party } = campaign;
  const { key, meeting: rolled } = settled(party.ahead!);
  party.ahead = null;
  const meeting = rolled ?? keyedMeeting(campaign, party.position.hex, 'encounter');
  if (meeting && !clearsHazard(campaign, meeting)) beginEncounter(play, meeting, 'entering', key);
}
