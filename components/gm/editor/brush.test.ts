import { expect, it } from 'vitest';
import { at, FRAME } from '@/components/map/testing/scene';
import { FIRST_BRUSH, strokeOf } from './brush';

const wide = { ...FIRST_BRUSH, radius: 1 };

it('covers each hex under a wide brush once, and none off the map', () => {
  expect(strokeOf({ ...wide, tool: 'terrain' }, FRAME, [at(5, 4), at(6, 4)]).hexes).toHaveLength(10);
  expect(strokeOf({ ...wide, tool: 'fog' }, FRAME, [at(0, 0)]).hexes).toHaveLength(3);
});

it('draws a road along the path itself, whatever the brush size, and none from a single tap', () => {
  const path = [at(5, 4), at(6, 4), at(5, 4)];
  expect(strokeOf({ ...wide, tool: 'draw' }, FRAME, path)).toEqual({
    type: 'map.link',
    hexes: path,
    link: 'road',
    erase: false,
  });
  expect(strokeOf({ ...wide, tool: 'draw' }, FRAME, [at(5, 4)])).toBeNull();
});
