import { distance, type Hex } from '@/lib/hex/hex';
import { onceForEach } from '@/lib/ruleset/once-for-each';
import { CONTACTS, hexAfter, momentAfter, momentOf, stepsBy, type Contact } from '@/lib/terms/movers';
import { moverMeeting } from '../encounters/prepared';
import { driftOf, toBelieved } from '../navigation/belief';
import { note } from '../play';
import type { Mover, Sighting } from '../records/time';
import { isEmpty, type Trek } from '../trek';
import { isAfterDark } from './clock';

type Movers = Trek['movers'];
type Near = [id: string, mover: Mover][];

/** The same movers, except that meeting one is never an encounter. */
export const withoutCreatures = (movers: Movers): Movers =>
  Object.fromEntries(Object.entries(movers).map(([id, { creatures: _, ...mover }]) => [id, mover]));

const hasMovers = onceForEach((movers: Movers) => !isEmpty(movers));

const nearby = new WeakMap<Movers, Map<Hex, Near>>();

/** Those whose routes pass within sight of a hex. It is asked at every step, so each hex is worked out once. */
function moversNear(movers: Movers, hex: Hex): Near {
  let byHex = nearby.get(movers);
  if (!byHex) nearby.set(movers, (byHex = new Map()));
  let near = byHex.get(hex);
  if (!near) {
    near = Object.entries(movers).filter(([, { route, seenFrom }]) =>
      route.some((on) => distance(on, hex) <= seenFrom),
    );
    byHex.set(hex, near);
  }
  return near;
}

type Sign = Pick<Sighting, 'how' | 'hex' | 'moment'>;

/** The closest that a mover has come to the party's hex between two moments, or else the trail that it left there. */
function signOf(trek: Trek, mover: Mover, since: number, now: number): Sign | null {
  const here = trek.party.position.hex;
  const stepsAt = (moment: number) => stepsBy(mover, trek.map.hexMiles, moment);
  const sight = isAfterDark(trek) ? 0 : mover.seenFrom;
  const first = stepsAt(since);
  let seen: Sign | null = null;
  for (let steps = stepsAt(now); steps >= first; steps--) {
    const hex = hexAfter(mover, steps);
    if (hex === here) return { how: 'met', hex, moment: now };
    if (hex !== null && distance(hex, here) <= sight) seen ??= { how: 'seen', hex, moment: now };
  }
  if (seen || mover.trailDays === 0) return seen;
  for (let steps = first - 1, oldest = stepsAt(now - mover.trailDays); steps >= oldest; steps--)
    if (hexAfter(mover, steps) === here)
      return { how: 'trail', hex: here, moment: momentAfter(mover, trek.map.hexMiles, steps + 1) };
  return null;
}

const closeness = (how: Contact) => CONTACTS.indexOf(how);

/** A trail tells nothing if it is older than the party's last news, or is where the party has just watched it go. */
const isKnownTrail = (today: number, { how, hex, moment }: Sign, last: Sighting | undefined): boolean =>
  how === 'trail' && !!last && (last.moment >= moment || (last.hex === hex && last.day >= today - 1));

/** A party that keeps company with a mover, or follows it, is stopped again only when it comes closer. */
function isNews({ day }: Trek, id: string, { how }: Sign, last: Sighting | undefined): boolean {
  if (last && last.day >= day.number - 1 && closeness(last.how) >= closeness(how)) return false;
  return !day.events.some(
    (event) => event.type === 'mover.noticed' && event.mover === id && closeness(event.how) >= closeness(how),
  );
}

/**
 * Notices the movers that have come near since an hour of today. It looks back over a step and never shortens one, so
 * a mover that goes unnoticed changes nothing at all.
 */
export function watchForMovers(trek: Trek, sinceHours: number): void {
  const { party } = trek;
  if (party.sightings && !driftOf(party))
    for (const sighting of Object.values(party.sightings)) sighting.drawn = toBelieved(party, sighting.hex);
  if (hasMovers(trek.movers)) noticeMovers(trek, sinceHours);
}

function noticeMovers(trek: Trek, sinceHours: number): void {
  const { party, day } = trek;
  for (const [id, mover] of moversNear(trek.movers, party.position.hex)) {
    const now = momentOf(day.number, day.hours);
    // Tomorrow's movers are not yet on the map tonight.
    const sign = mover.start <= day.number && signOf(trek, mover, momentOf(day.number, sinceHours), now);
    const last = party.sightings?.[id];
    if (!sign || isKnownTrail(day.number, sign, last)) continue;
    const { name, glyph, words } = mover;
    const { how } = sign;
    if (isNews(trek, id, sign, last)) {
      const away = how === 'trail' ? Math.floor(now - sign.moment) : distance(sign.hex, party.position.hex);
      note(trek, { type: 'mover.noticed', mover: id, name, words, how, away });
      const meeting = how === 'met' && moverMeeting(trek, mover);
      day.due.unshift(
        meeting
          ? { kind: 'meeting', meeting, occasion: isAfterDark(trek) ? 'night' : 'passing', key: `mover|${id}` }
          : { kind: 'stop', stop: { kind: 'mover', name, words, how, away } },
      );
    }
    (party.sightings ??= {})[id] = {
      ...sign,
      map: party.map,
      name,
      glyph,
      drawn: toBelieved(party, sign.hex),
      day: day.number,
    };
  }
}

/** One party tells another what it knows of movers. The later news is kept, unless it is still in the other's future. */
export function shareSightings(from: Trek, { party, day }: Trek): void {
  for (const [id, sighting] of Object.entries(from.party.sightings ?? {}))
    if (sighting.day <= day.number && sighting.moment > (party.sightings?.[id]?.moment ?? -Infinity))
      (party.sightings ??= {})[id] = { ...sighting };
}
