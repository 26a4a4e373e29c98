import { expect, test } from 'vitest';
import { Repaints } from './repaints';

const CANVAS = { width: 800, height: 600 };
const WHOLE = { slide: null, parts: [{ left: 0, top: 0, right: 800, bottom: 600 }] };
const lens = (x, y, scale = 2) => ({ scale, origin: { x, y } });

function drawn() {
  const repaints = new Repaints();
  expect(repaints.take(lens(100, 100), CANVAS, 4)).toEqual(WHOLE);
  return repaints;
}

test('a pan slides the last frame, and draws only the edges that it uncovers', () => {
  expect(drawn().take(lens(130, 90), CANVAS, 4)).toEqual({
    slide: { x: -30, y: 10 },
    parts: [
      { left: 768, top: 0, right: 800, bottom: 600 },
      { left: 0, top: 0, right: 800, bottom: 12 },
    ],
  });
});

test('a change is drawn once where it now is, and one that is out of view is not drawn', () => {
  const repaints = drawn();
  repaints.spoil({ left: 100.2, top: 100, right: 150.2, bottom: 120 });
  repaints.spoil({ left: 900, top: 100, right: 950, bottom: 120 });
  expect(repaints.take(lens(90, 100), CANVAS, 4).parts[0]).toEqual({ left: 106, top: 96, right: 215, bottom: 144 });
  expect(repaints.take(lens(90, 100), CANVAS, 4)).toEqual({ slide: null, parts: [] });
});

test('a zoom, a jump and a change with no bounds draw everything', () => {
  expect(drawn().take(lens(100, 100, 3), CANVAS, 4)).toEqual(WHOLE);
  expect(drawn().take(lens(2000, 100), CANVAS, 4)).toEqual(WHOLE);
  const repaints = drawn();
  repaints.spoil();
  expect(repaints.take(lens(100, 100), CANVAS, 4)).toEqual(WHOLE);
});
