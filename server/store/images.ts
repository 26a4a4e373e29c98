import { and, eq, inArray, sql } from 'drizzle-orm';
import { touch } from './campaigns';
import type { Db } from './database';
import { images } from './schema';

/** Each image is kept as it was uploaded. Whatever a screen gets is made from that. */
export const createImages = (db: Db) => ({
  add: (campaign: string, id: string, bytes: Buffer): Promise<void> =>
    db.transaction(async (tx) => {
      await touch(tx, campaign);
      await tx.insert(images).values({ campaign, id, bytes });
    }),

  async read(campaign: string, id: string): Promise<Buffer | undefined> {
    const rows = await db
      .select({ bytes: images.bytes })
      .from(images)
      .where(and(eq(images.campaign, campaign), eq(images.id, id)));
    return rows[0]?.bytes;
  },

  /** Each image of a campaign, with its size. */
  list: (campaign: string): Promise<{ id: string; bytes: number }[]> =>
    db
      .select({ id: images.id, bytes: sql<number>`length(${images.bytes})` })
      .from(images)
      .where(eq(images.campaign, campaign)),

  async remove(campaign: string, ids: string[]): Promise<void> {
    await db.delete(images).where(and(eq(images.campaign, campaign), inArray(images.id, ids)));
  },
});
