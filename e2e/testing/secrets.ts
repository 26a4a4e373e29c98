import { Readable } from 'node:stream';
import { expect } from '@playwright/test';
import { KNOWLEDGE, read } from '@/lib/atlas/chunks';
import type { Room } from '@/lib/campaign/records/room';
import { entryIn, noting } from '@/lib/commands/testing/entries';
import { distance, neighbour, type Hex } from '@/lib/hex/hex';
import { hexesOf } from '@/lib/hex/layout';
import type { EntryKind } from '@/lib/terms/key';
import { unpackSave } from '@/server/saves/unpack';
import type { Device } from './device';
import type { TestTable } from './fixtures';

const MARK = 'gm-only';
const MARKS = new RegExp(`${MARK}[\\w.]*`, 'g');

/** Words for a field of a spec's own that no player may ever be sent. `expectNoSecrets` looks for these too. */
export const secretWords = (field: string) => `${MARK}.${field}`;

export interface Secrets {
  table: TestTable;
  /** Every marker and seat key that was planted. */
  planted: string[];
  /** The hexes that hold some. */
  hexes: Hex[];
}

/**
 * Marks every field that is the GM's alone. Call it at a dawn, once the map is laid and the devices are open: a seat's
 * key and an encounter come and go while they watch. The party must not explore `near` (the hex to its west, which
 * becomes known) or come in sight of `far` (the farthest unknown hex).
 */
export async function plantSecrets(table: TestTable, where: { near?: Hex; far?: Hex } = {}): Promise<Secrets> {
  const { gm, table: known } = await table.view();
  const away = (hex: Hex) => distance(hex, gm.party.hex);
  const unknown = hexesOf(known.frame).filter((hex) => read(gm.chunks, 'known', hex) === KNOWLEDGE.unknown);
  const { near = neighbour(gm.party.hex, 3), far = unknown.sort((a, b) => away(b) - away(a))[0] } = where;

  const planted: string[] = [];
  const mark = (field: string) => planted[planted.push(secretWords(field)) - 1];
  const marked = (owner: string, ...fields: string[]) =>
    Object.fromEntries(fields.map((field) => [field, mark(`${owner}.${field}`)]));
  function keyHex(owner: string, hex: Hex, kind: EntryKind, hidden: boolean, open?: { name: string; text: string }) {
    const { name, text: players } = open ?? marked(owner, 'name', 'text');
    const writing = { glyph: 'stone-tower', players, text: mark(`${owner}.secret`), clues: [mark(`${owner}.clue`)] };
    return table.send({
      type: 'entry.set',
      ...entryIn(hex, kind, name, { ...writing, found: hidden ? 'hidden' : 'charted' }),
    });
  }

  await table.send({ type: 'map.mark', hexes: [near], layer: 'known', value: KNOWLEDGE.seen });
  await keyHex('seen', near, 'feature', false, { name: 'The Old Beacon', text: 'Its basket is cold.' });
  await keyHex('hidden', near, 'lair', true);
  await keyHex('unknown', far, 'settlement', false);
  await keyHex('keyed', far, 'encounter', true);
  await table.send({ type: 'region.set', region: { name: mark('region'), hex: far, angle: 0 } });
  for (const [name, hex] of Object.entries({ near, far })) await table.send(noting(hex, mark(`note.${name}`)));
  const rows = [{ from: 1, to: 6, text: mark('table.row') }];
  await table.send({ type: 'tables.add', tables: [{ name: mark('table.name'), dice: '1d6', rows }] });

  // The sign is shown, so that the players are sent a reveal with the rest of the card left out.
  const script = marked('encounter', 'name', 'clue', 'sighting', 'readAloud', 'doing', 'wants', 'wayThrough');
  await table.send({ type: 'encounter.call', script: { ...script, sign: 'A twig snaps.' } });
  await table.send({ type: 'encounter.reveal', stage: 'sign' });
  await table.send({ type: 'encounter.drop', turn: (await table.view()).gm.turn });

  await table.send({ type: 'traveller.add', sheet: { ...Object.values(gm.travellers)[0].sheet, name: 'Stand-in' } });
  const traveller = Object.keys((await table.view()).gm.travellers).find((id) => !(id in gm.travellers));
  await table.send({ type: 'seat.offer', traveller });
  planted.push((await table.view()).gm.seatKeys[traveller]);
  await table.send({ type: 'traveller.remove', traveller });

  return { table, planted, hexes: [near, far] };
}

/** Has a device ask, as itself, for everything that the screens fetch only when it is looked at. */
async function lookEverywhere({ table, hexes }: Secrets, { page }: Device) {
  const { gm, table: known } = await table.view();
  const as = { gm: 'gm', r: 'player', s: 'screen' }[new URL(page.url()).pathname.split('/')[1]];
  const paths = [
    ...['journal', 'journal.md', 'key', 'swaps', 'preview'],
    ...hexes.map((hex) => `hexes/${hex}`),
    ...Object.keys(gm.tables).map((id) => `tables/${id}`),
  ];
  const urls = paths.map((path) => `/api/campaigns/${table.id}/${path}?as=${as}&code=${known.room.code}`);
  return page.evaluate((all) => Promise.all(all.map(async (url) => (await fetch(url)).text())), urls);
}

/**
 * The GM's device has been sent all that was planted, and no other has been sent any of it, or the dice's secret, or
 * another's cookie. Each device must still be on its page of the table.
 */
export async function expectNoSecrets(secrets: Secrets, gm: Device, others: Device[]) {
  const { table, planted } = secrets;
  const heardBy = async (device: Device) =>
    [...(await lookEverywhere(secrets, device)), ...(await device.received())].join('\n');
  const cookiesOf = async ({ page }: Device) => (await page.context().cookies()).map(({ value }) => value);

  const toldTheGm = await heardBy(gm);
  expect(
    planted.filter((secret) => !toldTheGm.includes(secret)),
    'secrets that never reached the GM',
  ).toEqual([]);

  const { records } = await unpackSave(
    Readable.from(await table.account.download(`/api/campaigns/${table.id}/export`)),
  );
  const { secret: diceSecret } = records.find(({ key }) => key === 'room').value as Room;
  expect(diceSecret).toMatch(/^.{16,}$/);

  expect(others).not.toHaveLength(0);
  for (const device of others) {
    const heard = await heardBy(device);
    const who = device.page.url();
    for (const proof of ['"roster":', '["patch",', '<!DOCTYPE html>', 'Its basket is cold.'])
      expect(heard.includes(proof), `${who} was sent ${proof}`).toBe(true);
    const cookies = await Promise.all([gm, ...others].filter((other) => other !== device).map(cookiesOf));
    const leaked = [...planted, diceSecret, ...cookies.flat()].filter((secret) => heard.includes(secret));
    expect([...new Set([...leaked, ...(heard.match(MARKS) ?? [])])], `secrets sent to ${who}`).toEqual([]);
  }
}
