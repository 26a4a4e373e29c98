import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readConfig } from '../config';
import { databaseFolder, openEmbedded } from '../store/embedded';
import { POSTGRES_BIN, startPostgres, type Postgres } from './postgres';

export type DatabaseKind = 'embedded' | 'postgresql';

export const DATABASE_KINDS: DatabaseKind[] = POSTGRES_BIN ? ['embedded', 'postgresql'] : ['embedded'];

/** The settings of a server with a data folder and a database of its own. */
export interface Site extends Record<string, string | undefined> {
  DATA_DIR: string;
  DATABASE_URL?: string;
}

export const configOf = (site: Site) => readConfig({ HOST: '127.0.0.1', PORT: '0', LOG_LEVEL: 'silent', ...site });

/** Makes sites, and clears them all away. */
export class Sites {
  private readonly folders: string[] = [];
  private cluster?: Promise<Postgres>;
  private template?: Promise<string>;

  folder(): string {
    this.folders.push(mkdtempSync(join(tmpdir(), 'hexmarch-')));
    return this.folders.at(-1)!;
  }

  postgres(): Promise<Postgres> {
    return (this.cluster ??= startPostgres());
  }

  async add(kind: DatabaseKind, settings: Record<string, string> = {}): Promise<Site> {
    const site = { DATA_DIR: this.folder(), RATE_LIMITS: 'off', ...settings };
    if (kind === 'postgresql') return { ...site, DATABASE_URL: await (await this.postgres()).newDatabase() };
    // Copying an empty database is much quicker than making one.
    cpSync(await (this.template ??= this.emptyDatabase()), databaseFolder(site.DATA_DIR), { recursive: true });
    return site;
  }

  async remove(): Promise<void> {
    await (await this.cluster)?.remove();
    for (const folder of this.folders) rmSync(folder, { recursive: true, force: true });
  }

  private async emptyDatabase(): Promise<string> {
    const folder = this.folder();
    await (await openEmbedded(folder)).close();
    return databaseFolder(folder);
  }
}
