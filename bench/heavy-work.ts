import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LIMITS } from '@/lib/input/limits';
import { backupsFolder } from '@/server/saves/backups';
import { campaignFile, shelve, withNotes, type Shelved } from './campaigns';
import { largestCampaignFile } from './largest-campaign';
import { blotches, makingMaps, uploadingAndCutting } from './map-work';
import type { Probed, Rig } from './rig';
import { uploadOf } from './uploads';

/** Heavy pieces of work by name, to be done in this order on one server. */
export type Chores = Record<string, () => Promise<unknown>>;

/** One GM's heavy work. */
export interface HeavyWork {
  /** Ordinary work has to fit in less memory than work at the limits. */
  size: 'ordinary' | 'at the limits';
  name: string;
  /** Does whatever must come first, which is not timed. */
  ready(rig: Rig, server: Probed): Promise<Chores>;
}

async function savingAndLoading({ url, env }: Probed, file: Buffer): Promise<Chores> {
  let shelved: Shelved;
  const path = () => `/api/campaigns/${shelved.id}`;

  // The files are written now, so that doing so holds up neither the bench's own table nor the disk.
  const upload = await uploadOf(env.DATA_DIR!, file);
  const [same, withOtherNotes] = [join(env.DATA_DIR!, 'same'), join(env.DATA_DIR!, 'other')];
  await writeFile(same, file, { flush: true });
  await writeFile(
    withOtherNotes,
    withNotes(file, (hex) => `Hex ${hex} has been written again.`),
    { flush: true },
  );

  // A restore begins by backing up the campaign as it stands, so this measures both.
  async function restore(backup: string, id: string): Promise<void> {
    const folder = join(backupsFolder(env.DATA_DIR!), shelved.id);
    await mkdir(folder, { recursive: true });
    await rename(backup, join(folder, `${id}.hexmarch`));
    await shelved.account.api('POST', `${path()}/backups/${id}/restore`);
  }

  return {
    importing: async () => (shelved = (await shelve(url, upload))[0]!),
    opening: async () => (await shelved.account.join({ as: 'gm', campaign: shelved.id })).close(),
    async exporting() {
      // The file is thrown away as it comes, so that gathering it does not hold up the bench's own table.
      const { body } = await shelved.account.fetch('GET', `${path()}/export`);
      await body!.pipeTo(new WritableStream());
    },
    'backing up and restoring': () => restore(same, '2030-01-01T00-00-00.000Z-day-1'),
    'restoring every note': () => restore(withOtherNotes, '2030-01-02T00-00-00.000Z-day-1'),
  };
}

/** Padding makes the file the largest allowed. */
async function largestJpeg(): Promise<Buffer> {
  const image = await blotches(LIMITS.imageSide, LIMITS.imageSide);
  return Buffer.concat([await image.jpeg({ quality: 60 }).toBuffer()], LIMITS.imageMegabytes * 2 ** 20);
}

export const HEAVY_WORK: HeavyWork[] = [
  {
    size: 'ordinary',
    name: 'a 4000 × 3000 image',
    ready: async (_, server) => uploadingAndCutting(server, await (await blotches(4000, 3000)).png().toBuffer(), 40),
  },
  { size: 'at the limits', name: 'the largest map', ready: (_, { url }) => makingMaps(url) },
  {
    size: 'at the limits',
    name: 'the largest JPEG',
    ready: async (_, server) => uploadingAndCutting(server, await largestJpeg(), LIMITS.mapSide),
  },
  {
    size: 'ordinary',
    name: '1,000 days',
    ready: async (rig, server) => savingAndLoading(server, await campaignFile(rig, 10_000, 1_000)),
  },
  {
    size: 'at the limits',
    name: 'the largest campaign',
    ready: async (rig, server) => savingAndLoading(server, await largestCampaignFile(rig)),
  },
];
