import { useQuery } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { MapCanvas } from '@/components/map/map-canvas';
import type { Scene } from '@/components/map/scene';
import { usePartyScene } from '@/components/screen/use-party-scene';
import { Fetched } from '@/components/ui/fetched';
import { useBack } from '@/components/ui/use-back';
import { replyTo } from '@/lib/client/api';
import { OtherMapView, useTable } from '@/lib/client/store';
import { tableApi } from '@/lib/client/table-api';
import type { Hex } from '@/lib/hex/hex';
import type { MapName } from '@/lib/protocol/maps';
import { KnownHex } from './known-hex';

function Sheet({ id, name }: MapName) {
  const known = usePartyScene(id);
  const hexMiles = useTable((table) => table.rules.hexMiles);
  const [selected, setSelected] = useState<Hex | null>(null);
  const scene = useMemo((): Scene => ({ ...known, selected }), [known, selected]);
  const close = () => setSelected(null);
  useBack(selected !== null, close);
  return (
    <>
      <MapCanvas
        scene={scene}
        label={name}
        className="absolute inset-0"
        controls
        hexMiles={hexMiles}
        inset={{ bottom: 56 }}
        onPick={setSelected}
      />
      {selected === null ? (
        <p className="absolute inset-x-2 bottom-2 flex min-h-11 items-center rounded-xl bg-panel/95 px-3 text-[15px] text-muted">
          The party is on another map now.
        </p>
      ) : (
        <KnownHex key={selected} scene={known} hex={selected} on={id} onClose={close} />
      )}
    </>
  );
}

/** A map that the party has left, to be read and not written on. */
export function EarlierMap({ id, name }: MapName) {
  const table = useTable((table) => table);
  const query = useQuery({
    queryKey: ['known map', id],
    queryFn: ({ signal }) => replyTo(tableApi(signal, id)['known-map'].$get()),
    gcTime: 0,
  });
  return (
    <div className="absolute inset-0 grid place-items-center">
      <Fetched query={query}>
        {(known) => (
          <OtherMapView value={{ table: { ...table, ...known } }}>
            <Sheet id={id} name={name} />
          </OtherMapView>
        )}
      </Fetched>
    </div>
  );
}
