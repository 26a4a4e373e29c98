import type { Hex } from '@/lib/hex/hex';
import type { WrittenPlace } from '@/lib/travel/records/place';
import type { GmView } from './gm-view';
import type { JournalDay, Line } from './journal';
import type { HouseRules } from './rules-view';

// The server's HTTP routes. Bodies and replies are JSON unless a route says otherwise, a route with no reply type
// answers `{}`, and a failure is a `Refusal`.

/** GET /api/me. POST /api/sign-up and /api/sign-in take `Credentials`, and answer the same. */
export interface MeReply {
  account: { name: string } | null;
  signUpsOpen: boolean;
}

export interface Credentials {
  name: string;
  password: string;
}

// POST /api/sign-out and /api/sign-out-everywhere take nothing.

/** POST /api/password. It signs out every other browser. */
export interface PasswordChange {
  password: string;
  newPassword: string;
}

/** DELETE /api/account. It erases the account's campaigns and their backups, for good. */
export interface AccountDeletion {
  password: string;
}

export interface CampaignSummary {
  id: string;
  name: string;
  code: string;
  /** Its name. */
  ruleset: string;
  day: number;
  /** In the roster's order. */
  travellers: { name: string; portrait: string; colour: number }[];
  /** Times are ISO 8601. */
  playedAt: string;
  /** For a deleted campaign, the time until which it can be brought back. */
  keptUntil: string | null;
}

/**
 * GET /api/campaigns: the last played first, deleted ones included. DELETE /api/campaigns/ID deletes one, and
 * POST /api/campaigns/ID/bring-back undoes that. GET /api/campaigns/ID/export downloads it as a `.hexmarch` file.
 */
export interface CampaignsReply {
  campaigns: CampaignSummary[];
}

/** POST /api/campaigns takes a `Founding`. POST /api/import takes an exported file as its whole body. */
export interface FoundedReply extends RoomCodes {
  id: string;
}

export interface RoomCodes {
  code: string;
  /** The code in the imported file, if another campaign here has it. */
  formerCode?: string;
  /** The new code of the GM's deleted campaign, if it gave up its own to the imported one. */
  deletedCopysCode?: string;
}

/**
 * GET /api/campaigns/ID/backups, newest first. GET /api/campaigns/ID/backups/BACKUP downloads one.
 * POST /api/campaigns/ID/backups/BACKUP/restore backs up the campaign as it stands, and then puts that one in its place.
 */
export interface BackupsReply {
  backups: Backup[];
}

export interface Backup {
  id: string;
  savedAt: string;
  day: number;
  /** What was about to replace the campaign, if that is why it was written. */
  before: 'restore' | 'upgrade' | null;
  bytes: number;
}

/** GET /api/rooms/CODE, for anyone who has the code, in any case and with any spaces or dashes. */
export interface RoomReply {
  name: string;
  code: string;
  locked: boolean;
  rules: HouseRules;
}

// What a table's browsers fetch when it is looked at. Each path is under /api/campaigns/ID and takes the fields of a
// `Join` as its query.

/** GET /journal?search=&before=DAY: finished days, newest first, and today too if it matches a search. GET /journal.md is the same as Markdown. */
export interface JournalReply {
  days: JournalDay[];
  /** The `before` that fetches the next page. */
  next: number | null;
}

/** GET /hexes/HEX. Players get only places on their map, with no secrets or clues, and no note. */
export interface HexReply {
  places: WrittenPlace[];
  note: string;
}

/** GET /notes, for the GM: the hexes that have one. */
export interface NotesReply {
  hexes: Hex[];
}

/**
 * PUT /notes/HEX takes `{ text, was }`, and empty text removes the note. `was` is the note as the writer last saw it:
 * if another window has changed it since, nothing is saved.
 */
export interface NoteReply {
  saved: boolean;
  /** The note as it now stands. */
  note: string;
}

/** GET /address, for the GM. PUT takes `{ address }`, as it was typed, or null to leave the choice to Hexmarch. */
export interface AddressesReply {
  /** What invitations give now. The computer may have changed networks since the page joined. */
  address: string;
  /** The server's host has set the address, so there is nothing to choose. */
  fixed: boolean;
  /** The server's addresses by network adapter, the likeliest first. A GM who is far away is told none. */
  own: { name: string; address: string }[];
  chosen: string | null;
}

/** GET /swaps, for the GM: what the present encounter could be swapped for. GET /tables/ID is a `RollTable`. */
export interface SwapsReply {
  entries: { id: string; name: string; glyph: string; detail: string }[];
}

/** GET /preview, for the GM: what resolving now would bring, up to its first stop. Nothing changes. */
export interface PreviewReply {
  lines: Line[];
  encounter: GmView['encounter'];
}
