import { COMMAND, ServerProcess } from '@/server/testing/server-process';
import { Sites, type Site } from '@/server/testing/sites';
import { test as base } from './fixtures';

export { expect } from './fixtures';

/** For tests that need built servers of their own, on either database. */
export const test = base.extend<{ serve(site: Site): Promise<ServerProcess> }, { sites: Sites }>({
  sites: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const sites = new Sites();
      await provide(sites);
      await sites.remove();
    },
    { scope: 'worker' },
  ],

  // eslint-disable-next-line no-empty-pattern -- As above.
  async serve({}, provide) {
    const servers: ServerProcess[] = [];
    await provide((site) => servers[servers.push(new ServerProcess(COMMAND, site)) - 1]!.start());
    for (const server of servers) await server.stop('SIGKILL');
  },
});
