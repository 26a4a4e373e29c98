// Next reloads the pages, and tsx restarts the server when its own files change.
import { install, makeEmptyDatabase, node } from './set-up.mjs';

install();
makeEmptyDatabase();
node('scripts/glyphs.mjs');
node('scripts/licences.mjs');
node('node_modules/tsx/dist/cli.mjs', ['watch', '--exclude', '.next/**', 'server/cli/main.ts'], {
  env: { NODE_ENV: 'development' },
});
