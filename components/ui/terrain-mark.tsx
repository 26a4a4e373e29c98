import clsx from 'clsx';
import { TERRAINS, type TerrainId } from '@/lib/terms/terrain';
import { Glyph } from './glyph';

interface Props {
  terrain: TerrainId;
  /** That of a ruleset's own terrain, which is like `terrain`. */
  colour?: string;
  className?: string;
}

export function TerrainMark({ terrain, colour, className }: Props) {
  const { fill, glyph } = TERRAINS[terrain];
  return (
    <span
      className={clsx('hexagon grid shrink-0 place-items-center text-ink [:where(&)]:size-7', className)}
      style={{ background: colour ?? fill }}
    >
      <Glyph name={glyph} className="size-[58%]" />
    </span>
  );
}
