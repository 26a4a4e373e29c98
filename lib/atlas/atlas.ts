import type { Hex } from '@/lib/hex/hex';
import type { Frame } from '@/lib/hex/layout';
import type { Chunks } from './chunks';

/** A named stretch of country. One with no hexes painted as its own is just a label. */
export interface Region {
  name: string;
  /** Where its name is written. Players see the name once they know this hex. */
  hex: Hex;
  /** Degrees clockwise. */
  angle: number;
}

/** A settlement refills water and sells supplies; a feature is any other named spot. */
export interface Landmark {
  hex: Hex;
  kind: 'settlement' | 'feature';
  name: string;
  glyph: string;
  /** Off the party's map until it is found. */
  hidden?: boolean;
}

/** A whole map, as the generator or a file gives it. */
export interface Atlas {
  frame: Frame;
  chunks: Chunks;
  /** By number, from 1. */
  regions: Record<number, Region>;
  landmarks: Landmark[];
  /** A land hex for the party to start in. */
  start: Hex;
}
