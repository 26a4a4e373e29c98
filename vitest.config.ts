import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    include: ['{lib,server,components}/**/*.test.ts'],
    globalSetup: 'scripts/before-tests.mjs',
    // The default leaves one core idle, which on a small machine is half of them.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
