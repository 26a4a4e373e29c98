import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { ROOT } from '../root';
import { freePort } from './free-port';

/** The built `hexmarch` command. */
export const COMMAND = join(ROOT, 'bin', 'hexmarch.mjs');

/** A server in a process of its own, on 127.0.0.1. It takes a free port, and keeps it from one start to the next. */
export class ServerProcess {
  url = '';
  /** Its standard output and error, over all its starts. */
  output = '';
  private child?: ChildProcess;

  constructor(
    /** A script for this Node, or another program. */
    private readonly run: string | { program: string; args: string[] },
    readonly env: Record<string, string | undefined>,
    private readonly cwd?: string,
  ) {}

  async start(): Promise<this> {
    const PORT = this.url ? new URL(this.url).port : String(await freePort());
    const env = { ...process.env, DATABASE_URL: '', PUBLIC_URL: '', HOST: '127.0.0.1', PORT, ...this.env };
    const { program, args } = typeof this.run === 'string' ? { program: process.execPath, args: [this.run] } : this.run;
    const child = (this.child = spawn(program, args, { env, cwd: this.cwd }));
    const from = this.output.length;
    this.url = await new Promise((resolve, reject) => {
      const read = (chunk: Buffer) => {
        this.output += chunk;
        const url = /On this computer: +(\S+)\n/.exec(this.output.slice(from))?.[1];
        if (url) resolve(url);
      };
      child.stdout.on('data', read);
      child.stderr.on('data', read);
      child.once('close', (code) => reject(new Error(`Exit ${code}: ${this.output.slice(from).trim()}`)));
    });
    return this;
  }

  get pid(): number {
    return this.child!.pid!;
  }

  /** Resolves with its exit code. */
  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    const { child } = this;
    if (!child || child.exitCode !== null || child.signalCode) return child?.exitCode ?? null;
    child.kill(signal);
    return (await once(child, 'close'))[0];
  }

  async restart(signal?: NodeJS.Signals): Promise<void> {
    await this.stop(signal);
    await this.start();
  }
}
