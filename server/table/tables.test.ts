import { expect, test, vi } from 'vitest';
import { Tables } from './tables';

test('a sweep renews every open table, a hundred at a time', async () => {
  const announce = vi.fn();
  const tables = new Tables({
    database: { shared: true },
    ledger: {
      load: async () => ({ owner: 'gm', campaign: {}, sequence: 1 }),
      sequences: async (ids) => new Map(ids.map((id) => [id, 1])),
    },
    presence: { announce, elsewhere: async (ids) => new Map(ids.map((id) => [id, []])) },
  });
  const ids = Array.from({ length: 201 }, (_, place) => `campaign-${place}`);
  for (const id of ids) await tables.get(id);
  announce.mockClear();

  await tables.sweep();
  const renewed = announce.mock.calls.map(([here]) => [...here.keys()]);
  expect(renewed).toEqual([ids.slice(0, 100), ids.slice(100, 200), ids.slice(200)]);
});
