import { expect, test } from 'vitest';
import { readTotal } from './typed-total';

test.each([
  ['19', 3, 19],
  [' 4 ', 3, 4],
  ['23', 3, 23],
  ['１９', 3, 19],
  ['−1', -2, -1],
  ['0', -1, 0],
])('“%s” with a bonus of %i is %i', (typed, bonus, total) => {
  expect(readTotal(typed, bonus, false)).toEqual({ total });
});

test.each([
  ['', /Type the total/],
  ['3.5', /whole number/],
  ['1e1', /whole number/],
  ['0', /1 to 20/],
  ['21', /1 to 20/],
])('“%s” with no bonus is refused with its cause', (typed, cause) => {
  expect(readTotal(typed, 0, false).fault).toMatch(cause);
});

test('a total past the die’s reach stands once the player says that something helped', () => {
  expect(readTotal('26', 3, true)).toEqual({ total: 26 });
});
