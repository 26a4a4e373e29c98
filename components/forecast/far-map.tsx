import { useQuery } from '@tanstack/react-query';
import { useMemo, type ReactNode } from 'react';
import type { Scene } from '@/components/map/scene';
import { useBackdrop } from '@/components/map/use-backdrop';
import { usePartyScene } from '@/components/screen/use-party-scene';
import { Fetched } from '@/components/ui/fetched';
import { replyTo } from '@/lib/client/api';
import { OtherMapView, useTable, useTableState } from '@/lib/client/store';
import { tableApi } from '@/lib/client/table-api';
import type { LegForecast } from '@/lib/protocol/forecast';
import { ENTRANCE_GLYPH } from '@/lib/terms/maps';

interface Props {
  id: string;
  /** The part of the trip that crosses it, once there is a forecast. */
  leg: LegForecast | undefined;
  children: (scene: Scene) => ReactNode;
}

function Drawn({ id, leg, children }: Props) {
  const gm = useTableState(({ as }) => as === 'gm');
  const known = usePartyScene(id);
  const whole = useBackdrop('whole');
  const start = leg?.start;
  const scene = useMemo(
    (): Scene => ({
      ...known,
      ...(gm && { fog: 'veil', backdrop: whole }),
      // A route is drawn from the token, which here stands for the way in.
      party: start === undefined ? null : { hex: start, from: null, progress: 1, glyph: ENTRANCE_GLYPH },
    }),
    [known, gm, whole, start],
  );
  return children(scene);
}

/** A map that the party is not on: all of it for the GM, and what is known of it for a player. */
export function FarMap(props: Props) {
  const gm = useTableState(({ as }) => as === 'gm');
  const table = useTable((table) => table);
  const query = useQuery({
    queryKey: ['far map', props.id],
    queryFn: ({ signal }) => replyTo(tableApi(signal, props.id)[gm ? 'whole-map' : 'known-map'].$get()),
    gcTime: 0,
  });
  return (
    <Fetched query={query}>
      {(map) => (
        <OtherMapView value={{ table: { ...table, ...map } }}>
          <Drawn {...props} />
        </OtherMapView>
      )}
    </Fetched>
  );
}
