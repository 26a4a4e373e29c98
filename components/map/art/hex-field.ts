import { neighbours, qOf, rOf, type Hex } from '@/lib/hex/hex';
import type { Layout } from '@/lib/hex/layout';
import { PITCH, RADIUS } from '../geometry';

/** A number for each hex round a tile, packed so that it can be looked up for every pixel. */
export class HexField {
  readonly values: Float32Array;
  readonly least: number = Infinity;
  readonly most: number = -Infinity;
  /** How far apart in `values` are hexes that differ by 1 in q. Those that differ by 1 in r are adjacent. */
  readonly stride: number;
  /** Axial coordinates within the field, as left by `locate`. */
  q = 0;
  r = 0;
  private readonly first = { q: Infinity, r: Infinity };
  private readonly pointy: boolean;

  constructor(layout: Layout, hexes: readonly Hex[], valueOf: (hex: Hex) => number) {
    this.pointy = layout.orientation === 'pointy';
    const { first } = this;
    const last = { q: -Infinity, r: -Infinity };
    for (const hex of hexes) {
      [first.q, first.r] = [Math.min(first.q, qOf(hex)), Math.min(first.r, rOf(hex))];
      [last.q, last.r] = [Math.max(last.q, qOf(hex)), Math.max(last.r, rOf(hex))];
    }
    this.stride = last.r - first.r + 1;
    this.values = new Float32Array((last.q - first.q + 1) * this.stride);
    for (const hex of hexes) {
      const value = valueOf(hex);
      this.values[(qOf(hex) - first.q) * this.stride + rOf(hex) - first.r] = value;
      [this.least, this.most] = [Math.min(this.least, value), Math.max(this.most, value)];
    }
  }

  locate(x: number, y: number): void {
    const across = (this.pointy ? y : x) / (RADIUS * 1.5);
    const along = (this.pointy ? x : y) / PITCH - across / 2;
    this.q = (this.pointy ? along : across) - this.first.q;
    this.r = (this.pointy ? across : along) - this.first.r;
  }

  /** The value at a point, blended from the three hex centres round it. */
  blend(x: number, y: number): number {
    this.locate(x, y);
    const { values, stride } = this;
    const q = Math.floor(this.q);
    const r = Math.floor(this.r);
    const u = this.q - q;
    const v = this.r - r;
    const at = q * stride + r;
    return u + v < 1
      ? values[at]! * (1 - u - v) + values[at + stride]! * u + values[at + 1]! * v
      : values[at + stride + 1]! * (u + v - 1) + values[at + stride]! * (1 - v) + values[at + 1]! * (1 - u);
  }
}

/**
 * A hex's own value or, if it has none, the mean of the nearest that do, up to two steps away. Known country thus
 * runs on unchanged under the cloud, and no coast appears where the party's knowledge ends.
 */
export function spread(valueOf: (hex: Hex) => number | null, hex: Hex, steps = 2): number | null {
  const own = valueOf(hex);
  if (own !== null) return own;
  for (let step = 0; step < steps; step++) {
    const near = neighbours(hex).flatMap((other) => spread(valueOf, other, step) ?? []);
    if (near.length > 0) return near.reduce((sum, value) => sum + value) / near.length;
  }
  return null;
}
