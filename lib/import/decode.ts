import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { chardet } from 'jschardet';

/** A file's text, or null and its type if it holds something else. */
export function decodeText(bytes: Uint8Array): { text: string | null; mimeType: unknown } {
  const { encoding, mimeType } = chardet.detect(bytes, {
    includeEncodings: ['utf-8', 'utf-8-sig', 'utf-16', 'windows-1252'],
    maxBytes: bytes.length,
  });
  return { text: encoding ? legacyHookDecode(bytes, encoding) : null, mimeType };
}
