import * as fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { around, overlap } from '../geometry';
import { at, sceneWith } from '../testing/scene';
import { layOut } from './lettering';
import { sizesAt } from './overlay';

// Node has no canvas to measure text with, so every letter is 8 px wide.
vi.stubGlobal('document', { fonts: { load: async () => [] } });
vi.stubGlobal(
  'OffscreenCanvas',
  class {
    getContext = () => ({ measureText: (text) => ({ width: text.length * 8 }) });
  },
);

const JOURNEY = {
  route: [at(10, 10), at(11, 10), at(12, 10)],
  camps: [{ hex: at(11, 10), label: 'Night 1' }],
  destination: { title: 'Old Sarn', detail: 'Arrive day 2' },
};

const isName = ({ sprite }) => !sprite.glyph;

it('moves a region’s name off a settlement in the same hex, and keeps both names', () => {
  const markers = [{ hex: at(9, 9), name: 'Saltmere', glyph: 'village', look: 'place' }];
  const scene = sceneWith({ markers, labels: [{ hex: at(9, 9), name: 'The Levels', angle: 0 }] });
  expect(layOut(scene, sizesAt(1, 1)).placed.filter(isName)).toHaveLength(2);
});

it('never writes a name over a marker or another name, at any zoom', async () => {
  const hex = fc.tuple(fc.nat(7), fc.nat(7)).map(([column, row]) => at(column + 8, row + 8));
  const name = fc.string({ minLength: 1, maxLength: 40 });
  const marker = fc.record({
    hex,
    name,
    glyph: fc.constant('village'),
    look: fc.constantFrom('place', 'secret', 'pin'),
  });
  const label = fc.record({ hex, name, angle: fc.constant(0) });
  const zooms = fc.double({ min: 0.1, max: 3, noNaN: true });
  await fc.assert(
    fc.property(fc.array(marker, { maxLength: 25, size: 'max' }), fc.array(label), zooms, (markers, labels, zoom) => {
      const { placed } = layOut(sceneWith({ markers, labels, ...JOURNEY }), sizesAt(zoom, 1));
      // Letters stand about 16 px tall, and a sprite has a little spare room round it.
      const inkOf = (item) =>
        around(
          item.at,
          ((item.sprite.width / 2 - 1) * item.size) / zoom,
          ((isName(item) ? 8 : item.sprite.height / 2 - 1) * item.size) / zoom,
        );
      for (const written of placed.filter(isName)) {
        expect(placed.filter((other) => other !== written && overlap(inkOf(written), inkOf(other)))).toEqual([]);
      }
    }),
    { seed: 2 },
  );
});
