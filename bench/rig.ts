import { join } from 'node:path';
import postgres from 'postgres';
import { bundle } from '@/scripts/set-up.mjs';
import { isLoopback } from '@/lib/protocol/loopback';
import { Fatal } from '@/server/fatal';
import { newId } from '@/server/ids';
import { ROOT } from '@/server/root';
import { freePort } from '@/server/testing/free-port';
import { COMMAND, ServerProcess } from '@/server/testing/server-process';
import { DATABASE_KINDS, Sites, type DatabaseKind, type Site } from '@/server/testing/sites';

const PROGRAMS = join(ROOT, 'node_modules/.cache/hexmarch-bench');

const GIVEN = process.env.DATABASE_URL?.trim();

export const KINDS: DatabaseKind[] = GIVEN ? ['embedded', 'postgresql'] : DATABASE_KINDS;
export const KIND_NAMES: Record<DatabaseKind, string> = { embedded: 'embedded', postgresql: 'PostgreSQL' };

/** A server that can say what it has used. */
export class Probed extends ServerProcess {
  private async ask<Reply>(about: string): Promise<Reply> {
    return (await fetch(`http://127.0.0.1:${this.env.BENCH_PROBE_PORT}/${about}`)).json();
  }

  /** Milliseconds so far, on all its threads. */
  async cpu(): Promise<number> {
    const { user, system } = await this.ask<NodeJS.CpuUsage>('cpu');
    return (user + system) / 1000;
  }

  /** Milliseconds of CPU: the main thread's longest step since the last call. Other programs hardly change it. */
  longestStep(): Promise<number> {
    return this.ask('step');
  }

  /** How many full collections of garbage there have been since the first call. */
  fullCollections(): Promise<number> {
    return this.ask('collections');
  }

  /** Megabytes: the most that has ever been resident. */
  async peak(): Promise<number> {
    return ((await this.ask<number>('peak')) * 1024) / 1e6;
  }

  /** Kilobytes, after collecting garbage: `live` is the heap and the buffers outside it. */
  async memory(): Promise<{ live: number; resident: number }> {
    const { heapUsed, external, rss } = await this.ask<NodeJS.MemoryUsage>('memory');
    return { live: (heapUsed + external) / 1000, resident: rss / 1000 };
  }
}

/** Starts servers, each on a database of its own, and clears them all away. */
export class Rig {
  readonly sites = new Sites();
  private readonly running: ServerProcess[] = [];
  private readonly databases: string[] = [];
  private readonly given = GIVEN ? postgres(GIVEN, { max: 1 }) : undefined;

  static async open(): Promise<Rig> {
    if (GIVEN && !isLoopback(new URL(GIVEN).hostname))
      throw new Fatal('The bench stays on this computer, so DATABASE_URL must name localhost or 127.0.0.1.');
    for (const name of ['probe', 'relay'])
      await bundle(`bench/programs/${name}.ts`, { outdir: PROGRAMS, outExtension: { '.js': '.mjs' } });
    return new Rig();
  }

  /** The database that DATABASE_URL names is left alone: scratch ones are made beside it. */
  async site(kind: DatabaseKind): Promise<Site> {
    if (kind === 'embedded' || !this.given) return this.sites.add(kind);
    const name = `hexmarch_bench_${newId()}`;
    await this.given`create database ${this.given(name)}`;
    this.databases.push(name);
    const url = Object.assign(new URL(GIVEN!), { pathname: name });
    return { DATA_DIR: this.sites.folder(), RATE_LIMITS: 'off', DATABASE_URL: url.href };
  }

  /** On a first start, the server has to make the built-in database itself. */
  async hexmarch(kind: DatabaseKind, first?: 'first start'): Promise<Probed> {
    const site = await this.site(kind);
    return this.start({ ...site, ...(first && { DATA_DIR: this.sites.folder() }), BENCH_PROGRAM: COMMAND });
  }

  /** With a kind of database it is the durable relay, and without one the bare. */
  async relay(kind?: DatabaseKind): Promise<Probed> {
    const durable = kind && { ...(await this.site(kind)), BENCH_DURABLE: 'yes' };
    return this.start({ ...durable, BENCH_PROGRAM: join(PROGRAMS, 'relay.mjs') });
  }

  async stopServers(): Promise<void> {
    await Promise.all(this.running.splice(0).map((server) => server.stop('SIGKILL')));
  }

  async close(): Promise<void> {
    await this.stopServers();
    for (const name of this.databases) await this.given!`drop database ${this.given!(name)} with (force)`;
    await this.given?.end();
    await this.sites.remove();
  }

  private async start(settings: Record<string, string | undefined>): Promise<Probed> {
    const server = new Probed(join(PROGRAMS, 'probe.mjs'), { ...settings, BENCH_PROBE_PORT: String(await freePort()) });
    this.running.push(server);
    return server.start();
  }
}
