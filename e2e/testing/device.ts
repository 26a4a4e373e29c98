import { inflateRawSync } from 'node:zlib';
import type { Browser, BrowserContextOptions, Page } from '@playwright/test';

export const SCREENS = {
  gm: { viewport: { width: 1440, height: 900 } },
  phone: { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true },
  screen: { viewport: { width: 1920, height: 1080 } },
} satisfies Record<string, BrowserContextOptions>;

export interface Device {
  page: Page;
  /** Uncaught errors, anything that the content security policy blocked, and any request to another host. */
  errors: string[];
  /** The text of every websocket frame, reply and page that it has received, with whole views inflated. */
  received(): Promise<string[]>;
  /** How often it has been tapped or clicked since this was last asked. */
  taps(): Promise<number>;
  /** Cuts its websocket and refuses new ones, as a dead spot in the Wi-Fi would. */
  goOffline(): Promise<void>;
  goOnline(): Promise<void>;
}

/** Takes away what browsers give only to https and localhost, since phones at a table have neither. */
function asOnPlainHttp() {
  const missing = [
    [Crypto.prototype, ['randomUUID', 'subtle']],
    [Navigator.prototype, ['clipboard', 'wakeLock', 'serviceWorker', 'share', 'locks', 'storage']],
  ] as const;
  for (const [owner, names] of missing) for (const name of names) Reflect.deleteProperty(owner, name);
}

/** Chromium's offline mode leaves open websockets alone, so the page's are kept where they can be closed. */
function keepSockets() {
  const sockets: WebSocket[] = [];
  addEventListener('cut-sockets', () => sockets.splice(0).forEach((socket) => socket.close()));
  window.WebSocket = class extends WebSocket {
    constructor(...given: ConstructorParameters<typeof WebSocket>) {
      super(...given);
      sockets.push(this);
      if (!navigator.onLine) this.close();
    }
  };
}

/** The count is kept where it outlasts a page. */
function countTaps() {
  addEventListener('pointerdown', () => (sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1), true);
}

function takeTaps(): number {
  const taps = Number(sessionStorage.taps ?? 0);
  sessionStorage.taps = 0;
  return taps;
}

/** A browser of its own, with its own cookies, on a blank page. */
export async function openDevice(
  browser: Browser,
  baseURL: string,
  kind: keyof typeof SCREENS,
  options: BrowserContextOptions = {},
): Promise<Device> {
  const context = await browser.newContext({ baseURL, ...SCREENS[kind], ...options });
  await context.addInitScript(keepSockets);
  await context.addInitScript(countTaps);
  if (kind === 'phone') await context.addInitScript(asOnPlainHttp);
  const texts: (string | Promise<string>)[] = [];
  const errors: string[] = [];

  // A test may have servers of its own, so a page may ask any host that the test has sent it to.
  const visited = new Set<string>();
  function checkHost(url: string) {
    if (/^(http|ws)/.test(url) && !visited.has(new URL(url).host)) errors.push(`Asked another host for ${url}`);
  }
  context.on('request', (request) => {
    const sentThere = request.isNavigationRequest() && !request.redirectedFrom();
    if (sentThere) visited.add(new URL(request.url()).host);
    checkHost(request.url());
  });

  // A reply that is abandoned by a navigation has no body to read.
  context.on('requestfinished', (request) =>
    texts.push(request.response().then((reply) => reply!.text().catch(String), String)),
  );
  context.on('weberror', (error) => errors.push(error.error().message));
  context.on('console', (message) => /Content Security Policy/i.test(message.text()) && errors.push(message.text()));
  context.on('page', (page) =>
    page.on('websocket', (socket) => {
      checkHost(socket.url());
      if (!socket.url().includes('/socket.io/')) return;
      socket.on('framereceived', ({ payload }) =>
        texts.push(typeof payload === 'string' ? payload : inflateRawSync(payload).toString()),
      );
    }),
  );

  const page = await context.newPage();
  return {
    page,
    errors,
    received: () => Promise.all(texts),
    taps: () => page.evaluate(takeTaps),
    async goOffline() {
      await context.setOffline(true);
      await page.waitForFunction(() => !navigator.onLine);
      await page.evaluate(() => dispatchEvent(new Event('cut-sockets')));
    },
    goOnline: () => context.setOffline(false),
  };
}
