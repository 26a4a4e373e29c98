import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    include: ['{lib,server,components}/**/*.test.ts'],
    globalSetup: 'scripts/before-tests.mjs',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
