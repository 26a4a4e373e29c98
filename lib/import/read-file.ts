import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { readCharacter, type CharacterReading } from './characters/read-character';
import { looksLikeJson, parseJson } from './json';
import type { MapReading } from './maps/map-reading';
import { looksLikeTextMapper, readTextMapper } from './maps/text-mapper';
import { isGzip, readWorldographer, unpack } from './maps/worldographer';
import { FileRefusal, refuseSize } from './refusal';
import { readFoundryTables } from './tables/foundry';
import type { TablesReading } from './tables/tables-reading';
import { readTextTables } from './tables/text';
import { linesOf } from './words';

export type Reading = TablesReading | CharacterReading | MapReading;
export type ReadingOf<Kind> = Extract<Reading, { kind: Kind }>;

const KINDS = { tables: 'a table', character: 'a character', map: 'a map' } as const;
const KNOWN =
  'a table (text, Markdown, CSV or Foundry), a character (Foundry or Beyond) or a map (Text Mapper or Worldographer)';

function readJson(text: string): Reading {
  const json = parseJson(text);
  const reading = readCharacter(json) ?? readFoundryTables(json);
  if (!reading)
    throw new FileRefusal('This JSON holds neither a Foundry roll table nor a Foundry or Beyond character.');
  return reading;
}

/** Reads pasted text, or a file's. `fileName` names a table that has no title. */
export function readText(text: string, fileName = ''): Reading {
  const bare = text.trim().replace(/^(?:```|~~~)\w*\s+(?=[[{])([^]*)(?:```|~~~)$/, '$1');
  if (!bare) throw new FileRefusal('There is nothing here but empty space.');
  if (looksLikeJson(bare) || /\.json$/i.test(fileName)) return readJson(bare);
  if (/^<(?:\?xml|map\s)/.test(bare)) return readWorldographer(bare);
  if (/^<(?:!doctype|html|svg)/i.test(bare)) throw new FileRefusal(`This is a web page or a drawing, not ${KNOWN}.`);
  const lines = linesOf(text);
  return looksLikeTextMapper(lines) ? readTextMapper(lines) : readTextTables(lines, fileName);
}

/** Tells what kind of file this is by what it holds, and reads it. Throws a `FileRefusal` if it cannot. */
export async function readFile(bytes: Uint8Array, fileName: string): Promise<Reading> {
  refuseSize(bytes.length);
  if (isGzip(bytes)) return readWorldographer(legacyHookDecode(unpack(bytes)));
  // JSON is always Unicode, which spares a player's phone the download of the charset detector.
  if (/\.json$/i.test(fileName)) return readText(legacyHookDecode(bytes), fileName);

  const { chardet } = await import('jschardet');
  const { encoding, mimeType } = chardet.detect(bytes, {
    includeEncodings: ['utf-8', 'utf-8-sig', 'utf-16', 'windows-1252'],
    maxBytes: bytes.length,
  });
  if (encoding) return readText(legacyHookDecode(bytes, encoding), fileName);
  throw new FileRefusal(
    /\.(?:xlsx?|ods|numbers)$/i.test(fileName)
      ? 'This is a spreadsheet. Save it as CSV, or copy its cells and paste them.'
      : `This file holds binary data (${mimeType}), not ${KNOWN}.`,
  );
}

export function ofKind<Kind extends Reading['kind']>(reading: Reading, kind: Kind): ReadingOf<Kind> {
  if (reading.kind !== kind) throw new FileRefusal(`This looks like ${KINDS[reading.kind]}, not ${KINDS[kind]}.`);
  return reading as ReadingOf<Kind>;
}
