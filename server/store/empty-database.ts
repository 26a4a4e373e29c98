import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { unzipSync, zipSync } from 'fflate';
import { ROOT } from '../root';

/**
 * PGlite needs 600 MB of memory to make a new database, which is three times what it needs to run one. So the build
 * makes one and packs it here, and a first start only unpacks it.
 */
export const EMPTY_DATABASE = join(ROOT, 'dist', 'empty-database.zip.br');

/** Most of the files come in three copies, so they are compressed as one stream and not one by one. */
export function packDatabase(folder: string): Buffer {
  const entries = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => {
    const name = path.replaceAll(sep, '/');
    const isFolder = statSync(join(folder, path)).isDirectory();
    return isFolder ? [`${name}/`, new Uint8Array()] : [name, readFileSync(join(folder, path))];
  });
  const params = { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_LGWIN]: 24 };
  return brotliCompressSync(zipSync(Object.fromEntries(entries), { level: 0 }), { params });
}

export function unpackEmptyDatabase(folder: string): void {
  mkdirSync(folder, { mode: 0o700 });
  const entries = unzipSync(brotliDecompressSync(readFileSync(EMPTY_DATABASE)));
  // A folder sorts before the files in it.
  for (const name of Object.keys(entries).sort())
    if (name.endsWith('/')) mkdirSync(join(folder, name), { mode: 0o700 });
    else writeFileSync(join(folder, name), entries[name]!, { mode: 0o600 });
}
