import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { parseJson } from './json';
import { isGzip, readWorldographer, unpack } from './maps/worldographer';
import { refuseStranger } from './other-programs';
import { readData } from './read-data';
import { KNOWN, type Kind, type Reading } from './reading';
import { FileRefusal, refuseSize } from './refusal';
import { looksLikeRuleset } from './ruleset';

/** Tells what kind of file this is by what it holds, and reads it. Throws a `FileRefusal` if it cannot. */
export async function readFile(bytes: Uint8Array, name: string, wanted?: Kind): Promise<Reading> {
  refuseSize(bytes.length);
  if (isGzip(bytes)) {
    const text = legacyHookDecode(unpack(bytes));
    refuseStranger({ name, text });
    return readWorldographer(text);
  }
  // JSON is always Unicode, which spares a player's phone the download of the charset detector and the text readers.
  const json = /\.json$/i.test(name) ? legacyHookDecode(bytes).trim() : '';
  if (json && !/^(?:```|~~~)/.test(json) && !looksLikeRuleset(json, name))
    return readData(parseJson(json), name, wanted);

  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2]! < 8;
  if (isZip) return (await import('./archives')).readZip(bytes, name, wanted);

  const [{ decodeText }, { readText }] = await Promise.all([import('./decode'), import('./read-text')]);
  const { text, mimeType } = decodeText(bytes);
  if (text !== null) return readText(text, name, wanted);
  refuseStranger({ name });
  throw new FileRefusal(`This file holds binary data (${mimeType}), not ${KNOWN}.`);
}
