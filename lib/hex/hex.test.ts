import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { distance, hexAt, line, neighbour, neighbours, SIDES, sideTowards, within } from './hex';
import { centreOf, hexOf, hexUnder, squareOf } from './layout';
import { cheapestPath } from './path';

const coordinate = fc.integer({ min: -200, max: 200 });
const hex = fc.tuple(coordinate, coordinate).map(([q, r]) => hexAt(q, r));
const layout = fc.record({ orientation: fc.constantFrom('pointy', 'flat'), offset: fc.constantFrom('odd', 'even') });
const check = (...given) => fc.assert(fc.property(...given), { seed: 1 });

it('has six neighbours, clockwise from the east on a pointy-top map', () => {
  const bearings = SIDES.map((side) => centreOf({ orientation: 'pointy' }, neighbour(hexAt(0, 0), side), 1));
  expect(bearings.map(({ x, y }) => Math.round((Math.atan2(y, x) * 180) / Math.PI))).toEqual([
    0, 60, 120, 180, -120, -60,
  ]);
});

it('has 1, 7, 19 and 37 hexes within 0 to 3 steps', () => {
  expect([0, 1, 2, 3].map((radius) => new Set(within(hexAt(5, -5), radius)).size)).toEqual([1, 7, 19, 37]);
});

it.each([
  ['pointy', 'odd', 0, 1, 'x', true],
  ['pointy', 'even', 0, 1, 'x', false],
  ['flat', 'odd', 1, 0, 'y', true],
  ['flat', 'even', 1, 0, 'y', false],
])('shoves the %s %s lines', (orientation, offset, column, row, axis, forward) => {
  expect(centreOf({ orientation }, hexOf({ orientation, offset }, column, row), 1)[axis] > 0).toBe(forward);
});

it('finds a hex again from its column and row, and from a point near its centre', async () => {
  await check(layout, hex, (layout, hex) => {
    const { column, row } = squareOf(layout, hex);
    const { x, y } = centreOf(layout, hex, 40);
    expect([hexOf(layout, column, row), hexUnder(layout, x + 23, y - 23, 40)]).toEqual([hex, hex]);
  });
});

it('draws a line as a shortest chain of neighbours', async () => {
  await check(hex, hex, (from, to) => {
    const chain = line(from, to);
    expect([chain[0], chain.at(-1), chain.length]).toEqual([from, to, distance(from, to) + 1]);
    expect(chain.slice(1).every((step, place) => sideTowards(chain[place], step) !== null)).toBe(true);
  });
});

it('goes round what is dear, and gives up when walled in', () => {
  const [start, between, goal] = [hexAt(0, 0), hexAt(1, 0), hexAt(2, 0)];
  const path = cheapestPath(start, goal, (_, to) => (to === between ? 5 : 1), 1);
  expect([path.length, path.includes(between)]).toEqual([3, false]);
  expect(cheapestPath(start, goal, (_, to) => (neighbours(start).includes(to) ? Infinity : 1))).toBeNull();
});
