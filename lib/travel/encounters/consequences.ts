import type { Hex } from '@/lib/hex/hex';
import { LIMITS } from '@/lib/input/limits';
import { refuseFor } from '@/lib/input/obstacles';
import type { Consequence } from '@/lib/terms/encounter';
import { placeKey, type PlaceKind } from '@/lib/terms/places';
import { clipped } from '@/lib/text/clipped';
import type { Encounter, Meeting } from '../records/meeting';
import type { Place } from '../records/place';
import { putPlace, type Trek } from '../trek';
import { meetingOf } from './meeting';

/** A meeting as a place that the party has yet to find. */
export function placeOf(hex: Hex, kind: PlaceKind, meeting: Meeting): Place {
  const { name, glyph, readAloud, doing, clue } = meeting;
  const clues = clue ? [clipped(clue, LIMITS.lineLength)] : [];
  return { hex, kind, name, glyph, text: readAloud, secret: doing, clues, hidden: true, meeting };
}

/** It never takes the place of something that is already there. */
export function leaveInHex(trek: Trek, hex: Hex, kind: 'lair' | 'encounter', meeting: Meeting): void {
  const other = trek.places[placeKey(hex, kind)];
  if (other) refuseFor('hex.taken', kind, other.name);
  if (Object.keys(trek.places).length >= LIMITS.places) refuseFor('places.too-many');
  putPlace(trek, placeOf(hex, kind, meeting));
}

/** What an encounter that has just ended leaves behind. Gifts that were given are not there to give again. */
export function leaveBehind(trek: Trek, encounter: Encounter, consequence: Consequence): void {
  const meeting = { ...meetingOf(encounter), ...(encounter.boonsGiven && { boons: [] }) };
  leaveInHex(trek, encounter.hex, consequence === 'lair' ? 'lair' : 'encounter', meeting);
}
