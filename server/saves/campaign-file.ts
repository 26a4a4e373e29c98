import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { z } from 'zod';
import { FORMAT, upgraded } from '@/lib/campaign/migrations/format';
import { refuse } from '@/lib/protocol/refusals';
import { LIMITS } from '@/lib/terms/limits';
import type { Save } from '../store/saves';
import { checkedSave } from './check';

// An export or a backup is one JSON document, gzipped. Gzip's checksum is what tells a damaged file from a whole one.

export const EXTENSION = '.hexmarch';

const MARK = 'hexmarch-campaign';
const MOST_UNPACKED = 2.5 * LIMITS.campaignFileBytes;

export function packSave({ format, sequence, records, entries, notes, images }: Save): Promise<Buffer> {
  const encoded = images.map(({ id, bytes }) => ({ id, bytes: bytes.toString('base64') }));
  return promisify(gzip)(JSON.stringify({ is: MARK, format, sequence, records, entries, notes, images: encoded }));
}

const heading = z.looseObject({ is: z.literal(MARK), format: z.int().min(1) });

async function documentIn(file: Buffer, most: number): Promise<unknown> {
  try {
    return JSON.parse((await promisify(gunzip)(file, { maxOutputLength: most })).toString());
  } catch (error) {
    if (error instanceof RangeError) refuse('too-large', `That campaign unpacks to over ${Math.floor(most / 1e6)} MB.`);
    return refuse('malformed', `That file is damaged, or is not a ${EXTENSION} file. Nothing was changed.`);
  }
}

/** The campaign in a file, in this release's format and checked throughout. */
export async function unpackSave(file: Buffer, mostUnpacked = MOST_UNPACKED): Promise<Save> {
  const { data } = heading.safeParse(await documentIn(file, mostUnpacked));
  if (!data) refuse('malformed', 'That file is not a Hexmarch campaign. Nothing was changed.');
  if (data.format > FORMAT)
    refuse('not-now', 'That file is from a newer release of Hexmarch. Upgrade this server, then try again.');
  return checkedSave(upgraded(data as unknown as Save));
}
