#!/usr/bin/env node
Object.assign(process.env, { NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' });
// As a URL, so that the type checker does not follow it into the build.
await import(new URL('../dist/main.js', import.meta.url).href);
