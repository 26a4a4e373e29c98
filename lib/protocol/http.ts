import type { GmView } from './gm-view';
import type { Line } from './journal';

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

export interface Backup {
  id: string;
  savedAt: string;
  day: number;
  /** What was about to replace the campaign, if that is why it was written. */
  before: 'restore' | 'upgrade' | null;
  bytes: number;
}

export interface AddressesReply {
  /** What invitations give now. The computer may have changed networks since the page joined. */
  address: string;
  /** The server's host has set the address, so there is nothing to choose. */
  fixed: boolean;
  /** The server's addresses by network adapter, the likeliest first. A GM who is far away is told none. */
  own: { name: string; address: string }[];
  chosen: string | null;
}

/** What the present encounter could be swapped for. */
export interface SwapsReply {
  entries: { id: string; name: string; glyph: string; detail: string }[];
}

/** What resolving now would bring, up to its first stop. */
export interface PreviewReply {
  lines: Line[];
  encounter: GmView['encounter'];
}
