import * as z from 'zod';
import { stored } from '@/lib/input/stored';
import { believedHex } from './hexes';

/** A route, a pace or both, which one traveller has put to the table. */
export const Proposal = z.object({
  /** A proposal that is changed gets a new id, so that a vote or a ruling counts only for what was seen. */
  id: stored.id,
  traveller: stored.id,
  /** Empty to keep to the party's route. */
  route: z.array(believedHex),
  /** Null to keep the party's pace. */
  pace: stored.id.nullable(),
  /** The travellers who vote for it. Each has one vote among all the proposals. */
  votes: z.array(stored.id),
});
export type Proposal = z.infer<typeof Proposal>;
