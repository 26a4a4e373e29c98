import { useEffect, useMemo } from 'react';
import { create } from 'zustand';
import type { Marker } from '@/components/map/scene';
import { replyTo } from '@/lib/client/api';
import { useTable, useTableState } from '@/lib/client/store';
import { tableApi } from '@/lib/client/table-api';
import type { Jottings } from '@/lib/protocol/party-record';

const NONE: Jottings = { leads: [], names: [] };
const RETRY_MS = 3_000;

/** One copy serves every map and list on the page. The shared screen has no React Query to keep it in. */
const useFetched = create<{ wanted: string; campaign: string | null; jottings: Jottings }>(() => ({
  wanted: '',
  campaign: null,
  jottings: NONE,
}));

async function fetchJottings(campaign: string | null, wanted: string): Promise<void> {
  const isWanted = () => useFetched.getState().wanted === wanted && useTableState.getState().campaign === campaign;
  while (isWanted()) {
    const jottings = await replyTo(tableApi().jottings.$get()).catch(() => null);
    if (jottings) return void (isWanted() && useFetched.setState({ campaign, jottings }));
    await new Promise((wake) => setTimeout(wake, RETRY_MS));
  }
}

/** The party's leads and its names for places. */
export function useJottings(): Jottings {
  const stamp = useTable((table) => table.stamps.jottings);
  const campaign = useTableState((state) => state.campaign);
  useEffect(() => {
    const wanted = `${campaign} ${stamp}`;
    if (useFetched.getState().wanted === wanted) return;
    useFetched.setState({ wanted, ...(!stamp && { jottings: NONE }) });
    if (stamp) void fetchJottings(campaign, wanted);
  }, [campaign, stamp]);
  return useFetched((fetched) => (fetched.campaign === campaign ? fetched.jottings : NONE));
}

export function useJottingMarkers(): Marker[] {
  const { leads, names } = useJottings();
  return useMemo(
    () => [
      ...names.map(({ hex, name }): Marker => ({ hex, name, glyph: 'wooden-sign', look: 'place' })),
      ...leads.flatMap(({ hex, text, done }): Marker[] =>
        hex === null || done ? [] : [{ hex, name: text, glyph: 'conversation', look: 'pin' }],
      ),
    ],
    [leads, names],
  );
}
