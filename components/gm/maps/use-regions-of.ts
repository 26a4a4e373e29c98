import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { regionList, type RegionList } from '@/lib/atlas/region-list';
import { replyTo } from '@/lib/client/api';
import { useGm, useTable } from '@/lib/client/store';
import { tableApi } from '@/lib/client/table-api';

/** The regions of any map. Those of the party's are in the view, and another's are fetched. */
export function useRegionsOf(map: string): RegionList {
  const isPartys = useGm((gm) => gm.mapId === map);
  const regions = useGm((gm) => gm.regions);
  const chunks = useGm((gm) => gm.chunks);
  const frame = useTable((table) => table.frame);
  const turn = useGm((gm) => gm.turn);
  const { data } = useQuery({
    queryKey: ['regions', map, turn],
    queryFn: ({ signal }) => replyTo(tableApi(signal, map).regions.$get()),
    enabled: !isPartys,
    gcTime: 0,
  });
  const partys = useMemo(() => regionList(frame, chunks, regions), [frame, chunks, regions]);
  return isPartys ? partys : (data ?? {});
}
