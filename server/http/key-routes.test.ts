import { expect, test } from 'vitest';
import { hexOf } from '@/lib/hex/layout';
import { readFile } from '@/lib/import/read-file';
import { BLANK_WRITING } from '@/lib/terms/key';
import { openTable } from '../testing/play';
import { testServers } from '../testing/servers';

const server = await testServers().start('embedded');
const { gm, account, path, player } = await openTable(server.url);
const { frame } = gm.view.table;
const WEIR = { ...BLANK_WRITING, name: 'Eel Weir', text: 'The sisters owe 50% to Zoë.', players: 'Wicker *traps*.' };
const hex = hexOf(frame, 2, 3);
await gm.must({ type: 'key.import', entries: [{ ...WEIR, hex }], first: 1, prune: false });

test('a key goes out as notes that read back the same, and stays in a campaign’s export', async () => {
  const notes = await readFile(await account.download(`${path}/key.zip?as=gm`), 'key.zip');
  expect(notes.entries).toEqual([{ ...WEIR, hex: '0304' }]);
  const copy = await account.api('POST', '/api/import', await account.download(`${path}/export`));
  const { key } = await account.api('GET', `/api/campaigns/${copy.id}/key?as=gm`);
  expect(Object.values(key)).toEqual([{ ...WEIR, hex }]);
});

test('one search finds entries and notes', async () => {
  await account.api('PUT', `${path}/notes/${hexOf(frame, 0, 1)}`, { text: 'The Sisters hid 50% here.' });
  await account.api('PUT', `${path}/notes/${hexOf(frame, 0, 2)}`, { text: 'The sisters hid 500 here.' });
  const found = async (search) =>
    (await account.api('GET', `${path}/key/search?as=gm&${new URLSearchParams({ search })}`)).hits.map(
      ({ number }) => number,
    );
  expect(await found('50% sisters')).toEqual(['0304', '0102']);
  expect(await found('owe zoe')).toEqual(['0304']);
});

test('a player reads only their own text, and only once it is found', async () => {
  const { browser } = await player(0);
  const seen = async () => (await browser.api('GET', `${path}/hexes/${hex}?as=player`)).entries;
  expect(await seen()).toEqual([]);
  const [id] = Object.keys((await account.api('GET', `${path}/key?as=gm`)).key);
  await gm.must({ type: 'entry.reveal', id });
  expect(await seen()).toEqual([{ hex, name: 'Eel Weir', text: 'Wicker *traps*.' }]);
});
