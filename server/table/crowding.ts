import type { Campaign } from '@/lib/campaign/campaign';
import { LIMITS } from '@/lib/input/limits';
import { refuse, Refused } from '@/lib/input/refusals';
import { standingOf, type Guest } from './guest';

const TOO_MANY_TABS = new Refused(
  'too-many',
  'This table is open in too many tabs on this device. Carry on in the newest, or try again here.',
);
const TOO_MANY_ONLOOKERS = new Refused(
  'too-many',
  'Too many devices on this network are in the room without a seat. Try again, then pick a character.',
);

/**
 * Who must go so that a newcomer can come in, and why. The oldest connection goes, since it may well be a dead one.
 * Only an onlooker is ever turned away. `guests` are in the order in which they came.
 */
export function makingWayFor(newcomer: Guest, guests: Guest[], campaign: Campaign): [Guest, Refused] | null {
  if (newcomer.isOwner) return null;
  const tabs = guests.filter(({ actor, isOwner }) => !isOwner && actor.login === newcomer.actor.login);
  if (tabs.length >= LIMITS.tabs) return [tabs[0]!, TOO_MANY_TABS];
  if (standingOf(campaign, newcomer) !== 'onlooker') return null;

  const onlookers = guests.filter((guest) => standingOf(campaign, guest) === 'onlooker');
  const neighbours = onlookers.filter(({ address }) => address === newcomer.address);
  if (neighbours.length >= LIMITS.onlookersAtAnAddress) {
    // The television has usually been there longest, and nobody is at hand to bring it back.
    const alike = neighbours.find(({ actor }) => actor.as === newcomer.actor.as);
    return [alike ?? neighbours.at(-1)!, TOO_MANY_ONLOOKERS];
  }
  if (onlookers.length >= LIMITS.onlookers)
    refuse('too-many', `This room already has ${LIMITS.onlookers} devices without a seat. Ask the GM to hand you one.`);
  return null;
}
