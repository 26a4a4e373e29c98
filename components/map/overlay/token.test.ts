import { expect, it } from 'vitest';
import { middleOf } from '../geometry';
import { at, FRAME, sceneWith } from '../testing/scene';
import { alongWalk, hasJumped, standingPoint, walkBetween } from './token';

const after = (footsteps) => sceneWith({ footsteps, party: { hex: footsteps.at(-1), from: null, progress: 1 } });

it('walks the token through each hex passed, at 600 ms a hex', () => {
  const [start, end] = [after([at(2, 2)]), after([at(2, 2), at(3, 2), at(3, 3)])];
  const walk = walkBetween(start, end, standingPoint(start), 1000);
  const corner = middleOf(FRAME, at(3, 2));
  expect(walk.ms).toBe(1200);
  expect(alongWalk(walk, 1600).at).toEqual({ x: expect.closeTo(corner.x), y: expect.closeTo(corner.y) });
});

it('does not walk the token to a hex that the party was put in, or to another map', () => {
  const [start, onward] = [after([at(2, 2)]), after([at(2, 2), at(3, 2)])];
  expect(hasJumped(start, onward)).toBe(false);
  expect(hasJumped(start, after([at(6, 6)]))).toBe(true);
  expect(hasJumped(start, { ...onward, frame: { ...FRAME, columns: FRAME.columns + 1 } })).toBe(true);
});

it('leaves the token be when the party has not moved', () => {
  expect(walkBetween(after([at(2, 2)]), after([at(2, 2)]), { x: 0, y: 0 }, 0)).toBeNull();
});
