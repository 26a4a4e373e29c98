import type { Campaign } from '@/lib/campaign/campaign';
import type { Signature } from '@/lib/campaign/records/party-record';
import { refuse } from '@/lib/input/refusals';
import type { Actor } from './actor';
import { travellersOf } from './admission';

export const THE_GMS: Signature = { traveller: null, by: null };

/** A traveller's words belong to whoever holds their seat. */
export const isSignedBy = ({ seats }: Campaign, { as, login }: Actor, { traveller }: Signature): boolean =>
  traveller === null ? as === 'gm' : as === 'player' && seats[traveller]?.holder === login;

/** A phone signs as one of its own travellers, or else as its first. */
export function signatureOf(campaign: Campaign, { as, login }: Actor, traveller?: string): Signature {
  if (as === 'gm') return THE_GMS;
  const signer = travellersOf(campaign, login).find(({ id }) => id === (traveller ?? id));
  if (!signer) refuse('forbidden', 'That is not your character.');
  return { traveller: signer.id, by: signer.sheet.name };
}
