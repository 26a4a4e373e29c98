import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { node } from './set-up.mjs';

/** The path of a Chromium for the browser tests: the CHROMIUM setting, one on PATH, or Playwright's own. */
export function findBrowser() {
  // The headless shell draws no window around each page, so the tests run faster in it.
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
  const onPath = names.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)));
  return [process.env.CHROMIUM, ...onPath, chromium.executablePath()].find((path) => path && existsSync(path));
}

export function installBrowser() {
  if (findBrowser()) return;
  console.log('Installing Chromium for the browser tests…');
  if (existsSync('/etc/debian_version') && process.getuid?.() === 0) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    execSync('apt-get update && apt-get install -y --no-install-recommends chromium-headless-shell', {
      stdio: 'inherit',
      env,
    });
  } else node('node_modules/@playwright/test/cli.js', ['install', 'chromium']);
}
