import { expect, test } from 'vitest';
import { LIMITS } from '@/lib/input/limits';
import { Browser } from '../testing/browser';
import { openTable } from '../testing/play';
import { testServers } from '../testing/servers';

const { url } = await testServers().start('embedded', { TRUST_PROXY: '1' });

/** A browser at this address, as the proxy would report it. */
const from = (address) => new Browser(url, { 'x-forwarded-for': address });
const gone = (seat) => seat.until(({ socket }) => !socket.connected);

async function inTurn(times, join) {
  const seats = [];
  for (let count = 0; count < times; count++) seats.push(await join(count));
  return seats;
}

test('a phone’s newest tab takes the place of its oldest', async () => {
  const table = await openTable(url);
  const { browser, seat: oldest } = await table.player(0);
  const tabs = await inTurn(LIMITS.tabs, () => browser.join({ as: 'player', code: table.code }));
  await gone(oldest);
  expect(oldest.refusal.message).toMatch('too many tabs');
  for (const tab of tabs) await tab.must({ type: 'pin.add', hex: tab.view.table.party.hex, text: 'Still here' });
});

test('fresh cookies from one address put out only each other, and a newcomer there still gets a seat', async () => {
  const { code, travellers } = await openTable(url);
  const television = await from('192.0.2.1').join({ as: 'screen', code });
  const crowd = await inTurn(LIMITS.onlookers, () => from('192.0.2.1').join({ as: 'player', code }));
  const newcomer = await from('192.0.2.1').join({ as: 'player', code });
  await newcomer.must({ type: 'seat.claim', traveller: travellers[0] });
  // The television and the newcomer had two of the address's places.
  await Promise.all(crowd.slice(0, 2 - LIMITS.onlookersAtAnAddress).map(gone));
  expect(crowd.filter(({ socket }) => socket.connected)).toHaveLength(LIMITS.onlookersAtAnAddress - 2);
  await television.until(({ view }) => view.table.roster[travellers[0]].seated);
});

test('a room full of onlookers still lets in its GM, a seated phone and one that is handed a seat', async () => {
  const table = await openTable(url);
  const { code, gm, travellers } = table;
  const { browser, seat } = await table.player(0);
  seat.close();
  await inTurn(LIMITS.onlookers, (count) => from(`198.51.100.${count}`).join({ as: 'player', code }));
  await expect(from('192.0.2.2').join({ as: 'player', code })).rejects.toMatchObject({ code: 'too-many' });

  await table.account.join({ as: 'gm', campaign: table.id });
  expect(Object.keys((await browser.join({ as: 'player', code })).view.mine)).toEqual([travellers[0]]);
  await gm.must({ type: 'seat.offer', traveller: travellers[1] });
  await from('192.0.2.2').join({ as: 'player', code, key: gm.view.gm.seatKeys[travellers[1]] });
});
