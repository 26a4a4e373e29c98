import { useMemo } from 'react';
import { read } from '@/lib/atlas/chunks';
import { useGm, useTable } from '@/lib/client/store';
import { hexesOf } from '@/lib/hex/layout';

/** The regions' names by number. One with no hexes painted is only a label, where no table would ever be rolled. */
export function usePaintedRegions(): ReadonlyMap<number, string> {
  const regions = useGm((gm) => gm.regions);
  const chunks = useGm((gm) => gm.chunks);
  const frame = useTable((table) => table.frame);
  return useMemo(() => {
    const painted = new Set(hexesOf(frame).map((hex) => read(chunks, 'region', hex)));
    return new Map(
      [...painted].flatMap((number) => (regions[number] ? [[number, regions[number].name] as const] : [])),
    );
  }, [regions, frame, chunks]);
}
