import { createContext, use } from 'react';
import { create } from 'zustand';
import type { Audience } from '@/lib/commands/actor';
import type { Refusal } from '@/lib/input/refusals';
import type { GmView } from '@/lib/protocol/gm-view';
import type { TravellerView } from '@/lib/protocol/traveller-view';
import type { TableView, View } from '@/lib/protocol/views';

export interface TableState {
  /** `refused` is final, and `refusal` says why. While `offline` the last view stays, and taps wait to be sent. */
  connection: 'connecting' | 'online' | 'offline' | 'refused';
  refusal: Refusal | null;
  as: Audience;
  campaign: string | null;
  /** Where phones reach this server, such as "http://192.168.1.20:3000". Links and QR codes start with it. */
  address: string;
  view: View | null;
  /** The GM is on the Map tab, so map work is for the map that is open there. */
  onMapTab: boolean;
  /** Commands sent and not yet answered. */
  pending: number;
  /** Another device has just moved the day on, so a GM's tap now was meant for what the screen showed before. */
  overtaken: boolean;
  /** Why the last command was refused, until it is dismissed. */
  notice: string | null;
}

export const DISCONNECTED: TableState = {
  connection: 'connecting',
  refusal: null,
  as: 'screen',
  campaign: null,
  address: '',
  view: null,
  onMapTab: false,
  pending: 0,
  overtaken: false,
  notice: null,
};

/** A page sits at one table. Whatever a patch leaves alone keeps its identity, so selectors re-render little. */
export const useTableState = create<TableState>(() => DISCONNECTED);

/** The id of the map that map work is for, if that is not the party's. */
export function otherMap(): string | undefined {
  const { onMapTab, view } = useTableState.getState();
  return onMapTab ? view?.gm?.openMap?.gm.mapId : undefined;
}

/** The view with another map in place of the party's, for the part of a page that shows that map. */
export const OtherMapView = createContext<View | null>(null);

// These three are for components that are rendered only once there is a view. A selector must return part of the view
// or a plain value, not a new object.

export function useTable<Slice>(select: (table: TableView) => Slice): Slice {
  const other = use(OtherMapView);
  return useTableState((state) => select((other ?? state.view!).table));
}

export function useGm<Slice>(select: (gm: GmView) => Slice): Slice {
  const other = use(OtherMapView);
  return useTableState((state) => select((other ?? state.view!).gm!));
}

export const useMine = <Slice>(select: (mine: Record<string, TravellerView>) => Slice): Slice =>
  useTableState((state) => select(state.view!.mine!));
