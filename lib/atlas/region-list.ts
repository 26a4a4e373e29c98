import { hexesOf, type Frame } from '@/lib/hex/layout';
import { read, type Chunks } from './chunks';
import type { Region } from './records';

/** By number: each region's name, and whether any hex is painted as its own. */
export type RegionList = Record<number, { name: string; painted: boolean }>;

export function regionList(frame: Frame, chunks: Chunks, regions: Readonly<Record<number, Region>>): RegionList {
  const painted = new Set(hexesOf(frame).map((hex) => read(chunks, 'region', hex)));
  return Object.fromEntries(
    Object.entries(regions).map(([number, { name }]) => [number, { name, painted: painted.has(Number(number)) }]),
  );
}
