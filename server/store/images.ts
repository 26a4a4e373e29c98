import { and, eq, inArray, sql } from 'drizzle-orm';
import { touch } from './campaigns';
import type { Db } from './database';
import { images } from './schema';

/** An image is stored in named parts, such as a picture's sizes or a map's tiles. */
export interface ImagePart {
  part: string;
  bytes: Buffer;
}

export const createImages = (db: Db) => ({
  /** All of its parts are stored, or none. */
  add: (campaign: string, id: string, parts: ImagePart[]): Promise<void> =>
    db.transaction(async (tx) => {
      await touch(tx, campaign);
      for (const part of parts) await tx.insert(images).values({ campaign, id, ...part });
    }),

  async read(campaign: string, id: string, part: string): Promise<Buffer | undefined> {
    const rows = await db
      .select({ bytes: images.bytes })
      .from(images)
      .where(and(eq(images.campaign, campaign), eq(images.id, id), eq(images.part, part)));
    return rows[0]?.bytes;
  },

  /** Each image of a campaign, with the size of all its parts. */
  list: (campaign: string): Promise<{ id: string; bytes: number }[]> =>
    db
      .select({ id: images.id, bytes: sql`sum(length(${images.bytes}))`.mapWith(Number) })
      .from(images)
      .where(eq(images.campaign, campaign))
      .groupBy(images.id),

  async remove(campaign: string, ids: string[]): Promise<void> {
    await db.delete(images).where(and(eq(images.campaign, campaign), inArray(images.id, ids)));
  },
});
