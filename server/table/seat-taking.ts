import { LRUCache } from 'lru-cache';
import type { Campaign } from '@/lib/campaign/campaign';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import type { Pass } from './guest';

// A fresh cookie is a new phone, so the rules' limit for one phone is not enough. Seats are counted by address too.

/** A whole table may be behind one router or tunnel, so such an address can take half of the largest party. */
export const SEATS_A_SHARED_ADDRESS = LIMITS.travellers / 2;

interface Taking {
  traveller: string;
  login: string;
  address: string;
  /** The character was made from this address, and counts for it while nobody else plays it. */
  made: boolean;
}

/** By campaign. Addresses are never stored, so each server counts for itself, as it does for rate limits. */
const takings = new LRUCache<string, Taking[]>({ max: 10_000 });

function stillCounts({ seats, travellers }: Campaign, { traveller, login, made }: Taking): boolean {
  if (!travellers[traveller] || travellers[traveller].dead) return false;
  return seats[traveller] ? seats[traveller].holder === login : made;
}

/** Counts a seat that a command takes, or refuses it. A seat that the GM hands over is never counted. */
export function countSeatTaken(id: string, before: Campaign, after: Campaign, pass: Pass): void {
  const { actor, address, isOneDevice, isOwner } = pass;
  if (isOwner || after.seats === before.seats) return;
  const holds = ({ seats }: Campaign, traveller: string) => seats[traveller]?.holder === actor.login;
  const traveller = Object.keys(after.seats).find((each) => holds(after, each) && !holds(before, each));
  if (!traveller || before.seats[traveller]?.key) return;

  const earlier = takings.get(id) ?? [];
  const others = earlier.filter((taking) => taking.traveller !== traveller && stillCounts(after, taking));
  const most = isOneDevice ? LIMITS.seatsAPhone : SEATS_A_SHARED_ADDRESS;
  if (others.filter((taking) => taking.address === address).length >= most)
    refuse(
      'too-many',
      `${isOneDevice ? 'This device has' : 'Phones on this network have'} already taken or made ${most} characters. Ask the GM to hand you a seat.`,
    );
  const made = !before.travellers[traveller] || earlier.some((taking) => taking.traveller === traveller && taking.made);
  takings.set(id, [...others, { traveller, login: actor.login, address, made }]);
}
