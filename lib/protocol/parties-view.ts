import type { Hex } from '@/lib/hex/hex';
import type { RosterEntry } from './views';

export type Member = Pick<RosterEntry, 'id' | 'name' | 'calling' | 'portrait' | 'colour' | 'seated' | 'online'>;

export interface PartySummary {
  id: string;
  name: string;
  day: number;
  /** "at Saltmere", as that party believes. */
  where: string;
  /** The living. Left empty for the party that is shown, whose roster has them. */
  members: Member[];
}

export interface TripView {
  id: string;
  name: string;
  note: string;
  route: Hex[];
  travellers: string[];
}

/** Sent only once a campaign has a home or a second party. */
export interface PartiesView {
  /** The id of the party that the rest of the view is about. */
  shown: string;
  /** Oldest first, and home last. */
  all: PartySummary[];
  /** Players on the road are sent this in place of the home's members. It changes whenever those do. */
  homeStamp?: string;
  /** Only for those at home. */
  trips: TripView[];
}
