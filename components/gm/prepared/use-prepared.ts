import { useQuery } from '@tanstack/react-query';
import { replyTo } from '@/lib/client/api';
import { useGm } from '@/lib/client/store';
import { tableApi } from '@/lib/client/table-api';

// The view holds only names and stamps, so the rest is fetched, and again whenever its stamp changes.

export function usePrepared() {
  const stamp = useGm((gm) => gm.prepared.stamp + gm.settings.edition);
  return useQuery({
    queryKey: ['prepared', stamp],
    queryFn: () => replyTo(tableApi().prepared.$get()),
    placeholderData: (last) => last,
    gcTime: 0,
  });
}

/** While the GM has none, nothing is fetched. */
export function useOwnCreatures() {
  const stamp = useGm((gm) => gm.creatures.stamp);
  return useQuery({
    queryKey: ['own creatures', stamp],
    queryFn: async () => (stamp ? (await replyTo(tableApi().creatures.$get())).creatures : {}),
    placeholderData: (last) => last,
    gcTime: 0,
  });
}

/** Pairs of an id and a name, in the order of the alphabet. */
export const inOrder = (names: Record<string, string>): [id: string, name: string][] =>
  Object.entries(names).sort(([, a], [, b]) => a.localeCompare(b, 'en', { numeric: true }));
