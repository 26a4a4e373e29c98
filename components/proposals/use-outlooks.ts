import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useSituation } from '@/components/forecast/use-forecast';
import { replyTo } from '@/lib/client/api';
import { useTableState } from '@/lib/client/store';
import { tableApi } from '@/lib/client/table-api';
import type { ProposalView } from '@/lib/protocol/views';

/** The forecast of each proposal, and of the plan as it stands. A vote changes none of them. */
export function useOutlooks(proposals: readonly ProposalView[]) {
  const online = useTableState((state) => state.connection === 'online');
  return useQuery({
    queryKey: ['outlooks', proposals.map(({ id }) => id), useSituation()],
    queryFn: ({ signal }) => replyTo(tableApi(signal).forecast.proposals.$get()),
    enabled: online,
    placeholderData: keepPreviousData,
    // Nobody is at the shared screen to ask again.
    refetchInterval: ({ state }) => state.status === 'error' && 10_000,
    staleTime: Infinity,
    gcTime: 0,
  });
}
