// Writes public/licences.txt: the licence of each package that the build may copy code, styles or fonts from.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { ROOT } from './set-up.mjs';

/** @type {Record<string, { version: string, license?: string, dependencies?: Record<string, string> }>} */
const locked = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8')).packages;

/** These ship without being imported by a page: Next's renderer, and the maker of the empty database. */
const UNNAMED = ['react-dom', '@electric-sql/pglite'];

/** Next keeps copies of other packages inside itself, each with its own licence. */
const LICENCE_FILE = /(^|\/)(licen[cs]e|copying|notice)([-_][\w.-]+|\.md|\.txt)?$/i;
const IMPORT = /(?:from|import)[ (]'((?:@[\w-]+\/)?[\w-][\w.-]*)/g;

/** @param {string} folder */
const filesIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .map((file) => `${folder}/${file.replaceAll('\\', '/')}`)
    .sort();

/** @param {string} file */
const read = (file) => readFileSync(join(ROOT, file), 'utf8').replaceAll('\r\n', '\n').trim();

/**
 * The folder in which Node would find a package.
 * @type {(name: string, from?: string) => string | undefined}
 */
function find(name, from = '.') {
  const folder = posix.join(from, 'node_modules', name);
  if (folder in locked) return folder;
  return from === '.' ? undefined : find(name, posix.dirname(from));
}

/** The server's bundle leaves outside every package that no page has, and npm installs those with their own licences. */
function bundledPackages() {
  const imported = ['app', 'components', 'lib']
    .flatMap(filesIn)
    .filter((file) => /\.(tsx?|css)$/.test(file) && !/\.test\.|\/testing\//.test(file))
    .flatMap((file) => [...read(file).matchAll(IMPORT)].flatMap(([, name]) => name ?? []));
  const folders = new Set([...UNNAMED, ...imported].flatMap((name) => find(name) ?? []));
  for (const folder of folders)
    for (const name of Object.keys(locked[folder]?.dependencies ?? {})) folders.add(find(name, folder) ?? folder);
  return [...folders].sort();
}

/**
 * @param {string} folder
 * @returns {[work: string, text: string][]}
 */
function licencesOf(folder) {
  const { name, version, license, author } = JSON.parse(read(`${folder}/package.json`));
  const files = filesIn(folder)
    .map((file) => file.slice(folder.length))
    .filter((file) => LICENCE_FILE.test(file) && !/\/node_modules\/|\.([cm]?[jt]s|map|json)$/.test(file));
  const found = files.map(
    (file) =>
      /** @type {[string, string]} */ ([
        [`${name} ${version}`, posix.dirname(file).slice(1)].filter(Boolean).join(', '),
        read(folder + file),
      ]),
  );
  if (found.length > 0) return found;
  if (!license) throw new Error(`${name} states no licence, so Hexmarch cannot ship it.`);
  const by = author ? ` Its author is ${author.name ?? author}.` : '';
  return [[`${name} ${version}`, `This package states its licence as ${license}, and includes no text of it.${by}`]];
}

/**
 * The empty database is PostgreSQL's work, and PGlite's package has no text of its licence.
 * @type {[work: string, text: string]}
 */
const POSTGRESQL = ['PostgreSQL', read('scripts/postgresql-licence.txt')];

const byText = Map.groupBy([...bundledPackages().flatMap(licencesOf), POSTGRESQL], ([, text]) => text);
const sections = [...byText].map(([text, licences]) => `${licences.map(([work]) => work).join('\n')}\n\n${text}`);
const opening = 'Hexmarch includes parts of the following packages, under these licences.';
mkdirSync(join(ROOT, 'public'), { recursive: true });
writeFileSync(join(ROOT, 'public', 'licences.txt'), `${[opening, ...sections].join(`\n\n${'='.repeat(80)}\n\n`)}\n`);
