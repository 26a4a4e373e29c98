import type { Campaign } from '@/lib/campaign/campaign';
import type { Actor, Join } from '@/lib/commands/actor';
import { admit, isInvited, isSeated } from '@/lib/commands/admission';
import type { Refusal } from '@/lib/input/refusals';
import type { View } from '@/lib/protocol/views';

/** How someone came to a table. */
export interface Pass {
  actor: Actor;
  join: Join;
  /** They are signed in as the campaign's owner, who may be any audience. */
  isOwner: boolean;
  /** Their network address, as limits count it. */
  address: string;
  /** No other device has that address. */
  isOneDevice?: boolean;
}

/** A connected device. */
export interface Guest extends Pass {
  show(view: View): void;
  /** `edits` is a list of `Edit`s, already serialised. */
  patch(edits: string): void;
  /** Ends the connection. */
  dismiss(refusal: Refusal): void;
}

/** Throws unless the pass is good for the campaign as it now stands. */
export function checkPass(campaign: Campaign, { actor, join, isOwner }: Pass): void {
  if (!isOwner) admit(campaign, actor.login, join);
}

/** Anyone with the room's code can make any number of onlookers, so they must never use up what the others need. */
export function standingOf(campaign: Campaign, { actor, join, isOwner }: Pass): 'owner' | 'seated' | 'onlooker' {
  if (isOwner) return 'owner';
  return isInvited(campaign, join) || isSeated(campaign, actor.login) ? 'seated' : 'onlooker';
}

/** Those who share a limit: everyone of one standing at one address. A whole table may be behind one router. */
export const crowdOf = (campaign: Campaign, pass: Pass): string => `${standingOf(campaign, pass)} ${pass.address}`;
