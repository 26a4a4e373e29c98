import { totalmem } from 'node:os';
import type { Metadata } from 'sharp';
import { refuse } from '@/lib/input/refusals';

/** Bytes: room for the part of an image that is being worked on. */
const WORKING = 40e6;

/** Most files are read a few rows at a time. These kinds are decoded whole, at so many bytes to a pixel. */
function decodedWhole({ format, isProgressive, channels, depth, chromaSubsampling }: Metadata) {
  if (format === 'webp') return { kind: 'a WebP', bytes: 8 };
  if (!isProgressive) return null;
  if (format === 'png') return { kind: 'an interlaced PNG', bytes: channels * (depth === 'ushort' ? 2 : 1) };
  return { kind: 'a progressive JPEG', bytes: chromaSubsampling === '4:2:0' ? 3 : 2 * channels };
}

const spareMemory = () => Math.min(process.constrainedMemory() || Infinity, totalmem()) - process.memoryUsage.rss();

/** Running out of memory would stop every table, so an image that would do that is not opened. */
export function refuseUnlessRoom(header: Metadata, spare = spareMemory()): void {
  const whole = decodedWhole(header);
  if (!whole || header.width * header.height * whole.bytes + WORKING <= spare) return;
  refuse(
    'too-large',
    `This server has too little memory to open ${whole.kind} of that size. Save it smaller, or as a baseline JPEG.`,
  );
}
