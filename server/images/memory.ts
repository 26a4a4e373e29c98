import { freemem, totalmem } from 'node:os';
import type { Metadata } from 'sharp';
import { refuse } from '@/lib/input/refusals';
import { withMemoryToItself } from '../large-work';

/** Bytes: room for the part of an image that is being worked on. */
const WORKING = 40e6;

/** Most files are read a few rows at a time. These kinds are decoded whole, at so many bytes to a pixel. */
function decodedWhole({ format, isProgressive, channels, hasAlpha, depth, chromaSubsampling }: Metadata) {
  if (format === 'webp') return { kind: 'a WebP', bytes: hasAlpha ? 9 : 8 };
  if (!isProgressive) return null;
  if (format === 'png') return { kind: 'an interlaced PNG', bytes: channels * (depth === 'ushort' ? 2 : 1) };
  return { kind: 'a progressive JPEG', bytes: chromaSubsampling === '4:2:0' ? 3 : 2 * channels };
}

function spareMemory(): number {
  const own = Math.min(process.constrainedMemory() || Infinity, totalmem()) - process.memoryUsage.rss();
  // PostgreSQL may be on the same small machine. Only Linux counts the caches that it would give up as free.
  return process.platform === 'linux' ? Math.min(own, freemem()) : own;
}

/**
 * Running out of memory would stop every table, so an image that would do that is not opened. `writing` is the bytes
 * that it takes to write the result.
 */
export async function whenThereIsRoom<Result>(
  header: Metadata,
  decode: () => Promise<Result>,
  { writing = 0, spare = spareMemory } = {},
): Promise<Result> {
  const whole = decodedWhole(header);
  if (!whole) return decode();
  return withMemoryToItself(() => {
    if (header.width * header.height * whole.bytes + writing + WORKING <= spare()) return decode();
    refuse(
      'too-large',
      `This server has too little memory to open ${whole.kind} of that size. Save it smaller, or as a baseline JPEG.`,
    );
  });
}
