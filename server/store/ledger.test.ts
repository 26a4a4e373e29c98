import { expect, test, vi } from 'vitest';
import { openTable } from '../testing/play';
import { POSTGRES_BIN } from '../testing/postgres';
import { testServers } from '../testing/servers';

const servers = testServers();

test.skipIf(!POSTGRES_BIN)('a commit sends a notice only when another server has the table open', async () => {
  const first = await servers.start('postgresql');
  const second = await servers.start(first.site);
  const heard = [];
  await second.services.store.listen(([about, , sequence]) => about === 'campaign' && heard.push(Number(sequence)));
  const { gm, account, id, stored } = await openTable(first.url);
  await gm.must({ type: 'room.rename', name: 'Alone' });

  await account.at(second.url).join({ as: 'gm', campaign: id });
  await gm.must({ type: 'room.rename', name: 'In company' });
  const { sequence } = await stored();
  // Notices arrive in the order of their commits, so one for the first would be ahead of this.
  await vi.waitUntil(() => heard.includes(sequence), { timeout: 20_000 });
  expect(heard).toEqual([sequence]);
});
