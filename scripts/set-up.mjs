// What a fresh clone needs before it can run. This file imports no package, since none may be installed yet.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';

export const ROOT = join(dirname(fileURLToPath(import.meta.url)), '..');

/** @typedef {{ env?: Record<string, string>, shell?: boolean }} Options */

/** @param {string[]} path */
const at = (...path) => join(ROOT, ...path);
/** @param {string[]} path */
const read = (...path) => (existsSync(at(...path)) ? readFileSync(at(...path), 'utf8') : null);
/** @param {string[]} path */
const readJson = (...path) => JSON.parse(read(...path) ?? 'null');

/**
 * Runs a program to its end. If it fails, so does this one.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} options
 */
export function run(program, args, { env, ...options } = {}) {
  const { status } = spawnSync(program, args, {
    cwd: ROOT,
    stdio: 'inherit',
    env: { ...process.env, NEXT_TELEMETRY_DISABLED: '1', ...env },
    ...options,
  });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs a script with this Node, which needs no shell on any system.
 * @type {(script: string, args?: string[], options?: Options) => void}
 */
export const node = (script, args = [], options = {}) => run(process.execPath, [at(script), ...args], options);

/** Installs the locked packages, unless each one that the package names is there at its locked version. */
export function install() {
  if (parseInt(process.versions.node) < 26) {
    console.error(`Hexmarch needs Node 26 or later, and this is ${process.version}, so install a newer one.`);
    process.exit(1);
  }
  const { packages } = readJson('package-lock.json');
  /** @param {string} name */
  const isThere = (name) =>
    readJson('node_modules', name, 'package.json')?.version === packages[`node_modules/${name}`].version;
  if (Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies }).every(isThere)) return;
  console.log('Installing packages…');
  // A global install from git would otherwise pass its own settings on to this one.
  const flags = '--include=dev --global=false --location=project --ignore-scripts --no-audit --no-fund';
  run(`npm ci ${flags}`, [], { shell: true });
}

const SOURCE_FOLDERS = ['app', 'components', 'lib', 'server', 'scripts'];
const SOURCE_FILES = ['package-lock.json', 'next.config.mjs', 'postcss.config.mjs', 'tailwind.config.ts'];

/** A hash of the sources. It tells a stale build, and a tab that was opened before an upgrade. */
function releaseOfSources() {
  const files = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(at(folder), { recursive: true, encoding: 'utf8' }).map(
      (file) => `${folder}/${file.replaceAll('\\', '/')}`,
    ),
  ).filter((file) => !/\.test\.|\.DS_Store$|\/(testing|fixtures)\//.test(file) && statSync(at(file)).isFile());
  const hash = createHash('sha256');
  for (const file of [...SOURCE_FILES, ...files.sort()]) hash.update(file).update(readFileSync(at(file)));
  return hash.digest('hex').slice(0, 16);
}

/**
 * Bundles a server-side entry point. Packages stay outside the bundle, so that their native parts still load.
 * @param {string | string[]} entry
 * @param {import('esbuild').BuildOptions} options
 */
export async function bundle(entry, options) {
  const esbuild = await import('esbuild');
  await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: [entry].flat(),
    bundle: true,
    splitting: true,
    platform: 'node',
    format: 'esm',
    target: 'node26',
    packages: 'external',
    // Every command and thread needs Zod, which loads far faster as one file than as its hundred.
    alias: { zod: './node_modules/zod/index.js' },
    ...options,
  });
}

/**
 * Bundles a program that plays forecasts as one function, with its packages. It loads far sooner as one file. It also
 * runs a tenth faster, since V8 treats a function's helpers as constants, and a module's as variables.
 * @type {(entry: string, options: import('esbuild').BuildOptions) => Promise<void>}
 */
const bundleWhole = async (entry, options) =>
  bundle(entry, {
    format: 'iife',
    splitting: false,
    packages: 'bundle',
    plugins: [(await import('./forecast-rewrites.mjs')).forecastRewrites(ROOT)],
    ...options,
  });

/**
 * Bundles a subcommand for `server/cli/precompiled.ts`: a function that takes `require` and gives the exports, and
 * beside it V8's bytecode for the whole of it.
 * @type {(name: string, external: string[], folder?: string) => Promise<void>}
 */
export async function precompile(name, external, folder = at('dist')) {
  const outfile = join(folder, `${name}.js`);
  await bundleWhole(`server/cli/${name}.ts`, {
    outfile,
    external,
    globalName: 'bundled',
    supported: { 'dynamic-import': false },
    banner: { js: '(function (require) {' },
    footer: { js: 'return bundled;\n})' },
  });
  setFlagsFromString('--no-lazy');
  const script = new Script(readFileSync(outfile, 'utf8'));
  // Bytecode is accepted only under the flags that were set when it was written out.
  setFlagsFromString('--lazy');
  writeFileSync(join(folder, `${name}.bytecode`), script.createCachedData());
}

/** @param {string} release */
export async function bundleServer(release) {
  await bundle(['server/cli/main.ts', 'server/cli/trip-ruleset.ts'], {
    outdir: 'dist',
    external: ['./forecast.js'],
    define: { 'process.env.NEXT_PUBLIC_RELEASE': JSON.stringify(release) },
  });
  await precompile('forecast', ['./trip-ruleset.js']);
  await bundleWhole('server/forecast/worker.ts', {
    outfile: 'dist/forecast-worker.js',
    banner: { js: 'const require = process.getBuiltinModule;' },
  });
  for (const folder of ['maps', 'saves'])
    await bundle(`server/${folder}/worker.ts`, { outdir: 'dist', entryNames: `${folder}-worker` });
}

/** Makes the empty database that a first start unpacks, unless this version of PGlite has made it already. */
export function makeEmptyDatabase() {
  const { version } = readJson('node_modules', '@electric-sql', 'pglite', 'package.json');
  if (read('dist', 'empty-database.version') === version) return;
  node('node_modules/tsx/dist/cli.mjs', ['scripts/empty-database.ts']);
  writeFileSync(at('dist', 'empty-database.version'), version);
}

export async function build() {
  const release = releaseOfSources();
  console.log('Building Hexmarch…');
  makeEmptyDatabase();
  for (const name of readdirSync(at('dist')))
    if (!name.startsWith('empty-database.')) rmSync(at('dist', name), { recursive: true });
  node('scripts/glyphs.mjs');
  node('scripts/licences.mjs');
  node('node_modules/next/dist/bin/next', ['build'], { env: { NODE_ENV: 'production', NEXT_PUBLIC_RELEASE: release } });
  await bundleServer(release);
  writeFileSync(at('dist', 'release'), release);
}

export async function buildIfStale() {
  if (read('dist', 'release') !== releaseOfSources() || !existsSync(at('.next', 'BUILD_ID'))) await build();
}
