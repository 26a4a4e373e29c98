import { useQuery } from '@tanstack/react-query';
import { replyTo } from '@/lib/client/api';
import { useGm, useTable } from '@/lib/client/store';
import { tableApi } from '@/lib/client/table-api';
import type { Hex } from '@/lib/hex/hex';
import { numberOf } from '@/lib/hex/numbers';

// The view holds only the key's stamp, so what is shown of the key is fetched, and again whenever the stamp changes.

export function useKeyMarks() {
  const stamp = useGm((gm) => gm.keyStamp);
  const { data } = useQuery({
    queryKey: ['key marks', stamp],
    queryFn: () => replyTo(tableApi().key.marks.$get()),
    enabled: stamp !== '',
    placeholderData: (last) => last,
    gcTime: 0,
  });
  return stamp ? data : undefined;
}

/** A hex's entries, or with null, those that the day has stopped for. */
export function useEntries(hex: Hex | null) {
  const stamp = useGm((gm) => gm.keyStamp);
  const { data } = useQuery({
    queryKey: ['key entries', hex, stamp],
    queryFn: () => replyTo(tableApi().key.entries.$get({ query: hex === null ? {} : { hex: String(hex) } })),
    enabled: stamp !== '',
    placeholderData: (last, lastQuery) => (lastQuery?.queryKey[1] === hex ? last : undefined),
    gcTime: 0,
  });
  return (stamp && data?.entries) || [];
}

export const searchKey = (search: string) => replyTo(tableApi().key.search.$get({ query: { search } }));

export function useHexNumber(hex: Hex): string {
  const frame = useTable((table) => table.frame);
  const first = useGm((gm) => gm.firstNumber);
  return numberOf(frame, first, hex);
}
