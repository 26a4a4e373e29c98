import { expect, test } from 'vitest';
import { at, FRAME, sceneWith } from '@/components/map/testing/scene';
import { afterStroke } from '@/lib/atlas/strokes';
import { growingStroke } from './growing-stroke';

const { chunks } = sceneWith();
const row = (length, top = 2) => Array.from({ length }, (_, column) => at(column, top));

test.each([
  { type: 'map.paint', terrain: 'water' },
  { type: 'map.link', link: 'river' },
])('a $type shows the same in pieces as whole, and leaves nothing once it is given up', (fields) => {
  const along = (hexes) => ({ ...fields, hexes });
  const chunksAfter = growingStroke(chunks, FRAME, along);
  for (const path of [row(1), row(2), row(2), row(20), row(21, 5), row(3, 5)])
    expect(chunksAfter(path)).toEqual(afterStroke(chunks, FRAME, along(path)));
  expect(chunksAfter([])).toBe(chunks);
});
