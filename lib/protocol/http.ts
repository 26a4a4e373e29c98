import type { Hex } from '@/lib/hex/hex';
import type { Place } from '@/lib/terms/places';
import type { GmView } from './gm-view';
import type { JournalDay, Line } from './journal';

// What a table's browsers fetch when it is looked at. Each path is under /api/campaigns/ID and takes `as`, the
// audience. A failure is a `Refusal`.

/** GET /journal?search=&before=DAY: finished days, newest first. GET /journal.md is the same as Markdown. */
export interface JournalReply {
  days: JournalDay[];
  /** The `before` that fetches the next page. */
  next: number | null;
}

/** GET /hexes/HEX. Players get only places on their map, with no secrets or clues, and no note. */
export interface HexReply {
  places: Place[];
  note: string;
}

/** GET /notes, for the GM: the hexes that have one. PUT /notes/HEX takes `{ text }`, and empty text removes it. */
export interface NotesReply {
  hexes: Hex[];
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
