import { setFlagsFromString } from 'node:v8';
import { PGlite, types } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { syncOpen } from '../syncing';

/** The parts of Emscripten's file system that are used here. `nfd` is the system's own number for an open file. */
interface Emscripten {
  FS: { streams: ({ nfd?: number } | null)[]; close(stream: object): void };
  NODEFS: {
    stream_ops: { fsync?: (stream: { nfd: number }) => number };
    tryFSOperation(operation: () => void): void;
  };
}

function closeFiles({ FS }: Emscripten): void {
  for (const stream of FS.streams) if (stream?.nfd) FS.close(stream);
}

/** One that has died cannot be closed and keeps its files open, and Windows will not move a folder with any open. */
export const abandonPglite = (dead: PGlite): void => closeFiles(dead.Module as unknown as Emscripten);

/** PGlite's own file system has no fsync, so PostgreSQL's calls to it would do nothing. */
class SyncedFs extends NodeFS {
  emscripten?: Emscripten;

  override async init(...given: Parameters<NodeFS['init']>) {
    const { emscriptenOpts } = await super.init(...given);
    emscriptenOpts.preRun!.push((module) => {
      this.emscripten = module as unknown as Emscripten;
      const { NODEFS } = this.emscripten;
      NODEFS.stream_ops.fsync = ({ nfd }) => {
        NODEFS.tryFSOperation(() => syncOpen(nfd));
        return 0;
      };
    });
    return { emscriptenOpts };
  }
}

const SETTINGS = [
  // PGlite's fdatasync is an empty stub.
  'wal_sync_method=fsync',
  // The system caches the files too, and a table in play keeps its campaign in memory.
  'shared_buffers=4MB',
  // Nothing gathers statistics, so the planner would sort all of a campaign's rows to find each page of them.
  'enable_sort=off',
  'min_wal_size=8MB',
  'max_wal_size=16MB',
];

export async function startPglite(folder: string): Promise<PGlite> {
  // Optimising PostgreSQL's WebAssembly takes V8 over 100 MB that is never given back, and makes play no faster.
  setFlagsFromString('--no-wasm-dynamic-tiering --no-wasm-tier-up');
  // When it cannot start, PGlite says why only in PostgreSQL's own log.
  let cause: string | undefined;
  const fs = new SyncedFs(folder);
  return PGlite.create({
    fs,
    // -F turns fsync off.
    startParams: [
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
      ...SETTINGS.flatMap((setting) => ['-c', setting]),
    ],
    // Its own conversions go a byte at a time, and would hold up every table for seconds over one map image.
    // Bytes that are left as they are go in binary form, though its types ask for text.
    serializers: { [types.BYTEA]: (bytes) => bytes, [types.TEXT]: (text) => Buffer.from(String(text)) as never },
    parsers: { [types.BYTEA]: (hex: string) => Buffer.from(hex.slice(2), 'hex') },
    initDbStartParams: ['--wal-segsize=4'],
    onStderr(line) {
      cause ??= /(?:FATAL|PANIC): +(.*)/.exec(line)?.[1];
      return true;
    },
  }).catch((error) => {
    if (fs.emscripten) closeFiles(fs.emscripten);
    throw cause ? new Error(cause) : error;
  });
}
