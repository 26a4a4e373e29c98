import { expect, test } from 'vitest';
import { signPins } from './pin-signatures';

test('a pin goes to the one traveller who has its name, and otherwise keeps only the name', () => {
  const travellers = Object.entries({ t1: 'Rhea', t2: 'Pip', t3: 'Pip' }).map(([id, name]) => ({
    key: `travellers/${id}`,
    value: { id, sheet: { name } },
  }));
  const pins = ['Rhea', 'Pip', 'Dov', null].map((by, n) => ({
    key: `pins/p${n}`,
    value: { hex: 1, text: 'Ford', by },
  }));
  const { records } = signPins({ records: [...travellers, ...pins], entries: [] });
  expect(records.filter(({ key }) => key.startsWith('pins/')).map(({ value }) => [value.by, value.traveller])).toEqual([
    ['Rhea', 't1'],
    ['Pip', null],
    ['Dov', null],
    [null, null],
  ]);
});
