import { expect, test } from 'vitest';
import { roll } from '@/lib/travel/play';
import type { Roll } from '@/lib/travel/records/roll';
import { rollWorking } from './roll-working';

const roll: Roll = {
  name: 'Survival',
  parts: [
    { name: 'Wisdom', value: -1 },
    { name: 'Proficiency', value: 2 },
  ],
  advantages: [],
  disadvantages: [],
  faces: [15],
  total: 16,
  typed: false,
  yields: {},
};

test('names the die, each part and the dice of a find', () => {
  expect(rollWorking({ ...roll, yields: { food: [4] } })).toEqual([
    'd20 15',
    'Wisdom −1',
    'Proficiency +2',
    'food dice 4',
  ]);
});

test('says which of two faces counted, and why', () => {
  const [die] = rollWorking({ ...roll, faces: [15, 4], disadvantages: ['fog'] });
  expect(die).toBe('d20 4 (disadvantage from fog: 15 and 4)');
});

test('claims no parts for a total that was given whole', () => {
  expect(rollWorking({ ...roll, faces: [] })).toEqual(['total only']);
});
