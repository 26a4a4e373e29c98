import { Glyph } from '@/components/ui/glyph';
import { TERRAINS, type TerrainId } from '@/lib/rules/tables/terrain';

export function TerrainMark({ terrain }: { terrain: TerrainId }) {
  const { fill, glyph } = TERRAINS[terrain];
  return (
    <span className="hexagon grid size-7 shrink-0 place-items-center text-ink" style={{ background: fill }}>
      <Glyph name={glyph} className="size-4" />
    </span>
  );
}
