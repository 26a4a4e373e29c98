import { use, useLayoutEffect, useMemo, type ReactNode } from 'react';
import { OtherMapView, useTableState } from '@/lib/client/store';

/** Whatever is inside reads and changes the map that the GM has open, which need not be the party's. */
export function OnOpenMap({ children }: { children: ReactNode }) {
  const view = useTableState(({ view }) => (view!.gm!.openMap ? view : null));
  const shown = useMemo(() => {
    const open = view?.gm?.openMap;
    return open ? { table: { ...view.table, ...open.table }, gm: { ...view.gm!, ...open.gm } } : null;
  }, [view]);

  useLayoutEffect(() => {
    useTableState.setState({ onMapTab: true });
    return () => useTableState.setState({ onMapTab: false });
  }, []);

  return <OtherMapView value={shown}>{children}</OtherMapView>;
}

export const usePartyIsElsewhere = (): boolean => use(OtherMapView) !== null;
