import sharp from 'sharp';
import { expect, test } from 'vitest';
import { noting } from '@/lib/commands/testing/entries';
import { hexOf } from '@/lib/hex/layout';
import { hexNumbered } from '@/lib/hex/numbers';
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
  const { key: before } = await account.api('GET', `${path}/key?as=gm`);
  const placed = notes.entries.map((entry) => ({ ...entry, hex: hexNumbered(frame, 1, entry.hex) }));
  expect(placed).toContainEqual({ ...WEIR, hex });
  expect(placed.map(({ kind }) => kind)).toContain('settlement');
  expect(new Set(placed)).toEqual(new Set(Object.values(before)));
  const copy = await account.api('POST', '/api/import', await account.download(`${path}/export`));
  const { key } = await account.api('GET', `/api/campaigns/${copy.id}/key?as=gm`);
  expect(key).toEqual(before);
});

test('one search finds entries and notes', async () => {
  await gm.must(noting(hexOf(frame, 0, 1), 'The Sisters hid 50% here.'));
  await gm.must(noting(hexOf(frame, 0, 2), 'The sisters hid 500 here.'));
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
  const [{ id }] = (await account.api('GET', `${path}/key/entries?as=gm&hex=${hex}`)).entries;
  const picture = sharp({ create: { width: 8, height: 8, channels: 3, background: 'grey' } });
  const { image } = await account.api('POST', `${path}/images?as=gm`, await picture.png().toBuffer());
  await gm.must({ type: 'entry.set', id, entry: { ...WEIR, hex, picture: image } });
  const look = async () => (await browser.fetch('GET', `${path}/images/${image}?as=player`)).status;
  expect(await look()).toBe(403);
  await gm.must({ type: 'entry.reveal', id });
  expect(await look()).toBe(200);
  expect(await seen()).toEqual([
    { hex, kind: 'feature', glyph: 'position-marker', name: 'Eel Weir', text: 'Wicker *traps*.', picture: image },
  ]);
});

test('a key that goes out and comes in again keeps its pictures and its creatures', async () => {
  await gm.must({ type: 'encounter.call' });
  await gm.must({ type: 'encounter.edit', picture: 'wolves' });
  const ended = { ending: 'avoided', hours: 0, awardXp: false, next: 'pause' };
  await gm.must({ type: 'encounter.end', turn: gm.view.gm.turn, ...ended, leaves: ['lair'] });
  const keyNow = async () => (await account.api('GET', `${path}/key?as=gm`)).key;
  const before = await keyNow();
  const [id, lair] = Object.entries(before).find(([, { kind }]) => kind === 'lair');
  expect(lair).toMatchObject({ picture: 'wolves', meeting: { name: lair.name } });

  const notes = await readFile(await account.download(`${path}/key.zip?as=gm`), 'key.zip');
  const entries = notes.entries.map((entry) => ({
    ...entry,
    hex: hexNumbered(frame, 1, entry.hex),
    ...(entry.kind === 'lair' && { text: 'Rewritten in the vault.' }),
  }));
  await gm.must({ type: 'key.import', entries, first: 1, prune: true });
  expect(await keyNow()).toEqual({ ...before, [id]: { ...lair, text: 'Rewritten in the vault.' } });
});
