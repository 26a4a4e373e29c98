import type { Hex } from '@/lib/hex/hex';
import { LIMITS } from '@/lib/input/limits';
import { refuseFor } from '@/lib/input/obstacles';
import type { Consequence } from '@/lib/terms/encounter';
import { BLANK_WRITING, type EntryKind } from '@/lib/terms/key';
import { clipped } from '@/lib/text/clipped';
import { idFor, isFull, keyedAt, putEntry } from '../key/entries';
import { wholeKey } from '../key/outlines';
import type { KeyEntry } from '../records/key-entry';
import type { Encounter, Meeting } from '../records/meeting';
import type { Trek } from '../trek';
import { meetingOf } from './meeting';

/** A meeting as an entry that the party has yet to find. A feature has no creatures, so only its words are kept. */
export function entryOf(hex: Hex, kind: EntryKind, meeting: Meeting): KeyEntry {
  const { name, glyph, readAloud, doing, clue, picture } = meeting;
  return {
    ...BLANK_WRITING,
    ...{ hex, kind, name, glyph, text: doing, players: readAloud },
    ...(picture && { picture }),
    found: kind === 'encounter' ? 'obvious' : 'hidden',
    clues: clue ? [clipped(clue, LIMITS.lineLength)] : [],
    ...(kind !== 'feature' && { meeting }),
  };
}

/** It never takes the place of something that is already there. */
export function leaveInHex(trek: Trek, hex: Hex, kind: 'lair' | 'encounter', meeting: Meeting): void {
  const other = keyedAt(trek, hex, kind);
  if (other) refuseFor('hex.taken', kind, other[1].name);
  if (isFull(trek)) refuseFor('key.full');
  const entry = entryOf(hex, kind, meeting);
  putEntry(trek, idFor(wholeKey(trek), entry), entry);
}

/** What an encounter that has just ended leaves behind. Gifts that were given are not there to give again. */
export function leaveBehind(trek: Trek, encounter: Encounter, consequence: Consequence): void {
  const meeting = { ...meetingOf(encounter), ...(encounter.boonsGiven && { boons: [] }) };
  leaveInHex(trek, encounter.hex, consequence === 'lair' ? 'lair' : 'encounter', meeting);
}
