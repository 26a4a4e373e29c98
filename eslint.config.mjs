import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';
import floor from './scripts/floor/script-rule.mjs';

const TESTS = ['**/*.test.ts', '**/*.test.tsx', '**/testing/**'];

/** Patterns match an import however it is written: by `@/` or by a relative path. */
const lib = (folders) => `^(@/lib/|(\\.\\./)+(lib/)?)(${folders})(/|$)`;
const top = (folders) => `^(@/|(\\.\\./)+)(${folders})(/|$)`;
const RULES_BEYOND_TABLES = '^(@/lib/|(\\.\\./)+lib/)rules/(?!tables/)';

const never = (regex, message) => ({ regex, message });
const typesOnly = (regex, message) => ({ regex, message, allowTypeImports: true });

const layer = (files, ...patterns) => ({
  files,
  ignores: TESTS,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});

const NO_SERVER = never(top('server'), 'Only the server imports the server.');
const NO_SCREENS = never(`^@/(app|components|lib/client)/`, 'Only screens import screens and the connection.');

/** Whatever a browser can import, a player can read. */
const BROWSER_SAFE = [
  NO_SERVER,
  never(lib('campaign|views|content'), 'Stored data and content reach a browser only as a view.'),
  never(RULES_BEYOND_TABLES, 'The rules run on the server. A browser may import only their tables.'),
  typesOnly(
    `^zod|${lib('protocol/commands|protocol/forecast|forecast')}`,
    'Zod and the rules stay out of a phone’s script.',
  ),
  never('^node:', 'This code runs in browsers.'),
];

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
      'lib/{client,atlas,terms,import,hex,dice,rules/tables}/**/*.ts',
      'lib/protocol/*.ts',
    ],
    ignores: TESTS,
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    plugins: { browsers: { rules: { floor } } },
    rules: { 'browsers/floor': 'error' },
  },

  // A later layer replaces an earlier one for the files that both name.
  layer(['lib/**'], NO_SERVER, NO_SCREENS),
  layer(['{app,components}/**'], ...BROWSER_SAFE),
  layer(['lib/client/**'], ...BROWSER_SAFE, never(top('app|components'), 'The connection knows no screen.')),
  layer(['lib/{atlas,terms,import}/**', 'lib/protocol/{patch,refusals,wire}.ts'], ...BROWSER_SAFE, NO_SCREENS),
  layer(['lib/{hex,dice}/**'], never('^(@/|\\.\\./)', 'Geometry and dice know nothing of the game.')),
  layer(
    ['lib/{rules,content}/**'],
    NO_SERVER,
    NO_SCREENS,
    never(lib('views|forecast'), 'Views and forecasts are made from the rules, never the other way.'),
    never('^node:', 'The rules do no I/O.'),
  ),
  layer(
    ['lib/rules/tables/**'],
    never('^(?!\\./)', 'The rule tables import only each other, so browsers can use them.'),
  ),
  layer(
    ['lib/campaign/**'],
    NO_SERVER,
    NO_SCREENS,
    typesOnly(lib('rules|views|content|protocol'), 'Opening a campaign runs no rules.'),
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
    never(`${lib('rules|views|content')}|${top('(server/)?(table|socket|http)')}`, 'The store runs no rules.'),
  ),

  {
    files: ['lib/{rules,views,content}/**'],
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
