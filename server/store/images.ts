import { release } from '../large-work';
import { touch } from './campaigns';
import type { BulkWriter } from './database';
import { betweenTurns, imageIn, inLightBatches, slicesOf } from './pieces';
import { deleteRows, listRows, readRows, writeRows } from './rows';

/** Each image is kept as it was uploaded, in slices. Whatever a screen gets is made from that. */
export function createImages(writer: BulkWriter) {
  const { db } = writer;
  const slicesIn = async (campaign: string, ids: string[]) =>
    (await listRows(db, campaign, 'images')).filter(({ key }) => ids.includes(imageIn(key)));

  async function remove(campaign: string, ids: string[]): Promise<void> {
    for (const keys of inLightBatches(await slicesIn(campaign, ids)))
      await betweenTurns(() => deleteRows(db, campaign, 'images', keys));
  }

  return {
    /** Nobody knows of the image until it is all there. One that is cut short is never in use, so it makes way. */
    async add(campaign: string, id: string, bytes: Buffer): Promise<void> {
      for (const slice of slicesOf(id, bytes)) {
        await writeRows(writer, campaign, 'images', [slice]);
        release(slice.value);
      }
      await touch(db, campaign);
    },

    async read(campaign: string, id: string): Promise<Buffer | undefined> {
      const slices = await slicesIn(campaign, [id]);
      const whole = Buffer.allocUnsafe(slices.reduce((sum, { bytes }) => sum + bytes, 0));
      let filled = 0;
      for (const { key, bytes } of slices) {
        const [slice] = await readRows(db, campaign, 'images', [key]);
        if (!slice) return;
        whole.set(slice.value as Uint8Array, filled);
        release(slice.value as Uint8Array);
        filled += bytes;
      }
      return slices.length > 0 ? whole : undefined;
    },

    /** Each image of a campaign, with its size. */
    async list(campaign: string): Promise<{ id: string; bytes: number }[]> {
      const sizes = new Map<string, number>();
      for (const { key, bytes } of await listRows(db, campaign, 'images'))
        sizes.set(imageIn(key), (sizes.get(imageIn(key)) ?? 0) + bytes);
      return [...sizes].map(([id, bytes]) => ({ id, bytes }));
    },

    remove,
  };
}
