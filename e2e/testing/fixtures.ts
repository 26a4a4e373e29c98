import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect, type BrowserContextOptions } from '@playwright/test';
import type { Founding } from '@/lib/campaign/founding';
import type { Command } from '@/lib/commands/all';
import type { FoundedReply } from '@/lib/protocol/http';
import type { View } from '@/lib/protocol/views';
import { Browser, type Seat } from '@/server/testing/browser';
import { COMMAND, ServerProcess } from '@/server/testing/server-process';
import { openDevice, type Device, type SCREENS } from './device';
import { campaignWithFixedDice } from './fixed-dice';

export { expect };

/** A campaign of a new GM's, made without touching a screen. */
export interface TestTable {
  id: string;
  code: string;
  gmName: string;
  /** The GM's requests, for set-up: `account.api('PUT', path, body)`. */
  account: Browser;
  /** Sends a command as the GM, and throws if it is refused. */
  send(command: Command): Promise<void>;
  /** The GM's view as it now stands. */
  view(): Promise<Required<Omit<View, 'mine'>>>;
  /** Each opens a new device on the table's page. */
  gm(path?: string): Promise<Device>;
  phone(options?: BrowserContextOptions): Promise<Device>;
  screen(options?: BrowserContextOptions): Promise<Device>;
}

interface Fixtures {
  /** A new device on a blank page. An uncaught error on any device fails the test. */
  device(kind: keyof typeof SCREENS, options?: BrowserContextOptions): Promise<Device>;
  openTable(founding?: Partial<Founding>): Promise<TestTable>;
}

export const test = base.extend<Fixtures, { server: ServerProcess }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const DATA_DIR = mkdtempSync(join(tmpdir(), 'hexmarch-'));
      const server = new ServerProcess(COMMAND, { DATA_DIR, RATE_LIMITS: 'off' });
      await provide(await server.start());
      await server.stop('SIGKILL');
      rmSync(DATA_DIR, { recursive: true, force: true });
    },
    { scope: 'worker', timeout: 180_000 },
  ],

  baseURL: ({ server }, provide) => provide(server.url),

  async device({ browser, server }, provide) {
    const devices: Device[] = [];
    await provide(async (kind, options) => {
      const device = await openDevice(browser, server.url, kind, options);
      devices.push(device);
      return device;
    });
    for (const { page } of devices) await page.context().close();
    expect(devices.flatMap(({ errors }) => errors)).toEqual([]);
  },

  async openTable({ server, device }, provide) {
    const seats: Seat[] = [];
    await provide(async (founding) => {
      const account = new Browser(server.url);
      const gmName = await account.signUp();
      const { id, code } = await account.api<FoundedReply>(
        'POST',
        '/api/import',
        await campaignWithFixedDice(founding),
      );
      const sit = async () => seats[seats.push(await account.join({ as: 'gm', campaign: id })) - 1]!;
      let seat = await sit();

      async function view() {
        const fresh = await sit();
        fresh.close();
        return fresh.view as Required<View>;
      }
      async function visit(opening: Promise<Device>, path: string) {
        const opened = await opening;
        await opened.page.goto(path);
        return opened;
      }
      return {
        id,
        code,
        gmName,
        account,
        view,
        async send(command) {
          if (!seat.socket.connected) seat = await sit();
          await seat.must(command);
        },
        async gm(path = `/gm/${id}`) {
          const opened = await device('gm');
          await opened.page.context().addCookies(account.cookiesForPage);
          await opened.page.goto(path);
          return opened;
        },
        phone: async (options) => visit(device('phone', options), `/r/${(await view()).table.room.code}`),
        screen: async (options) => visit(device('screen', options), `/s/${(await view()).table.room.code}`),
      };
    });
    for (const seat of seats) seat.close();
  },
});
