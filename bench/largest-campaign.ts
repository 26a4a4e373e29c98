import { randomBytes } from 'node:crypto';
import { documentOf, fileOf } from '@/server/testing/play';
import { unkeyedFile, withNotes } from './campaigns';
import type { Rig } from './rig';

/** Bytes: the largest image that can be uploaded, and what then remains of a campaign's room for images. */
const IMAGES = [40 * 2 ** 20, 20 * 2 ** 20];

/** On each of 10,000 hexes, it brings the campaign's text close to its limit. It hardly compresses. */
const longNote = () => randomBytes(3_000).toString('base64');

async function enlarge(rig: Rig): Promise<Buffer> {
  const saved = documentOf(withNotes(await unkeyedFile(rig, 10_000, 1_000), longNote));
  return fileOf({
    ...saved,
    images: IMAGES.map((size, i) => ({ id: `image-${i}`, bytes: randomBytes(size).toString('base64') })),
  });
}

let file: Promise<Buffer> | undefined;

/** An export of 1,000 days, with as much text and as many bytes of images as a campaign may hold. */
export const largestCampaignFile = (rig: Rig): Promise<Buffer> => (file ??= enlarge(rig));
