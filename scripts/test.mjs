// Everything, from a fresh clone: unit and storage tests, then the built server in real browsers.
import { buildIfStale, install, node } from './set-up.mjs';

install();
node('node_modules/vitest/vitest.mjs', ['run']);
await buildIfStale();
(await import('./browser.mjs')).installBrowser();
node('node_modules/@playwright/test/cli.js', ['test', '--grep-invert', '@long']);
