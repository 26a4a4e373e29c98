// Writes public/glyphs/NAME.svg for each game-icons glyph that the source names in a string, and no others.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..');
const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');

const sources = ['app', 'components', 'lib'].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .map((file) => readFileSync(join(root, folder, file), 'utf8')),
);
const named = new Set(sources.flatMap((source) => source.match(/(?<=['"])[a-z0-9-]+(?=['"])/g) ?? []));

const folder = join(root, 'public', 'glyphs');
mkdirSync(folder, { recursive: true });
for (const name of named) {
  if (!Object.hasOwn(icons, name)) continue;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">${icons[name].body}</svg>`;
  writeFileSync(join(folder, `${name}.svg`), svg);
}
