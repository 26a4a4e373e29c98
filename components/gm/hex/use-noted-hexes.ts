import { useQuery } from '@tanstack/react-query';
import { replyTo } from '@/lib/client/api';
import { useGm } from '@/lib/client/store';
import { tableApi } from '@/lib/client/table-api';
import type { Hex } from '@/lib/hex/hex';

/** The hexes of this map that the GM has written a note on, once that is known. */
export function useNotedHexes(): Hex[] | undefined {
  const mapId = useGm((gm) => gm.mapId);
  return useQuery({ queryKey: ['notes', mapId], queryFn: () => replyTo(tableApi().notes.$get()) }).data?.hexes;
}
