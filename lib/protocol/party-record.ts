import type { Signature } from '@/lib/campaign/records/party-record';
import type { Hex } from '@/lib/hex/hex';

export interface WritingView extends Signature {
  id: string;
  text: string;
  private: boolean;
}

export interface LeadView extends Signature {
  id: string;
  day: number;
  text: string;
  /** Null unless it is on the map that the party is on. */
  hex: Hex | null;
  /** Its hex is on another map. */
  elsewhere: boolean;
  done: boolean;
}

/** What the party has added to its map. Everyone may know all of it. */
export interface Jottings {
  /** Newest first. */
  leads: LeadView[];
  names: (Signature & { hex: Hex; name: string })[];
}
