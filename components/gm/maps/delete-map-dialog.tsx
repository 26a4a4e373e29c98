import { useState } from 'react';
import { ConfirmCommand } from '@/components/ui/confirm-command';
import { useGm, useTable } from '@/lib/client/store';
import type { MapSummary } from '@/lib/protocol/maps';
import { counted, listed } from '@/lib/text/figures';
import { strandedTables } from '../editor/stranded-tables';

/** Says what goes with the open map. */
export function DeleteMapDialog({ map: opened, onClose }: { map: MapSummary; onClose: () => void }) {
  // Another window may open a different map while this one asks.
  const [map] = useState(opened);
  const gm = useGm((gm) => gm);
  const pins = useTable((table) => Object.keys(table.pins).length);
  const hasImage = useTable((table) => table.backdrop !== null);
  const counts = {
    region: Object.keys(gm.regions).length,
    pin: pins,
  };
  if (opened.id !== map.id) return null;
  const going = [
    ...(hasImage ? ['its image'] : []),
    ...(gm.keyStamp ? ['its hex key'] : []),
    ...Object.entries(counts).flatMap(([kind, count]) => (count > 0 ? counted(count, kind) : [])),
    'any movers',
    'every entrance that leads to it or from it',
  ];

  return (
    <ConfirmCommand
      title={`Delete ${map.name}?`}
      action="Delete it"
      command={{ type: 'maps.remove', map: map.id }}
      onClose={onClose}
    >
      <p>
        With the map go {listed(going)}. {strandedTables(gm, () => true)}
      </p>
      <p className="text-muted">Undo brings everything back.</p>
    </ConfirmCommand>
  );
}
