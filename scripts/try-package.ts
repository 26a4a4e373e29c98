// Installs Hexmarch outside the checkout, as a user would, and plays a day on it.
// npm run try-package -- [tarball|git]
import assert from 'node:assert/strict';
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, expect } from '@playwright/test';
import sharp from 'sharp';
import { seededRandom } from '@/lib/dice/random';
import { ROOT } from '@/server/root';
import { openTable, playDays } from '@/server/testing/play';
import { ServerProcess } from '@/server/testing/server-process';
import { Sites } from '@/server/testing/sites';
import { openDevice } from '../e2e/testing/device';
import { findBrowser } from './browser.mjs';
import { installIn, tarballIn } from './package';

async function playOn(url: string): Promise<void> {
  const table = await openTable(url);
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    const { page, errors } = await openDevice(browser, url, 'screen');
    page.on('response', (reply) => reply.status() >= 400 && errors.push(`${reply.status()} ${reply.url()}`));
    await page.goto(`/s/${table.code}`);
    await playDays(table.gm, 1, seededRandom(1));
    await expect(page.getByText(/Day 2\b/).first()).toBeVisible({ timeout: 60_000 });
    assert.deepEqual(errors, []);
  } finally {
    await browser.close();
  }
  // The image library has native parts, and loads only when it is first needed.
  const picture = sharp({ create: { width: 64, height: 64, channels: 3, background: 'green' } });
  await table.account.api('POST', `${table.path}/images`, await picture.png().toBuffer());
  table.gm.close();
}

const sites = new Sites();
try {
  const source = process.argv[2] === 'git' ? `git+${pathToFileURL(ROOT)}` : tarballIn(sites.folder());
  const home = sites.folder();
  const command = installIn(home, source);
  assert.match(execSync('npx --no -- hexmarch --help', { cwd: home }).toString(), /Usage:/);

  const trip = { ruleset: 'journey', party: [{ name: 'Ines', speed: 30 }], route: [{ terrain: 'plains' }], runs: 10 };
  writeFileSync(join(home, 'trip.json'), JSON.stringify(trip));
  execFileSync(process.execPath, [command, 'forecast', 'trip.json'], { cwd: home });

  const printed = execFileSync(process.execPath, [command, 'ruleset', 'watches'], { encoding: 'utf8' });
  assert.ok(existsSync(new URL(/\$schema=(.*)/.exec(printed)![1]!)), 'The package has no schema.');
  execFileSync(process.execPath, [command, 'inspect', join(home, 'node_modules/hexmarch/examples/jungle-crawl.yaml')]);

  const server = await new ServerProcess(command, { DATA_DIR: sites.folder() }, home).start();
  await playOn(server.url).finally(() => server.stop());
  console.log(`Installed from ${source}, and played a day.`);
} finally {
  await sites.remove();
}
