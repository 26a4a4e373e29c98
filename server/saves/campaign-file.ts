import { pipeline, Readable } from 'node:stream';
import { createGzip } from 'node:zlib';
import { Refused } from '@/lib/input/refusals';
import { imageIn, recordKey, type Part, type Row } from '../store/pieces';
import type { Arrival } from '../store/saves';

// An export or a backup is one JSON document, gzipped. Gzip's checksum is what tells a damaged file from a whole one.

export const EXTENSION = '.hexmarch';

export const MARK = 'hexmarch-campaign';

/** The limits are for files that are uploaded. This server wrote its backups, whatever their size. */
export type Source = 'upload' | 'backup';

export const TOO_INTRICATE = new Refused(
  'too-large',
  'That file holds far more than any campaign can. Nothing was changed.',
);

const LISTS = ['records', 'entries', 'notes', 'images'] as const;

const quoted = JSON.stringify;

/** Records and entries are stored as JSON, so they go into the file as they are. */
function itemOf(part: Part, { key, value }: Row): string {
  if (part === 'notes') return quoted({ hex: key, text: value });
  if (part === 'entries') return `{"sequence":${key},"changes":${value}}`;
  return `{"key":${quoted(recordKey(part, key))},"value":${value}}`;
}

async function* documentOf({ format, sequence, pieces }: Arrival): AsyncGenerator<string> {
  let list = 0;
  let comma = '';
  /** The image whose bytes are being written. */
  let image: string | undefined;

  function moveOnTo(name: (typeof LISTS)[number]): string {
    let text = '';
    while (LISTS[list] !== name) [text, comma] = [`${text}],"${LISTS[++list]}":[`, ''];
    return text;
  }

  yield `${quoted({ is: MARK, format, sequence }).slice(0, -1)},"${LISTS[0]}":[`;
  for await (const { part, rows } of pieces) {
    let text = moveOnTo(part === 'pages' ? 'records' : part);
    for (const row of rows) {
      if (typeof row.value === 'string') text += comma + itemOf(part, row);
      else {
        if (imageIn(row.key) !== image) text += `${image ? '"},' : ''}{"id":${quoted(imageIn(row.key))},"bytes":"`;
        image = imageIn(row.key);
        text += Buffer.from(row.value).toString('base64');
      }
      comma = ',';
    }
    yield text;
  }
  yield `${moveOnTo('images')}${image ? '"}' : ''}]}`;
}

/** The bytes of a campaign's file, made as they are asked for. If reading the campaign fails, so does the stream. */
export const fileOf = (campaign: Arrival): Readable =>
  pipeline(Readable.from(documentOf(campaign), { objectMode: false }), createGzip({ chunkSize: 2 ** 16 }), () => {});
