import { expect, it } from 'vitest';
import { afterStroke } from '@/lib/atlas/strokes';
import { within } from '@/lib/hex/hex';
import { at, FRAME } from '../testing/scene';
import { coastOf } from './ground';

it.each([
  ['hills', 'land'],
  ['water', 'sea'],
])('draws no coast where known %s ends under the cloud', (terrain, all) => {
  const chunks = afterStroke({}, FRAME, { type: 'map.paint', hexes: within(at(9, 9), 1), terrain });
  expect(coastOf({ frame: FRAME, chunks, fog: 'cloud', zoom: 1, surroundings: within(at(9, 9), 3) })).toBe(all);
});
