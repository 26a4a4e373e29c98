import { execSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '@/server/root';

const npm = (args: string, cwd: string) => execSync(`npm ${args}`, { cwd, stdio: ['ignore', 'ignore', 'inherit'] });

/** Packs Hexmarch into an empty folder, and returns the tarball's path. */
export function tarballIn(folder: string): string {
  npm(`pack --loglevel=warn --pack-destination "${folder}"`, ROOT);
  return join(folder, readdirSync(folder)[0]!);
}

/** Installs Hexmarch in an empty folder, and returns the path of its command. */
export function installIn(home: string, source: string, flags = ''): string {
  writeFileSync(join(home, 'package.json'), '{}');
  npm(`install --no-audit --no-fund --loglevel=error ${flags} "${source}"`, home);
  return join(home, 'node_modules/hexmarch/bin/hexmarch.mjs');
}
