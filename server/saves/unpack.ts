import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import * as z from 'zod';
import { FORMAT, upgraded } from '@/lib/campaign/migrations/format';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import type { Save } from '../store/pieces';
import { EXTENSION, MARK, TOO_INTRICATE, type Source } from './campaign-file';
import { checkDistinct, checkSave, inShape, ITEMS, outlineShape } from './check';
import { damaged } from './damage';
import { readLists, TooIntricate } from './json-lists';

const MOST = {
  upload: {
    bytes: LIMITS.unpackedCampaignBytes,
    images: LIMITS.campaignImageMegabytes * 2 ** 20,
    // The largest item is an image in base64. The densest JSON that a campaign holds weighs a third of its bytes.
    itemBytes: 1.4 * LIMITS.imageMegabytes * 2 ** 20,
    item: LIMITS.savedUndoBytes / 2,
    all: (LIMITS.campaignTextBytes + LIMITS.savedUndoBytes) / 2,
  },
  backup: { bytes: Infinity, images: Infinity, itemBytes: Infinity, item: Infinity, all: Infinity },
};

const heading = z.object({ is: z.literal(MARK), format: z.int().min(1) });

function checkHeading(fields: unknown): void {
  const { data } = heading.safeParse(fields);
  if (!data) refuse('malformed', 'That file is not a Hexmarch campaign. Nothing was changed.');
  if (data.format > FORMAT)
    refuse('not-now', 'That file is from a newer release of Hexmarch. Upgrade this server, then try again.');
}

async function* unzipped(file: Readable, most: number): AsyncGenerator<Buffer> {
  let bytes = 0;
  for await (const chunk of pipeline(file, createGunzip({ chunkSize: 2 ** 16 }), () => {})) {
    if ((bytes += chunk.length) > most) refuse('too-large', `That campaign unpacks to over ${most / 1e6} MB.`);
    yield chunk;
  }
}

/** The save as its own release wrote it. Each item is checked as it comes, so the first fault ends the reading. */
async function readSave(file: Readable, source: Source): Promise<Save> {
  const lists: Record<string, unknown[]> = {};
  const outline = await readLists(unzipped(file, MOST[source].bytes), {
    most: MOST[source],
    list(name, fieldsSoFar) {
      // A newer release's lists may be of any shape, and it must not be called damaged for that.
      if (heading.safeParse(fieldsSoFar).success) checkHeading(fieldsSoFar);
      if (!Object.hasOwn(ITEMS, name)) return () => {};
      const items: unknown[] = (lists[name] = []);
      const shape: z.ZodType = ITEMS[name as keyof typeof ITEMS];
      return (item) => items.push(inShape(shape, item, name));
    },
  });
  checkHeading(outline);
  return { ...inShape(outlineShape, outline, 'file'), ...lists } as Save;
}

/** A migration takes its own release's records on trust, so one that fails has been given a damaged file. */
function migrated(save: Save): Save {
  try {
    return upgraded(save);
  } catch {
    return damaged('records');
  }
}

/** The campaign in a file, in this release's format and checked throughout. It can take seconds: see `unpacker.ts`. */
export async function unpackSave(file: Readable, source: Source = 'upload'): Promise<Save> {
  const older = await readSave(file, source).catch((error) => {
    if (error instanceof TooIntricate) throw TOO_INTRICATE;
    if (!(error instanceof SyntaxError || error.code?.startsWith('Z_'))) throw error;
    return refuse('malformed', `That file is damaged, or is not a ${EXTENSION} file. Nothing was changed.`);
  });
  if (older.images.reduce((sum, { bytes }) => sum + bytes.length, 0) > MOST[source].images)
    refuse('too-large', `That campaign’s images come to over ${LIMITS.campaignImageMegabytes} MB.`);
  checkDistinct(older);
  const save = migrated(older);
  checkSave(save);
  return save;
}
