import { launch } from 'puppeteer-core';
import type { Engine } from './tab';

/** Firefox, on a name that it does not trust as it does localhost, as at a real table. */
export async function firefox(): Promise<Engine> {
  const host = 'table.test';
  const browser = await launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX ?? '/usr/bin/firefox-esr',
    extraPrefsFirefox: { 'network.dns.localDomains': host },
    timeout: 120_000,
  });
  return {
    host,
    async open(size) {
      const page = await (await browser.createBrowserContext()).newPage({ type: 'window' });
      await page.setViewport(size);
      return {
        visit: (url) => page.goto(url),
        evaluate: (script) => page.evaluate(script),
        click: (path) => page.click(`xpath/${path}`),
        type: (path, text) => page.type(`xpath/${path}`, text),
        screenshot: async () => Buffer.from(await page.screenshot()),
      };
    },
    close: () => browser.close(),
  };
}
