import { expect, test } from 'vitest';
import { betterDice, D66, faultsOf } from './faults';

const table = (dice, ...spans) => ({ dice, rows: spans.map(([from, to]) => ({ from, to, text: 'Elk' })) });

test('gaps, overlaps and rows past the dice are each found', () =>
  expect(faultsOf(table('1d12', [2, 5], [4, 6], [5, 8], [11, 14]))).toEqual([
    { kind: 'gap', from: 1, to: 1 },
    { kind: 'overlap', from: 4, to: 6 },
    { kind: 'gap', from: 9, to: 10 },
    { kind: 'beyond', from: 13, to: 14 },
  ]));

test('a 2d6 table has no gap at 1', () => expect(faultsOf(table('2d6', [2, 7], [8, 12]))).toEqual([]));

test('a d66 table has gaps only where the dice can land', () =>
  expect(faultsOf(table(D66, [11, 16], [21, 36], [41, 45], [51, 66]))).toEqual([{ kind: 'gap', from: 46, to: 50 }]));

test('other dice are offered only if they fit the rows better', () => {
  expect(betterDice(table('1d101', [1, 100]))).toBe('1d100');
  expect(betterDice(table('1d12', [2, 12]))).toBe('2d6');
  expect(betterDice(table('1d12+1d8', [2, 20]))).toBeNull();
  expect(betterDice(table('1d20', [7, 19]))).toBeNull();
});
