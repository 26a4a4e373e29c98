import { attemptsAt } from '../duties/attempts';
import { keyedAt } from '../key/entries';
import { isTurningBack } from '../movement/position';
import { isLostToday } from '../navigation/belief';
import { HAIR, note, whoIs, type Play } from '../play';
import type { Due } from '../records/day';
import type { Meeting } from '../records/meeting';
import { hoursLeft, isAfterDark } from '../time/clock';
import type { Trek } from '../trek';
import { makeChecks, shareOfTheWay } from './checks';
import { beginEncounter, KEYED, keyedMeeting, rollMeeting, rollSomething, unlessNothing } from './d100';

// The d100 is rolled as the party enters a hex, and what it brings waits part-way across. A party that is lost or
// exploring there does not cross the hex, so it is met part-way through the rest of that day instead.

function putAhead(play: Play, key: string, meeting: Meeting | null): void {
  play.trek.party.ahead = { key, meeting, share: shareOfTheWay(play, key), hour: null };
}

/** Each passage through a hex is checked once, on entering. What the GM has keyed there takes the check's place. */
export function meetOnEntering(play: Play): void {
  const { trek } = play;
  const { day } = trek;
  const { hex } = trek.party.position;
  const key = `entering|${hex}|${day.entered.filter((entered) => entered === hex).length}`;
  day.entered.push(hex);
  const lair = keyedAt(trek, hex, 'lair')?.[1];
  if (lair) note(trek, { type: 'lair.passed', name: lair.name });
  if (keyedAt(trek, hex, 'encounter')) putAhead(play, `${KEYED}${key}`, null);
  else makeChecks(play, 'entering', key);
}

/** Draws what a check has brought. */
export function rollD100(play: Play, { occasion, key, brings }: Extract<Due, { kind: 'd100' }>): void {
  const own = brings === 'table' && play.deck.fromTable?.(play, key);
  const meeting = own ? unlessNothing(own) : (brings === 'd100' ? rollMeeting : rollSomething)(play, key, occasion);
  if (!meeting) return;
  // A second check for one hex finds the way ahead taken, and is met at once.
  if (occasion === 'entering' && !play.trek.party.ahead) putAhead(play, key, meeting);
  else if (!clearsHazard(play.trek, meeting)) beginEncounter(play, meeting, occasion, key);
}

/** How much further a party that is crossing its hex can go before it meets something. */
export function milesUntilMeeting(trek: Trek): number {
  const { ahead, position } = trek.party;
  return ahead && !isTurningBack(trek) ? ahead.share * trek.map.hexMiles - position.miles : Infinity;
}

/** How much longer a party that is lost or exploring has before it meets something. */
export function hoursUntilMeeting(trek: Trek): number {
  const { party, day } = trek;
  if (!party.ahead || !(isLostToday(party) || party.mode === 'explore')) return Infinity;
  party.ahead.hour ??= day.hours + party.ahead.share * hoursLeft(trek);
  return party.ahead.hour - day.hours;
}

export const hasReachedMeeting = (trek: Trek): boolean =>
  trek.party.ahead !== null && Math.min(milesUntilMeeting(trek), hoursUntilMeeting(trek)) <= HAIR;

/** Someone whose duty it is may get the party past a hazard before it can do harm. */
function clearsHazard(trek: Trek, meeting: Meeting): boolean {
  const best = meeting.kind === 'hazard' && attemptsAt(trek, 'clear-hazard').find(({ passed }) => passed);
  if (best) note(trek, { type: 'hazard.cleared', who: whoIs(best.traveller), tried: best.tried, name: meeting.name });
  return !!best;
}

/** A keyed encounter is looked up only now, since the GM may have changed or removed it meanwhile. */
export function meetWhatIsAhead(play: Play): void {
  const { trek } = play;
  const { party } = trek;
  const { key, meeting: rolled } = party.ahead!;
  party.ahead = null;
  const meeting = rolled ?? keyedMeeting(trek, party.position.hex, 'encounter');
  if (meeting && !clearsHazard(trek, meeting))
    beginEncounter(play, meeting, isAfterDark(trek) ? 'night' : 'entering', key);
}
