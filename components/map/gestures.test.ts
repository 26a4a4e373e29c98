import { expect, it } from 'vitest';
import { neighbours } from '@/lib/hex/hex';
import { hexOf } from '@/lib/hex/layout';
import { hexAfterKey } from './gestures';
import { FRAME } from './testing/scene';

const KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Home', 'End', 'PageUp', 'PageDown'];

it.each([
  ['pointy', 'odd'],
  ['pointy', 'even'],
  ['flat', 'odd'],
  ['flat', 'even'],
])('reaches all six neighbours by key, and nothing else, on a %s %s map', (orientation, offset) => {
  const frame = { ...FRAME, orientation, offset };
  for (const hex of [hexOf(frame, 4, 4), hexOf(frame, 5, 5)]) {
    expect(new Set(KEYS.map((key) => hexAfterKey(frame, hex, key)))).toEqual(new Set(neighbours(hex)));
  }
});
