import { useQuery } from '@tanstack/react-query';
import { useParties, useShownParty } from '@/components/ui/parties';
import { replyTo } from '@/lib/client/api';
import { useTableState } from '@/lib/client/store';
import { tableApi } from '@/lib/client/table-api';

/** Every party that has kept a journal, newest first, and which of them is the reader's own. */
export function useVolumes() {
  const campaign = useTableState((state) => state.campaign);
  const parties = useParties().map(({ id, name }) => [id, name]);
  return useQuery({
    queryKey: ['volumes', campaign, useShownParty(), parties],
    queryFn: ({ signal }) => replyTo(tableApi(signal).volumes.$get()),
  }).data;
}
