import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { replyTo } from '@/lib/client/api';
import { useTable, useTableState } from '@/lib/client/store';
import { tableApi } from '@/lib/client/table-api';

/** Finished days, newest first and a page at a time. They are the reader's own party's, unless another is named. */
export function useJournal(search = '', party?: string) {
  const campaign = useTableState((state) => state.campaign);
  const as = useTableState((state) => state.as);
  // The past changes only when a day ends, is undone or is restored, and each of those changes yesterday.
  const yesterday = useTable((table) => table.yesterday);
  const shown = useTable((table) => table.parties?.shown);
  // A search also looks through today.
  const today = useTableState(({ view }) => (search ? (view!.gm?.log ?? view!.table.log) : null));
  const written = useTable((table) => table.stamps.writings);

  return useInfiniteQuery({
    queryKey: ['journal', campaign, as, yesterday, today, written, search, party, shown],
    queryFn: ({ pageParam, signal }) => {
      const query = { search, party, before: pageParam?.toString() };
      return replyTo(tableApi(signal).journal.$get({ query }));
    },
    initialPageParam: null as number | null,
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages.flatMap((page) => page.days),
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
}
