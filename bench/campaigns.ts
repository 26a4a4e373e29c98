import { campaignFrom } from '@/lib/campaign/changes';
import { trekOf } from '@/lib/campaign/treks';
import { noting } from '@/lib/commands/testing/entries';
import { seededRandom } from '@/lib/dice/random';
import { distance, type Hex } from '@/lib/hex/hex';
import { hexesOf } from '@/lib/hex/layout';
import type { FoundedReply } from '@/lib/protocol/http';
import { Browser, FOUNDING } from '@/server/testing/browser';
import { documentOf, fileOf, playDays } from '@/server/testing/play';
import { KINDS, type Rig } from './rig';

const SIDES = { 600: [30, 20], 1_000: [40, 25], 10_000: [100, 100], 40_000: [200, 200] } as const;
export type Hexes = keyof typeof SIDES;

export const mapOrder = (columns: number, rows: number) => ({ ...FOUNDING.map, seed: 'bench', columns, rows });

export const noteOn = (hex: number) =>
  `Hex ${hex}: a cairn hides the toll-keeper’s ledger, and wolves den to the north.`;

async function play(rig: Rig, hexes: Hexes, days: number): Promise<Buffer> {
  const server = await rig.hexmarch(KINDS.at(-1)!);
  const account = new Browser(server.url);
  await account.signUp();
  const [columns, rows] = SIDES[hexes];
  const { id } = await account.found({ map: mapOrder(columns, rows) });
  const gm = await account.join({ as: 'gm', campaign: id });
  const home = gm.view.gm!.party.hex;
  const nearest = hexesOf(gm.view.table.frame).sort((a, b) => distance(home, a) - distance(home, b));
  await gm.must({ type: 'map.mark', layer: 'known', value: 1, hexes: nearest.slice(0, hexes / 10) });
  await gm.must({ type: 'stores.set', food: 20_000, water: 20_000, waterCapacity: 20_000 });
  // Only the last days' checks are commands of their own, since undo keeps no more than those.
  const lastDays = Math.min(days, 100);
  await playDays(gm, days - lastDays, seededRandom(1));
  await playDays(gm, lastDays, seededRandom(2), true);
  const file = await account.download(`/api/campaigns/${id}/export`);
  await server.stop('SIGKILL');
  return file;
}

/** The same export with a note of the GM's in each hex. */
export function withNotes(file: Buffer, textOf: (hex: Hex) => string = noteOn, most = Infinity): Buffer {
  const saved = documentOf(file);
  const { map, party } = trekOf(campaignFrom(saved.records));
  const notes = hexesOf(map.frame)
    .slice(0, most)
    .map((hex) => ({
      key: `key/${party.map}/note-${hex}`,
      value: noting(hex, textOf(hex)).entry,
    }));
  const others = saved.records.filter(({ key }: { key: string }) => !key.includes('/note-'));
  return fileOf({ ...saved, records: [...others, ...notes] });
}

const files = new Map<string, Promise<Buffer>>();

/** An export of a campaign that has been played for so many days, with a tenth revealed. */
export function unkeyedFile(rig: Rig, hexes: Hexes, days: number): Promise<Buffer> {
  const key = `${hexes} ${days}`;
  if (!files.has(key)) files.set(key, play(rig, hexes, days));
  return files.get(key)!;
}

/** The same with a note in each hex, which is the shape of campaign that the peers' figures are for. */
export const campaignFile = async (rig: Rig, hexes: Hexes, days: number): Promise<Buffer> =>
  withNotes(await unkeyedFile(rig, hexes, days));

export interface Shelved extends FoundedReply {
  account: Browser;
}

const CAMPAIGNS_AN_ACCOUNT = 50;

/** Imports copies of a campaign. None is yet open on the server. */
export async function shelve(url: string, file: Buffer | Blob, copies = 1): Promise<Shelved[]> {
  const shelved: Shelved[] = [];
  while (shelved.length < copies) {
    const account = new Browser(url);
    await account.signUp();
    const last = Math.min(copies, shelved.length + CAMPAIGNS_AN_ACCOUNT);
    while (shelved.length < last)
      shelved.push({ account, ...(await account.api<FoundedReply>('POST', '/api/import', file)) });
  }
  return shelved;
}
