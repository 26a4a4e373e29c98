import { chromium, type Browser } from '@playwright/test';
import { findBrowser, installBrowser } from '@/scripts/browser.mjs';
import { campaignFile, shelve, type Hexes, type Shelved } from './campaigns';
import { KINDS, type Rig } from './rig';

/** Measures something in Chromium, on a server of its own with one campaign. */
export async function* inBrowser<Result>(
  rig: Rig,
  hexes: Hexes,
  measure: (browser: Browser, campaign: Shelved) => AsyncGenerator<Result>,
  days = 20,
): AsyncGenerator<Result> {
  const file = await campaignFile(rig, hexes, days);
  const [campaign] = await shelve((await rig.hexmarch(KINDS.at(-1)!)).url, file);
  installBrowser();
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    yield* measure(browser, campaign!);
  } finally {
    await browser.close();
  }
}
