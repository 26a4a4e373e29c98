import { expect, it } from 'vitest';
import { afterStroke } from '@/lib/atlas/strokes';
import { line } from '@/lib/hex/hex';
import { at, FRAME, sceneWith } from '../testing/scene';
import { coursesIn, riverWidth } from './courses';

const EAST = 0;
const sea = afterStroke(sceneWith().chunks, FRAME, { type: 'map.paint', hexes: [at(12, 4)], terrain: 'water' });
const chunks = afterStroke(sea, FRAME, { type: 'map.link', hexes: line(at(12, 4), at(2, 4)), link: 'river' });

it('widens a river from its spring to the sea, whichever way it was drawn', () => {
  const widths = [2, 4, 6, 11].map((column) => riverWidth(chunks, at(column, 4), EAST));
  expect(new Set(widths).size).toBe(4);
  expect(widths).toEqual(widths.toSorted((a, b) => a - b));
});

it('runs a river on from hex to hex without a gap', () => {
  const [[west], [east]] = [5, 6].map((column) => coursesIn(FRAME, chunks, 'river', at(column, 4)));
  const [end, start] = [west.points[0], east.points.at(-1)];
  expect(Math.hypot(end.x - start.x, end.y - start.y)).toBeLessThan(1e-6);
});
