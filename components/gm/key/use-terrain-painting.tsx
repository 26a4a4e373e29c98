import { useMemo, useState } from 'react';
import { TerrainMatches } from '@/components/import/terrain-matches';
import { Tick } from '@/components/ui/field';
import { useGm, useTable } from '@/lib/client/store';
import type { Hex } from '@/lib/hex/hex';
import type { FirstNumber } from '@/lib/hex/numbers';
import type { KeyReading } from '@/lib/import/key/key-reading';
import { terrainsOn } from '@/lib/import/key/to-map';
import type { TerrainId } from '@/lib/terms/terrain';

/** A map that is an image has no terrain of its own, so a key's terrains are offered as `paint` for it. */
export function useTerrainPainting(reading: KeyReading, first: FirstNumber) {
  const frame = useTable((table) => table.frame);
  const isImage = useTable((table) => table.backdrop !== null);
  const written = useGm((gm) => gm.keyWritten);
  // Importing again must not undo the GM's own painting unasked.
  const [wanted, setWanted] = useState(!written);
  const [chosen, setChosen] = useState<Record<string, TerrainId | null>>({});
  const terrains = useMemo(() => (isImage ? terrainsOn(frame, reading, first) : []), [isImage, frame, reading, first]);
  const matches = terrains.map(({ name, suggested }) => (Object.hasOwn(chosen, name) ? chosen[name]! : suggested));

  const paint: Partial<Record<TerrainId, Hex[]>> = {};
  for (const [n, terrain] of matches.entries())
    if (wanted && terrain) paint[terrain] = [...(paint[terrain] ?? []), ...terrains[n]!.hexes];
  const fields = terrains.length > 0 && (
    <>
      <Tick
        label="Give each hex its terrain from this file"
        hint="The image stays. Terrain sets the party’s speed, and what it meets."
        checked={wanted}
        onChange={({ target }) => setWanted(target.checked)}
      />
      {wanted && (
        <TerrainMatches
          terrains={terrains}
          matches={matches}
          onChange={(all) => setChosen(Object.fromEntries(terrains.map(({ name }, n) => [name, all[n]!])))}
        />
      )}
    </>
  );
  return { isImage, paint, fields };
}
