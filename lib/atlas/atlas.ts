import type { Hex } from '@/lib/hex/hex';
import type { Frame } from '@/lib/hex/layout';
import type { Chunks } from './chunks';
import type { Region } from './records';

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
