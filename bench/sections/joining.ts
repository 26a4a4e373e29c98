import type { Socket } from 'node:net';
import { seededRandom } from '@/lib/dice/random';
import { LIMITS } from '@/lib/input/limits';
import { Browser, type Seat } from '@/server/testing/browser';
import { campaignFile, shelve, type Shelved } from '../campaigns';
import { atMost, figure, type Section } from '../report';
import { KIND_NAMES, KINDS } from '../rig';
import { median, timeOf } from '../timing';

/** All that its connection has read, the websocket's handshake included. */
const kilobytesRead = ({ socket }: Seat) =>
  (socket.io.engine.transport as unknown as { ws: { _socket: Socket } }).ws._socket.bytesRead / 1000;

/** Names that are all alike would compress better than a real table's. */
const nameOf = (seed: number) => {
  const random = seededRandom(seed);
  return Array.from({ length: 12 }, () => String.fromCharCode(97 + Math.floor(random() * 26))).join('');
};

async function bytesToJoin({ account, id, code }: Shelved) {
  const phone = new Browser(account.url);
  const first = await phone.join({ as: 'player', code });
  await first.must({
    type: 'seat.claim',
    traveller: Object.values(first.view.table.roster).find(({ seated }) => !seated)!.id,
  });
  return {
    player: kilobytesRead(await phone.join({ as: 'player', code })),
    gm: kilobytesRead(await account.join({ as: 'gm', campaign: id })),
  };
}

export const bytes: Section = async function* (rig) {
  const { url } = await rig.hexmarch(KINDS.at(-1)!);
  for (const [hexes, days] of [
    [600, 20],
    [10_000, 20],
    [10_000, 1_000],
  ] as const) {
    const { player, gm } = await bytesToJoin((await shelve(url, await campaignFile(rig, hexes, days)))[0]!);
    const size = `${figure(hexes)} hexes, ${figure(days)} days`;
    const asPeers = hexes === 10_000 && days === 20;
    yield atMost(`Bytes for a player to join, ${size}`, player, 8, 'kB', asPeers ? 47 : undefined);
    yield atMost(`Bytes for the GM to join, ${size}`, gm, 35, 'kB', asPeers ? 815 : undefined);
  }
  for (const days of [20, 1_000]) {
    const crowded = (await shelve(url, await campaignFile(rig, 10_000, days)))[0]!;
    const gm = await crowded.account.join({ as: 'gm', campaign: crowded.id });
    const sheets = Object.values(gm.view.gm!.travellers).map(({ sheet }) => sheet);
    for (let count = sheets.length; count < LIMITS.roster; count++)
      await gm.must({ type: 'traveller.add', sheet: { ...sheets[count % sheets.length]!, name: nameOf(count) } });
    const { player } = await bytesToJoin(crowded);
    yield atMost(`Bytes for a player to join, with 60 characters, ${figure(days)} days`, player, 8, 'kB');
  }
};

const OPENINGS = 12;
const WARMING = 3;

export const opening: Section = async function* (rig) {
  const files = [await campaignFile(rig, 10_000, 20), await campaignFile(rig, 10_000, 1_000)];
  for (const kind of KINDS) {
    const { url } = await rig.hexmarch(kind);
    const ages = [];
    for (const file of files) ages.push({ copies: await shelve(url, file, OPENINGS), times: [] as number[] });
    for (let copy = 0; copy < OPENINGS; copy++)
      for (const { copies, times } of ages) {
        const { account, id } = copies[copy]!;
        times.push(await timeOf(() => account.join({ as: 'gm', campaign: id })));
      }
    const [young, old] = ages.map(({ times }) => median(times.slice(WARMING))) as [number, number];
    yield {
      ...atMost(`Opening 1,000 days against 20, ${KIND_NAMES[kind]}`, old / young, 1.5, '×'),
      ours: `${figure(old / young)} × (${figure(old)} ms, ${figure(young)} ms)`,
    };
    await rig.stopServers();
  }
};
