import { Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Select } from '@/components/ui/field';
import { send } from '@/lib/client/connection';
import { useGm, useTableState } from '@/lib/client/store';
import { DeleteMapDialog } from './delete-map-dialog';
import { MapDetailsDialog } from './map-details-dialog';

/** Chooses the map that the Map tab shows. A campaign with one map has no need of it. */
export function MapSwitcher() {
  const maps = useGm((gm) => gm.maps);
  const mapId = useGm((gm) => gm.mapId);
  const partysMap = useTableState(({ view }) => view!.gm!.mapId);
  const [open, setOpen] = useState<'details' | 'delete' | null>(null);
  if (maps.length < 2) return null;
  const map = maps.find(({ id }) => id === mapId)!;
  const close = () => setOpen(null);

  return (
    <section aria-label="Maps" className="flex items-end gap-1 border-b border-line px-5 py-3">
      <Select
        label="Open map"
        className="min-w-0 flex-1"
        value={mapId}
        onChange={({ target }) => send({ type: 'maps.open', map: target.value })}
      >
        {maps.map(({ id, name }) => (
          <option key={id} value={id}>
            {id === partysMap ? `${name} (party here)` : name}
          </option>
        ))}
      </Select>
      <Button look="quiet" className="px-0" aria-label="Name, scale and climate" onClick={() => setOpen('details')}>
        <Pencil />
      </Button>
      {mapId !== partysMap && (
        <Button look="quiet" className="-mr-2 px-0" aria-label="Delete this map" onClick={() => setOpen('delete')}>
          <Trash2 />
        </Button>
      )}
      {open === 'details' && <MapDetailsDialog map={map} onClose={close} />}
      {open === 'delete' && <DeleteMapDialog map={map} onClose={close} />}
    </section>
  );
}
