import fs from 'node:fs';
import { join } from 'node:path';
import { PGlite, types } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';

/** The parts of Emscripten's Node file system that syncing needs. */
interface Emscripten {
  NODEFS: {
    stream_ops: { fsync?: (stream: { nfd?: number; node: unknown }) => number };
    realPath(node: unknown): string;
    tryFSOperation(operation: () => void): void;
  };
}

/** Makes a file's contents, or a folder's list of names, last through a power cut. */
export function syncPath(path: string): void {
  const isFolder = fs.statSync(path).isDirectory();
  // Windows cannot open a folder, and journals its names anyway.
  if (isFolder && process.platform === 'win32') return;
  const file = fs.openSync(path, isFolder ? 'r' : 'r+');
  try {
    fs.fsyncSync(file);
  } finally {
    fs.closeSync(file);
  }
}

export function syncTree(folder: string): void {
  for (const name of fs.readdirSync(folder, { recursive: true, encoding: 'utf8' })) syncPath(join(folder, name));
  syncPath(folder);
}

/** PGlite's own file system has no fsync, so PostgreSQL's calls to it would do nothing. */
class SyncedFs extends NodeFS {
  override async init(...given: Parameters<NodeFS['init']>) {
    const { emscriptenOpts } = await super.init(...given);
    emscriptenOpts.preRun!.push((module) => {
      const { NODEFS } = module as unknown as Emscripten;
      NODEFS.stream_ops.fsync = ({ nfd, node }) => {
        NODEFS.tryFSOperation(() => (nfd === undefined ? syncPath(NODEFS.realPath(node)) : fs.fsyncSync(nfd)));
        return 0;
      };
    });
    return { emscriptenOpts };
  }
}

const SETTINGS = [
  // PGlite's fdatasync is an empty stub.
  'wal_sync_method=fsync',
  'shared_buffers=32MB',
  'min_wal_size=8MB',
  'max_wal_size=16MB',
];

export async function startPglite(folder: string): Promise<PGlite> {
  // When it cannot start, PGlite says why only in PostgreSQL's own log.
  let cause: string | undefined;
  return PGlite.create({
    fs: new SyncedFs(folder),
    // -F turns fsync off.
    startParams: [
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
      ...SETTINGS.flatMap((setting) => ['-c', setting]),
    ],
    // Its own conversions go a byte at a time, and would hold up every table for seconds over one map image.
    serializers: { [types.BYTEA]: (bytes: Buffer) => `\\x${bytes.toString('hex')}` },
    parsers: { [types.BYTEA]: (hex: string) => Buffer.from(hex.slice(2), 'hex') },
    initDbStartParams: ['--wal-segsize=4'],
    onStderr(line) {
      cause ??= /(?:FATAL|PANIC): +(.*)/.exec(line)?.[1];
      return true;
    },
  }).catch((error) => {
    throw cause ? new Error(cause) : error;
  });
}
