import { build, buildIfStale, install } from './set-up.mjs';

install();
await (process.argv.includes('--if-stale') ? buildIfStale() : build());
