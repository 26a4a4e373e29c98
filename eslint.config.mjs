import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';
import floor from './scripts/floor/script-rule.mjs';

const TESTS = ['**/*.test.ts', '**/*.test.tsx', '**/testing/**'];

/** Patterns match an import however it is written: by `@/` or by a relative path. */
const lib = (folders) => `^(@/lib/|(\\.\\./)+(lib/)?)(${folders})(/|$)`;
const top = (folders) => `^(@/|(\\.\\./)+)(${folders})(/|$)`;

const never = (regex, message) => ({ regex, message });
const typesOnly = (regex, message) => ({ regex, message, allowTypeImports: true });

const layer = (files, ...patterns) => ({
  files,
  ignores: TESTS,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns: [...new Set(patterns)] }] },
});

const NO_SERVER = never(top('server'), 'Only the server imports the server.');
const NO_SCREENS = never(`^@/(app|components|lib/client)/`, 'Only screens import screens and the connection.');

/** Whatever a browser can import, a player can read. */
const BROWSER_SAFE = [
  NO_SERVER,
  typesOnly(
    lib('content|travel|campaign|commands|views|forecast'),
    'The game runs on the server, and reaches a browser only as a view.',
  ),
  typesOnly(
    `^zod|${lib('input/(fields|stored|faults)|character/(typed-)?sheet|atlas/records|ruleset/schema|protocol/forecast|narration/idleness')}|/calendar-record$`,
    'Zod and the rules stay out of a phone’s script.',
  ),
  never('^node:', 'This code runs in browsers.'),
];

/** Each folder of `lib` imports only those before it, types included, so no two import each other. */
const LAYERS = [
  ...['text', 'hex', 'dice', 'input', 'terms', 'character', 'atlas', 'ruleset', 'content', 'travel', 'narration'],
  ...['campaign', 'commands', 'protocol', 'views', 'forecast', 'import', 'client'],
];

/** The rules of one folder of `lib`, or of some of its files. */
const libLayer = (folder, files, ...patterns) =>
  layer(
    [`lib/${folder}/${files}`],
    ...(folder === LAYERS.at(-1)
      ? []
      : [never(lib(LAYERS.slice(LAYERS.indexOf(folder) + 1).join('|')), `lib/${folder} is below that layer.`)]),
    never(top('app|components'), 'Only screens import screens.'),
    ...(folder === 'client' ? [] : [NO_SERVER]),
    ...patterns,
  );

export default defineConfig(
  { ignores: ['.next*', 'dist', 'next-env.d.ts', 'test-results', 'playwright-report', '**/fixtures/'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  { files: ['**/*.mjs'], languageOptions: { globals: { console: 'readonly', process: 'readonly', URL: 'readonly' } } },
  {
    files: ['{app,components,lib/client}/**'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: [
      '{app,components}/**/*.{ts,tsx}',
      'lib/{text,hex,dice,terms,character,atlas,narration,protocol,import,client}/**/*.ts',
      'lib/ruleset/{,built-in/}*.ts',
    ],
    ignores: TESTS,
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    plugins: { browsers: { rules: { floor } } },
    rules: { 'browsers/floor': 'error' },
  },

  // A later layer replaces an earlier one for the files that both name.
  ...LAYERS.map((folder) => libLayer(folder, '**')),
  layer(['{app,components}/**'], ...BROWSER_SAFE),
  ...['terms', 'import', 'client'].map((folder) => libLayer(folder, '**', ...BROWSER_SAFE)),
  // This one is a schema, so browser code takes only its types.
  libLayer('terms', 'calendar-record.ts'),
  libLayer(
    'client',
    '{api,table-api}.ts',
    never(`(?!^@/server/http/routes$)${NO_SERVER.regex}`, NO_SERVER.message),
    typesOnly('^@/server/http/routes$', 'A browser takes only its types from the routes.'),
    ...BROWSER_SAFE.filter((pattern) => pattern !== NO_SERVER),
  ),
  ...['content', 'travel'].map((folder) =>
    libLayer(
      folder,
      '**',
      never('^node:', 'The rules do no I/O.'),
      never(lib('ruleset/built-in'), 'The rules play the document that they are given, whichever it is.'),
      never(lib('input/refusals'), 'The rules hold no sentences: name an obstacle with refuseFor.'),
    ),
  ),
  layer(['lib/campaign/migrations/**'], typesOnly('^(?!\\./|\\.\\./reshape$)', 'A migration imports no live code.')),
  layer(['server/**'], NO_SCREENS),
  layer(
    ['server/table/**'],
    NO_SCREENS,
    never(
      `^(socket\\.io|drizzle-orm|postgres|@electric-sql)|${top('(server/)?(socket|http)')}`,
      'A table knows neither Socket.IO nor SQL.',
    ),
    typesOnly(top('(server/)?store'), 'A table is handed its store.'),
  ),
  layer(
    ['server/store/**'],
    NO_SCREENS,
    never(
      `${lib('travel|commands|views|content')}|${top('(server/)?(table|socket|http)')}`,
      'The store runs no rules.',
    ),
  ),

  {
    files: ['lib/{content,travel,narration,commands,views}/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'crypto', 'process', 'fetch', 'setTimeout'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Roll the dice you are given.' },
      ],
    },
  },
);
