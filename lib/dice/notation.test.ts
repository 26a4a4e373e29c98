import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededDice } from './dice';
import { diceRange, rollDiceIn, rollNotation } from './notation';

const highest = (sides: number) => sides;
const faces =
  (...list: number[]) =>
  () =>
    list.shift()!;

describe('diceRange', () => {
  test.each([
    ['d20', 1, 20],
    ['2D6', 2, 12],
    ['d%', 1, 100],
    ['1d12 + 1d8', 2, 20],
    ['1d10-1', 0, 9],
    ['1d6 − 1d4', -3, 5],
    ['(1d4+1) × 10', 20, 50],
    ['1d6*10 + 1d6', 11, 66],
    ['4d6kh3', 3, 18],
  ])('%s runs from %i to %i', (notation, min, max) => expect(diceRange(notation)).toEqual({ min, max }));

  test.each(['', 'd', 'wolves', '0d6', '1d0', '2d6+', '(1d4', '1d6 2', '9999d6', '1d99999999', '2d6kh3'])(
    '“%s” is not notation',
    (notation) => {
      expect(diceRange(notation)).toBeNull();
      expect(() => rollNotation(notation, highest)).toThrow('not dice notation');
    },
  );
});

describe('rollNotation', () => {
  test('casts each die by itself, so 2d6 keeps its curve', () => expect(rollNotation('2d6+1', faces(2, 5))).toBe(8));

  test('keeps the highest or the lowest', () => {
    expect(rollNotation('2d20kh', faces(3, 17))).toBe(17);
    expect(rollNotation('2d20kl1', faces(3, 17))).toBe(3);
  });

  test('stays within the range', async () => {
    const notations = fc.stringMatching(/^[1-9]d[1-9][0-9]?([-+*]([1-9]d)?[1-9]){0,3}$/);
    await fc.assert(
      fc.property(notations, fc.nat(), (notation, seed) => {
        const total = rollNotation(notation, (sides) => seededDice(seed++)(sides, ''));
        expect(total).toBeGreaterThanOrEqual(diceRange(notation)!.min);
        expect(total).toBeLessThanOrEqual(diceRange(notation)!.max);
      }),
      { seed: 1 },
    );
  });
});

describe('rollDiceIn', () => {
  test.each([
    ['2d4 wolves', '8 wolves'],
    ['d2 bears and 1d1 cub', '2 bears and 1 cub'],
    ['1d4 + 1 scouts', '5 scouts'],
    ['1+1d4 scouts', '5 scouts'],
    ['Goblins (3D6)', 'Goblins (18)'],
    ['1d6 × 10 gp', '60 gp'],
    ['2d6x1,000 cp', '12,000 cp'],
    ['(1d4+1) × 10 feet', '50 feet'],
    ['2d10gp', '20gp'],
    ['1d4 xorn', '4 xorn'],
    ['D6 goblins, back in D4 hours', '6 goblins, back in 4 hours'],
    ['2d4 guards at the table', '8 guards at the table'],
    ['The 2d4 guards at a table', 'The 8 guards at a table'],
    ['A 1d4 hour delay', 'A 4 hour delay'],
    ['In area D4, d6 rats', 'In area D4, 6 rats'],
    ['1d4 gems from the d100 loot table', '4 gems from the d100 loot table'],
    ['狼2d4匹', '狼8匹'],
    ['[[/r 1d4]] ogres', '4 ogres'],
    ['[[2d6]] rats, [[/gmroll 1d8 # how many]]{1d8} bats', '12 rats, 8 bats'],
  ])('%s', (text, rolled) => expect(rollDiceIn(text, highest)).toBe(rolled));

  test('a count is never below 0', () => expect(rollDiceIn('1d4-3 ogres', faces(1))).toBe('0 ogres'));

  test.each([
    'R2D2 and 3 wolves',
    'Roll a d6: on 1-3 it rains',
    'roll 1d4+1d6',
    '[[The Old Mill]]',
    '9999d6 ants',
    'Roll on the d100 loot table',
    'Use the 2d6 reaction table',
    'Roll twice on 1d20',
    'Reroll 1d8',
    'd12 table of omens',
    'Add a d4 to the check',
    'It wakes on 1-2 on 1d6',
    'area D4',
    'Room d12 floods',
    'Stairs lead to D4 and D6.',
    'The crypt (D8)',
    'Areas D4-D6',
    'D4: the crypt',
  ])('leaves “%s” alone', (text) => expect(rollDiceIn(text, highest)).toBe(text));
});
