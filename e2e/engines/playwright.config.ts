import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';

// Tests that need Debian's Firefox, WebKit, Qt or OpenSSL. `.ci/run` installs them.
export default defineConfig(base, { testDir: '.', testIgnore: [], timeout: 300_000, expect: { timeout: 40_000 } });
