import { useState } from 'react';
import { useGm, useTable } from '@/lib/client/store';
import type { Hex } from '@/lib/hex/hex';
import { inFrame } from '@/lib/hex/layout';

/** The hex whose card is open. Undo, or a new map, can take it off the map. */
export function useSelectedHex() {
  const [hex, select] = useState<Hex | null>(null);
  const mapId = useGm((gm) => gm.mapId);
  const [chosenOn, setChosenOn] = useState(mapId);
  if (chosenOn !== mapId) {
    setChosenOn(mapId);
    select(null);
  }
  const gone = useTable(({ frame }) => hex !== null && !inFrame(frame, hex));
  return [gone ? null : hex, select] as const;
}
