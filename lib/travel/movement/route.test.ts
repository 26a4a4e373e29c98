import { expect, test } from 'vitest';
import { at, tableOn } from '@/lib/commands/testing/table';
import { routeThrough } from './route';

const SIDE = 200;
const mapOf = (terrain) =>
  tableOn(
    Array.from({ length: SIDE }, (_, row) =>
      Array.from({ length: SIDE }, (_, column) => terrain(column, row)).join(' '),
    ).join('\n'),
  ).trek;
const backAndForth = (there, back) => Array.from({ length: 100 }, (_, stop) => (stop % 2 ? back : there));

/** The length of a route or the words of its refusal, and how many steps were weighed on the way. */
function search(trek, via) {
  let steps = 0;
  try {
    return { outcome: routeThrough(trek, trek.chunks, at(0), via, () => (steps++, 0)).length, steps };
  } catch ({ message }) {
    return { outcome: message, steps };
  }
}

const plains = mapOf(() => 'plains');

test('stops that lie too far apart are refused before any search', () => {
  expect(search(plains, backAndForth(at(199, 199), at(0)))).toEqual({
    outcome: 'A route can be at most 500 hexes long.',
    steps: 0,
  });
});

test('one stop is found across the largest map, with no step weighed twice', () => {
  // Going down 199 rows makes 99 columns on the way, which leaves 100.
  const { outcome, steps } = search(plains, [at(199, 199)]);
  expect(outcome).toBe(299);
  expect(steps).toBeLessThanOrEqual(3 * SIDE ** 2);
});

test('near stops with a long way round between them are refused after one search', () => {
  const inlet = mapOf((column, row) => (column === 1 && row < SIDE - 1 ? 'water' : 'plains'));
  const { outcome, steps } = search(inlet, backAndForth(at(2), at(0)));
  expect(outcome).toBe('A route can be at most 500 hexes long.');
  expect(steps).toBeLessThanOrEqual(3 * SIDE ** 2);
});
