import type { Hex } from '@/lib/hex/hex';
import type { JournalDay } from './journal';
import type { LeadView } from './party-record';

/** A run of days, as the whole table may know it. */
export interface Tale {
  firstDay: number;
  lastDay: number;
  miles: number;
  /** Where it ended: "at Saltmere". */
  where: string;
  /** On the map that the party is on now. */
  way: Hex[];
  camps: { hex: Hex; night: number }[];
  closestCall: { day: number; words: string } | null;
  /** In roster order, for each traveller who had one. */
  moments: { traveller: string; name: string; day: number; words: string }[];
}

/** A game night, to be shared. */
export interface Report {
  tale: Tale;
  days: Omit<JournalDay, 'lines' | 'rolls'>[];
  /** Those that are still open. */
  leads: LeadView[];
}
