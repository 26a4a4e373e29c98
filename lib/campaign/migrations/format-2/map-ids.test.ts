import { expect, it } from 'vitest';
import { nameMaps } from './map-ids';

it('leaves every pin on the map, before and after an old replacement of it is undone', () => {
  const [old, present] = [{ frame: { columns: 8 } }, { frame: { columns: 9 } }];
  const { records, entries } = nameMaps({
    format: 1,
    records: [
      { key: 'map', value: present },
      { key: 'pins/a', value: { hex: 5, text: 'A tower' } },
    ],
    entries: [{ sequence: 1, changes: [{ key: 'map', before: old, after: present }] }],
  });
  expect(records).toEqual([
    { key: 'map', value: { id: 'first', ...present } },
    { key: 'pins/a', value: { map: 'first', hex: 5, text: 'A tower' } },
  ]);
  expect(entries[0].changes).toEqual([
    { key: 'map', before: { id: 'first', ...old }, after: { id: 'first', ...present } },
  ]);
});
