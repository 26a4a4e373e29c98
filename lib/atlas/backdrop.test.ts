import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hexOf } from '@/lib/hex/layout';
import { alignmentOf, frameOver, likeliestRow, pixelOf } from './backdrop';

const POINTY = { orientation: 'pointy', offset: 'odd' };

describe('lining up a grid', () => {
  it('finds the grid from two hexes, counting the half step of a shifted row', () => {
    // Hexes 100 px apart in rows 90 px apart.
    const grid = alignmentOf(POINTY, { column: 0, row: 0, x: 50, y: 60 }, { column: 9, row: 5, x: 1000, y: 510 });
    const { x, y } = pixelOf(POINTY, grid, hexOf(POINTY, 3, 2));
    expect([x, y]).toEqual([expect.closeTo(350), expect.closeTo(240)]);
    expect(frameOver(POINTY, { ...grid, width: 1050, height: 570 })).toMatchObject({ columns: 10, rows: 6 });
  });

  // Hexes 80 px from corner to corner and 69.3 from side to side, so columns are 60 apart and a shifted one 34.6 lower.
  describe.each([0, 25, 60, 140])('a flat-top image of 16 × 11 hexes with a margin of %i pixels', (margin) => {
    const size = { width: 980 + 2 * margin, height: 797 + 2 * margin };
    const rows = Array.from({ length: 200 }, (_, row) => row);

    it.each([
      ['odd', 35, 762],
      ['even', 69, 727],
    ])('has hex 1611 in the 11th row, and no hexes in the margin, with %s columns shifted', (offset, top, bottom) => {
      const layout = { orientation: 'flat', offset };
      const first = { column: 0, row: 0, x: margin + 40, y: margin + top };
      const last = { column: 15, row: 10, x: margin + 940, y: margin + bottom };
      expect(likeliestRow(layout, first, { ...last, row: 3 }, rows)).toBe(10);
      expect(frameOver(layout, { ...size, ...alignmentOf(layout, first, last) })).toMatchObject({
        columns: 16,
        rows: 11,
      });
    });
  });

  it('suggests no row for a mark straight below the first', () =>
    expect(likeliestRow(POINTY, { column: 2, row: 0, x: 9, y: 9 }, { column: 2, x: 9, y: 500 }, [4, 5])).toBeNull());

  it('takes hexes to be regular when both marks are in one row', () => {
    const grid = alignmentOf(POINTY, { column: 0, row: 2, x: 0, y: 80 }, { column: 10, row: 2, x: 500, y: 81 });
    expect(grid.scaleY).toBe(grid.scaleX);
  });

  it('gives no grid for one hex marked twice, marks the wrong way round, or a blank field', () => {
    const first = { column: 0, row: 0, x: 500, y: 500 };
    for (const second of [
      { ...first, x: 900 },
      { column: 5, row: 5, x: 100, y: 900 },
      { column: NaN, row: 5, x: 900, y: 900 },
    ]) {
      expect(alignmentOf(POINTY, first, second)).toBeNull();
    }
  });

  it('holds to within a pixel at every hex of the largest map, when the marks are whole pixels at its corners', async () => {
    const layouts = fc.record({
      orientation: fc.constantFrom('pointy', 'flat'),
      offset: fc.constantFrom('odd', 'even'),
    });
    const size = fc.double({ min: 10, max: 34, noNaN: true });
    await fc.assert(
      fc.property(
        layouts,
        fc.record({ x: size, y: size, scaleX: size, scaleY: size }),
        fc.nat(199),
        fc.nat(199),
        (layout, truth, column, row) => {
          const mark = (n) => {
            const { x, y } = pixelOf(layout, truth, hexOf(layout, n, n));
            return { column: n, row: n, x: Math.round(x), y: Math.round(y) };
          };
          const hex = hexOf(layout, column, row);
          const [found, real] = [
            pixelOf(layout, alignmentOf(layout, mark(0), mark(199)), hex),
            pixelOf(layout, truth, hex),
          ];
          expect(Math.hypot(found.x - real.x, found.y - real.y)).toBeLessThan(1);
        },
      ),
      { seed: 3 },
    );
  });
});
