import { buildIfStale, install } from './set-up.mjs';

install();
await buildIfStale();
await import('../bin/hexmarch.mjs');
