import { afterAll } from 'vitest';
import { startServer } from '../server';
import { configOf, Sites, type DatabaseKind, type Site } from './sites';

/** Real servers in the test's own process, with a blank page in place of Next. They end with the test file. */
export function testServers() {
  const sites = new Sites();
  const stops: (() => Promise<void>)[] = [];
  afterAll(async () => {
    for (const stop of stops) await stop();
    await sites.remove();
  });

  async function start(where: DatabaseKind | Site, settings?: Record<string, string>) {
    const site = typeof where === 'string' ? await sites.add(where, settings) : { ...where, ...settings };
    const running = await startServer(configOf(site), async () => async (_, response) => void response.end('page'));
    let stopping: Promise<void> | undefined;
    const stop = () => (stopping ??= running.stop());
    stops.push(stop);
    return { ...running, stop, site, url: `http://127.0.0.1:${running.port}` };
  }

  return { sites, start };
}
