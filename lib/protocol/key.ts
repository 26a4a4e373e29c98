import type { Hex } from '@/lib/hex/hex';
import type { Find, KeyEntry } from '@/lib/travel/records/key-entry';

export interface EntryView {
  id: string;
  entry: KeyEntry;
  /** Null until the party finds it. */
  find: Find | null;
}

export interface KeyHit {
  hex: Hex;
  number: string;
  name: string;
}
