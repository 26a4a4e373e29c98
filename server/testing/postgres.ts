import { execFile, execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './free-port';

const DEBIAN = '/usr/lib/postgresql';

/** The folder of PostgreSQL's programs. Without one, the tests that need them are skipped. */
export const POSTGRES_BIN =
  process.env.POSTGRES_BIN ??
  (existsSync(DEBIAN) ? readdirSync(DEBIAN) : [])
    .map((version) => join(DEBIAN, version, 'bin'))
    .findLast((folder) => existsSync(join(folder, 'initdb')));

/** PostgreSQL will not run as root. */
function owner() {
  const idOf = (flag: string) => Number(execFileSync('id', [flag, 'nobody']));
  return process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : null;
}

export type Postgres = Awaited<ReturnType<typeof startPostgres>>;

/** A PostgreSQL of the test's own on 127.0.0.1, so that it can be stopped and started. */
export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), 'hexmarch-postgres-'));
  const user = owner();
  if (user) chownSync(folder, user.uid, user.gid);
  const port = await freePort();
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(join(POSTGRES_BIN!, program), args, { ...user, cwd: folder });
  const data = join(folder, 'data');
  const options = `-h 127.0.0.1 -p ${port} -k ${folder}`;
  const start = () => run('pg_ctl', 'start', '-w', '-D', data, '-l', join(folder, 'log'), '-o', options);
  /** As a crash would. */
  const stop = () => run('pg_ctl', 'stop', '-w', '-D', data, '-m', 'immediate');

  await run('initdb', '-D', data, '-U', 'hexmarch', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  await start();
  let databases = 0;
  return {
    start,
    stop,
    /** The URL of a new, empty database. */
    async newDatabase(): Promise<string> {
      const name = `test${++databases}`;
      await run('createdb', '-h', '127.0.0.1', '-p', String(port), '-U', 'hexmarch', name);
      return `postgres://hexmarch@127.0.0.1:${port}/${name}`;
    },
    async remove(): Promise<void> {
      if (existsSync(join(data, 'postmaster.pid'))) await stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
