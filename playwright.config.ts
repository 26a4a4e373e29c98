import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/browser.mjs';

// The tests drive the built server: `npm test` builds it first.
export default defineConfig({
  testDir: 'e2e',
  // These need more than Chromium, and have a configuration of their own.
  testIgnore: 'engines/**',
  // Each has a server and a browser of its own.
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  // A campaign that is started through the screens has dice of its own. The report names each test that needed a second try.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  use: {
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findBrowser(), args: ['--disable-gpu', '--disable-quic'] },
  },
});
