import { once } from 'node:events';
import pLimit from 'p-limit';
import type { Atlas } from '@/lib/atlas/atlas';
import { generateAtlas, type AtlasOrder } from '@/lib/atlas/generate/generate';
import { startThread } from '../threads';

/** A map of up to this many hexes is made in a few milliseconds, which is less than a thread takes to start. */
const SMALL = 600;

const oneAtATime = pLimit(1);

/** Generates a map without holding up any table. */
export async function generateAside(order: AtlasOrder): Promise<Atlas> {
  if (order.columns * order.rows <= SMALL) return generateAtlas(order);
  const [atlas] = await oneAtATime(() => once(startThread('maps', { workerData: order }), 'message'));
  return atlas;
}
