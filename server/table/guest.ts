import type { Campaign } from '@/lib/campaign/records';
import type { Refusal } from '@/lib/protocol/refusals';
import type { View } from '@/lib/protocol/views';
import type { Actor, Join } from '@/lib/protocol/wire';
import { admit } from '@/lib/rules/admission';

/** How someone came to a table. */
export interface Pass {
  actor: Actor;
  join: Join;
  /** They are signed in as the campaign's owner, who may be any audience. */
  isOwner: boolean;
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
