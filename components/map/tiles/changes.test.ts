import { expect, it } from 'vitest';
import { afterStroke } from '@/lib/atlas/strokes';
import { holds, middleOf } from '../geometry';
import { at, FRAME, sceneWith } from '../testing/scene';
import { damageBetween } from './changes';

const before = { ...sceneWith(), clearings: [] };
const reaches = ({ boxes }, hex) => boxes.some((box) => holds(box, middleOf(FRAME, hex)));

it('repaints round a painted hex, and not the rest of its chunk', () => {
  const chunks = afterStroke(before.chunks, FRAME, { type: 'map.paint', hexes: [at(5, 4)], terrain: 'moor' });
  const damage = damageBetween(before, { ...before, chunks });
  expect([at(5, 4), at(6, 4), at(12, 4)].map((hex) => reaches(damage, hex))).toEqual([true, true, false]);
  expect(damage).toMatchObject({ repainted: [at(5, 4)], fogMoved: false });
});

it('repaints nothing when the same map arrives afresh, as it does on reconnecting', () => {
  expect(damageBetween(before, structuredClone(before)).boxes).toEqual([]);
});

it('repaints everything when the fog is of another kind', () => {
  expect(reaches(damageBetween(before, { ...before, fog: 'none' }), at(39, 39))).toBe(true);
});
