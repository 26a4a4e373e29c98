import { KNOWLEDGE } from '@/lib/atlas/chunks';
import type { Stroke } from '@/lib/atlas/strokes';
import { within, type Hex } from '@/lib/hex/hex';
import { inFrame, type Frame } from '@/lib/hex/layout';
import type { TerrainId } from '@/lib/terms/terrain';

export type Tool = 'places' | 'terrain' | 'draw' | 'regions' | 'fog' | 'party';

export const DETAILS = {
  road: { name: 'Road', glyph: 'path-distance' },
  highway: { name: 'Highway', glyph: 'stone-path' },
  river: { name: 'River', glyph: 'river' },
  lake: { name: 'Lake', glyph: 'oasis' },
  trail: { name: 'Blazed trail', glyph: 'footsteps' },
  giant: { name: 'Giant terrain', glyph: 'giant' },
};

export const FOG_MARKS = {
  reveal: { name: 'Reveal', glyph: 'semi-closed-eye', layer: 'known', value: KNOWLEDGE.seen },
  hide: { name: 'Hide', glyph: 'fog', layer: 'known', value: KNOWLEDGE.unknown },
  explored: { name: 'Explored', glyph: 'spyglass', layer: 'known', value: KNOWLEDGE.explored },
  travelled: { name: 'Only travelled', glyph: 'footsteps', layer: 'known', value: KNOWLEDGE.travelled },
  mapped: { name: 'Mapped', glyph: 'quill-ink', layer: 'mapped', value: 1 },
  unmapped: { name: 'Not mapped', glyph: 'scroll-unfurled', layer: 'mapped', value: 0 },
} as const;

/** The tool in hand, and what each tool was last set to. */
export interface Brush {
  tool: Tool;
  /** Rings round the hex under the pointer. */
  radius: number;
  terrain: TerrainId;
  /** The ruleset's own terrain that is in hand, which is like `terrain`. */
  own?: string;
  fills: boolean;
  detail: keyof typeof DETAILS;
  erases: boolean;
  region: number | null;
  /** A name that the next pick writes on the map: a new one, or that of `region`. */
  naming: { name: string; angle: number } | null;
  fog: keyof typeof FOG_MARKS;
}

export const FIRST_BRUSH: Brush = {
  tool: 'places',
  radius: 0,
  terrain: 'medium-forest',
  fills: false,
  detail: 'road',
  erases: false,
  region: null,
  naming: null,
  fog: 'reveal',
};

export interface BrushProps {
  brush: Brush;
  change: (changes: Partial<Brush>) => void;
}

/** Whether a drag paints. With any other brush a drag pans, and a tap picks. */
export const drags = ({ tool, fills, region, naming }: Brush): boolean =>
  tool === 'draw' ||
  tool === 'fog' ||
  (tool === 'terrain' && !fills) ||
  (tool === 'regions' && region !== null && !naming);

export const radiusOf = (brush: Brush): number =>
  drags(brush) && (brush.tool !== 'draw' || brush.detail === 'giant') ? brush.radius : 0;

/** The one command that a drag through these hexes makes; null if it makes none. */
export function strokeOf(brush: Brush, frame: Frame, path: Hex[]): Stroke | null {
  const { tool, terrain, detail, erases, region } = brush;
  const hexes = [...new Set(path.flatMap((hex) => within(hex, radiusOf(brush))))].filter((hex) => inFrame(frame, hex));
  if (tool === 'terrain') return { type: 'map.paint', hexes, terrain };
  if (tool === 'regions') return { type: 'map.mark', hexes, layer: 'region', value: erases ? 0 : (region ?? 0) };
  if (tool === 'fog') {
    const { layer, value } = FOG_MARKS[brush.fog];
    return { type: 'map.mark', hexes, layer, value };
  }
  if (detail === 'lake' || detail === 'trail' || detail === 'giant') {
    return { type: 'map.mark', hexes, layer: detail, value: erases ? 0 : 1 };
  }
  return erases || path.length > 1 ? { type: 'map.link', hexes: path, link: detail, erase: erases } : null;
}
