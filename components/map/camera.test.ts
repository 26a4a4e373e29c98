import { expect, it } from 'vitest';
import { write } from '@/lib/atlas/chunks';
import { within } from '@/lib/hex/hex';
import { centredOn, clearBox, countryRound, fitted, following, leaning, pointUnder, zoomedAbout } from './camera';
import { boxOfFrame, holds, middleOf } from './geometry';
import { at, FRAME, sceneWith } from './testing/scene';

const VIEWPORT = { width: 1200, height: 800, inset: { left: 300, top: 0, right: 0, bottom: 150 } };

it('follows the known country near the party, clear of the inset, and lets far country go', () => {
  const scene = sceneWith({ party: { hex: at(10, 10), from: null, progress: 1 } });
  for (const hex of [at(3, 10), at(12, 16), at(35, 35)]) write(scene.chunks, 'known', hex, 1);
  const clear = clearBox(fitted(countryRound(scene), VIEWPORT), VIEWPORT);
  const shown = [at(10, 10), at(3, 10), at(12, 16), at(35, 35)].map((hex) => holds(clear, middleOf(FRAME, hex)));
  expect(shown).toEqual([true, true, true, false]);
});

it('frames a destination or a rumour that is marked in the fog nearby', () => {
  const markers = [{ hex: at(10, 2), glyph: 'flying-flag', look: 'pin' }];
  const scene = sceneWith({ fog: 'cloud', markers, party: { hex: at(10, 10), from: null, progress: 1 } });
  expect(holds(countryRound(scene), middleOf(FRAME, at(10, 2)))).toBe(true);
});

it('stays close enough to read on a television, with the party and its neighbours in the clear', () => {
  const scene = sceneWith({ fog: 'cloud', party: { hex: at(10, 10), from: null, progress: 1 } });
  write(scene.chunks, 'known', at(14, 18), 1);
  const camera = following(scene, VIEWPORT, 1.5);
  expect(camera.zoom).toBe(1.5);
  for (const hex of within(at(10, 10), 2)) expect(holds(clearBox(camera, VIEWPORT), middleOf(FRAME, hex))).toBe(true);
});

it('keeps the point under the pointer still while zooming', () => {
  const [camera, anchor] = [
    { x: 500, y: 400, zoom: 1 },
    { x: 900, y: 100 },
  ];
  const { x, y } = pointUnder(zoomedAbout(camera, VIEWPORT, anchor, 1.7, boxOfFrame(FRAME)), VIEWPORT, anchor);
  expect([x, y]).toEqual([expect.closeTo(800), expect.closeTo(100)]);
});

it('leans toward a goal no further than it must, and never loses the party', () => {
  const party = { x: 0, y: 0 };
  const start = centredOn(party, 1, VIEWPORT);
  const view = (y: number) => clearBox(leaning(start, VIEWPORT, party, { x: 0, y }), VIEWPORT);
  // The clear part is 650 high, so it starts 325 above the party.
  expect(view(-100)).toEqual(clearBox(start, VIEWPORT));
  expect(view(-400).top).toBeLessThan(-400);
  expect(holds(view(-5000), party)).toBe(true);
});
