import { useQuery } from '@tanstack/react-query';
import { api } from '@/lib/client/api';
import { tableUrl } from '@/lib/client/connection';
import { useGm } from '@/lib/client/store';
import type { Hex } from '@/lib/hex/hex';
import type { NotesReply } from '@/lib/protocol/http';

/** The hexes of this map that the GM has written a note on, once that is known. */
export function useNotedHexes(): Hex[] | undefined {
  const mapId = useGm((gm) => gm.mapId);
  return useQuery({ queryKey: ['notes', mapId], queryFn: () => api<NotesReply>(tableUrl('notes')) }).data?.hexes;
}
