import { describe, expect, it } from 'vitest';
import { neighbours } from '@/lib/hex/hex';
import { hexesOf } from '@/lib/hex/layout';
import { terrainAt } from '../chunks';
import { generateAtlas } from './generate';

const SIZES = [
  [8, 8, 40],
  [8, 60, 6],
  [22, 18, 10],
  [36, 28, 6],
  [200, 200, 1],
];

function* atlases(shape, columns, rows, seeds) {
  for (let seed = 0; seed < seeds; seed++) {
    const layout = { orientation: seed % 2 ? 'flat' : 'pointy', offset: seed % 3 ? 'odd' : 'even' };
    yield generateAtlas({ seed: String(seed), columns, rows, climate: 'tropical', layout, shape });
  }
}

/** The hexes that can be walked on, and those of them that can be walked to from the start. */
function landOf({ frame, chunks, start }) {
  const land = new Set(hexesOf(frame).filter((hex) => ![null, 'water'].includes(terrainAt(chunks, hex))));
  const reached = new Set([start]);
  for (const hex of reached) for (const next of neighbours(hex)) if (land.has(next)) reached.add(next);
  return { land, reached, share: land.size / (frame.columns * frame.rows) };
}

describe.each(SIZES)('at %i × %i', (...size) => {
  it('every part of the caverns can be reached, and much is rock', () => {
    for (const atlas of atlases('caverns', ...size)) {
      const { land, reached, share } = landOf(atlas);
      expect(reached.size).toBe(land.size);
      expect(share).toBeLessThan(0.6);
      for (const { hex } of [...atlas.landmarks, ...Object.values(atlas.regions)]) expect(land.has(hex)).toBe(true);
    }
  });

  it('an archipelago is mostly sea, and has towns beyond the first island', () => {
    for (const atlas of atlases('archipelago', ...size)) {
      const { land, reached, share } = landOf(atlas);
      expect(share).toBeLessThan(0.4);
      for (const hex of [atlas.start, ...atlas.landmarks.map(({ hex }) => hex)]) expect(land.has(hex)).toBe(true);
      if (size[1] > 8)
        expect(atlas.landmarks.some(({ hex, kind }) => kind === 'settlement' && !reached.has(hex))).toBe(true);
    }
  });
});
