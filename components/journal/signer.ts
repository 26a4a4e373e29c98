import { createContext, use } from 'react';
import type { Signature } from '@/lib/campaign/records/party-record';
import { useTableState } from '@/lib/client/store';

/** The traveller whom a phone is showing, who signs what is written on it. The GM has none. */
export const Signer = createContext<string | undefined>(undefined);
export const useSigner = () => use(Signer);

/** Whether this device wrote something, and whether it may remove it. */
export function useRights({ traveller }: Pick<Signature, 'traveller'>) {
  const isGm = useTableState(({ as }) => as === 'gm');
  const own = useTableState(({ view }) => (traveller === null ? isGm : traveller in (view!.mine ?? {})));
  return { own, removable: own || isGm };
}
