import { expect, it } from 'vitest';
import { keyedDice } from './keyed';

const faces = (secret, sides, count) =>
  Array.from({ length: count }, (_, die) => keyedDice(secret)(sides, `die ${die}`));

it('gives a key the same face under one secret, and other faces under another', () => {
  expect(faces('one', 20, 50)).toEqual(faces('one', 20, 50));
  expect(faces('two', 20, 50)).not.toEqual(faces('one', 20, 50));
});

it('shows each face of a d20 evenly', () => {
  const counts = Array(20).fill(0);
  for (const face of faces('fair', 20, 20_000)) counts[face - 1]++;
  // Chi-squared with 19 degrees of freedom passes 43.8 once in a thousand times.
  expect(counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(43.8);
});

it('is unbiased even where the sides do not divide a word', () => {
  // Without passing over the top quarter of words, the lowest third of these faces would come up half the time.
  const low = faces('fair', 3 * 2 ** 30, 6000).filter((face) => face <= 2 ** 30).length;
  expect(low / 6000).toBeCloseTo(1 / 3, 1);
});
