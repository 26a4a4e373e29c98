import { expect, test } from 'vitest';
import { merged, withChange } from './clashes';

const WEIR = { name: 'Weir', text: 'Eels.' };
const mine = withChange(WEIR, {}, { text: 'Eels. A bell.' });

test('a field that only one window has changed has that window’s words', () => {
  expect(merged({ ...WEIR, name: 'Eel Weir' }, mine)).toEqual({
    value: { name: 'Eel Weir', text: 'Eels. A bell.' },
    clashes: [],
  });
});

test('a field that both have changed clashes, however much more is typed in it', () => {
  const saved = { ...WEIR, text: 'Eels. A well.' };
  expect(merged(saved, withChange(saved, mine, { text: 'Eels. A bell. Ask.' }))).toEqual({
    value: { name: 'Weir', text: 'Eels. A bell. Ask.' },
    clashes: ['text'],
  });
});

test('the same words do not clash, and nor does a change that was taken back', () => {
  expect(merged({ ...WEIR, text: 'Pike.' }, withChange(WEIR, {}, { text: 'Pike. ' })).clashes).toEqual([]);
  const saved = { ...WEIR, text: 'Pike.' };
  expect(merged(saved, withChange(WEIR, mine, { text: 'Eels.' }))).toEqual({ value: saved, clashes: [] });
});
