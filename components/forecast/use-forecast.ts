import { useQuery } from '@tanstack/react-query';
import { isPresent } from '@/components/ui/roster';
import { replyTo } from '@/lib/client/api';
import { useTableState } from '@/lib/client/store';
import { tableApi } from '@/lib/client/table-api';
import type { Hex } from '@/lib/hex/hex';
import type { View } from '@/lib/protocol/views';
import type { WhatIf } from '@/lib/travel/what-if';

/** What a forecast depends on. A roll or a phone coming and going changes none of it. */
function situationOf({ table, gm, mine }: View): unknown[] {
  const { day, party, rules, supplies, animals, roster, chart, places } = table;
  return [
    [day, party, rules, supplies, animals, table.parties?.trips],
    Object.values(roster).map((entry) => [entry.role, entry.mount, entry.exhaustion, isPresent(entry)]),
    Object.values(gm?.travellers ?? mine ?? {}).map(({ sheet, armourStowed }) => [sheet, armourStowed]),
    gm ? [gm.settings, gm.party, gm.keyStamp, gm.entrances, gm.chunks] : [chart, places],
  ];
}

export const useSituation = (): string => useTableState(({ view }) => JSON.stringify(situationOf(view!)));

/** Asked again whenever the party changes. The last answer stays until the next comes, if it is for the same map. */
export function useForecast(destination: Hex | null, map: string | null, whatIf: WhatIf) {
  const situation = useSituation();
  return useQuery({
    queryKey: ['forecast', map, destination, whatIf, situation],
    queryFn: ({ signal }) =>
      replyTo(
        tableApi(signal).forecast.routes.$post({ json: { destination: destination!, map: map ?? undefined, whatIf } }),
      ),
    enabled: destination !== null,
    placeholderData: (last, asked) => (asked?.queryKey[1] === map ? last : undefined),
    staleTime: Infinity,
    gcTime: 0,
  });
}
