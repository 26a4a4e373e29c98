import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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

/**
 * A PostgreSQL of the test's own on 127.0.0.1, so that it can be stopped and started. With `tls`, it has a certificate
 * for `localhost`, and demands TLS for every database but `plain`, for which it refuses TLS.
 */
export async function startPostgres({ tls = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'hexmarch-postgres-'));
  const user = owner();
  if (user) chownSync(folder, user.uid, user.gid);
  const port = await freePort();
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(join(POSTGRES_BIN!, program), args, {
      ...user,
      cwd: folder,
      env: { ...process.env, HOME: folder },
    });
  const data = join(folder, 'data');
  const options = `-h 127.0.0.1 -p ${port} -k ${folder} -c ssl=${tls}`;
  const start = () => run('pg_ctl', 'start', '-w', '-D', data, '-l', join(folder, 'log'), '-o', options);
  /** As a crash would. */
  const stop = () => run('pg_ctl', 'stop', '-w', '-D', data, '-m', 'immediate');

  await run('initdb', '-D', data, '-U', 'hexmarch', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  const certificate = join(data, 'server.crt');
  if (tls) {
    const request =
      'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=localhost -keyout server.key';
    await promisify(execFile)('openssl', [...request.split(' '), '-out', certificate], { ...user, cwd: data });
    const rules = ['hostssl plain all all reject', 'hostnossl plain all all trust', 'hostssl all all all trust'];
    writeFileSync(join(data, 'pg_hba.conf'), rules.join('\n'));
  }
  await start();

  /** The first process is signalled first, so that it starts no more. */
  function signalAll(signal: NodeJS.Signals): void {
    const first = readFileSync(join(data, 'postmaster.pid'), 'utf8').split('\n')[0]!;
    process.kill(Number(first), signal);
    const children = execFileSync('pgrep', ['-P', first], { encoding: 'utf8' }).trim().split('\n');
    // One may have ended meanwhile, which `kill` reports and passes over.
    spawnSync('kill', ['-s', signal.slice('SIG'.length), ...children]);
  }

  let databases = 0;
  return {
    start,
    stop,
    certificate,
    /** It keeps its connections open, and answers nothing until it is thawed. */
    freeze: () => signalAll('SIGSTOP'),
    thaw: () => signalAll('SIGCONT'),
    /** The URL of a new, empty database. */
    async newDatabase(name = `test${++databases}`): Promise<string> {
      await run('createdb', '-h', '127.0.0.1', '-p', String(port), '-U', 'hexmarch', name);
      return `postgres://hexmarch@127.0.0.1:${port}/${name}`;
    },
    async remove(): Promise<void> {
      if (existsSync(join(data, 'postmaster.pid'))) await stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
