import clsx from 'clsx';
import { TERRAINS, type TerrainId } from '@/lib/terms/terrain';
import { Glyph } from './glyph';

export function TerrainMark({ terrain, className }: { terrain: TerrainId; className?: string }) {
  const { fill, glyph } = TERRAINS[terrain];
  return (
    <span
      className={clsx('hexagon grid shrink-0 place-items-center text-ink [:where(&)]:size-7', className)}
      style={{ background: fill }}
    >
      <Glyph name={glyph} className="size-[58%]" />
    </span>
  );
}
