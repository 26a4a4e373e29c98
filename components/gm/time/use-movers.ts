import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import type { Marker } from '@/components/map/scene';
import { replyTo } from '@/lib/client/api';
import { useGm, useTable } from '@/lib/client/store';
import { tableApi } from '@/lib/client/table-api';
import { hexOn } from '@/lib/terms/movers';
import type { Mover } from '@/lib/travel/records/time';

const NONE: Record<string, Mover> = {};

/** The view holds only their stamp, so they are fetched, and again whenever that changes. */
export function useMovers(): Record<string, Mover> {
  const stamp = useGm((gm) => gm.moversStamp);
  const { data } = useQuery({
    queryKey: ['movers', stamp],
    queryFn: () => replyTo(tableApi().movers.$get()),
    enabled: stamp !== '',
    placeholderData: (last) => last,
    gcTime: 0,
  });
  return (stamp && data?.movers) || NONE;
}

/** Where the movers are now, or will be at dawn so many days ahead. */
export function useMoverMarkers(daysAhead: number): Marker[] {
  const movers = useMovers();
  const hexMiles = useTable((table) => table.rules.hexMiles);
  const today = useTable((table) => table.day.number);
  const hours = useTable((table) => (movers === NONE || daysAhead > 0 ? 0 : table.day.hours));
  return useMemo(
    () =>
      Object.values(movers).flatMap((mover): Marker[] => {
        const hex = hexOn(mover, hexMiles, today + daysAhead, hours);
        return hex === null ? [] : [{ hex, glyph: mover.glyph, name: mover.name, look: 'secret' }];
      }),
    [movers, hexMiles, today, daysAhead, hours],
  );
}
