import { expect, test } from 'vitest';
import { LIMITS } from '@/lib/input/limits';
import { Browser } from '../testing/browser';
import { openTable } from '../testing/play';
import { testServers } from '../testing/servers';
import { countSeatTaken } from './seat-taking';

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

test('one address cannot fill the party, by fresh cookies or by leaving each new character', async () => {
  const { code, gm, travellers } = await openTable(url);
  const { sheet } = gm.view.gm.travellers[travellers[0]];
  const phone = (address = '192.0.2.3', key) => from(address).join({ as: 'player', code, key });
  await inTurn(10, async (count) => {
    const seat = await phone();
    await seat.must({ type: 'traveller.add', sheet });
    if (count % 2) await seat.must({ type: 'seat.leave', traveller: Object.keys(seat.view.mine)[0] });
  });
  const claim = { type: 'seat.claim', traveller: travellers[0] };
  for (const command of [{ type: 'traveller.add', sheet }, claim])
    await expect((await phone()).must(command)).rejects.toThrow('already taken or made 10 characters');

  await (await phone('192.0.2.4')).must(claim);
  await gm.must({ type: 'seat.offer', traveller: travellers[1] });
  const key = gm.view.gm.seatKeys[travellers[1]];
  await (await phone('192.0.2.3', key)).must({ type: 'seat.claim', key });
});

test('one command puts out fresh cookies that took every seat, and a table at that address then sits down', async () => {
  const { id, code, gm, travellers } = await openTable(url);
  const browsers = travellers.map(() => from('192.0.2.5'));
  const sitDown = (code, browserOf) =>
    inTurn(travellers.length, async (place) => {
      const seat = await browserOf(place).join({ as: 'player', code });
      await seat.must({ type: 'seat.claim', traveller: travellers[place] });
      return seat;
    });
  const strangers = await sitDown(code, (place) => browsers[place]);
  await gm.must({ type: 'room.clear' });

  await Promise.all(strangers.map(gone));
  for (const { view } of strangers) expect(view.table.room.code).toBe(code);
  await expect(browsers[0].join({ as: 'player', code, campaign: id })).rejects.toThrow('No room has that code');
  await sitDown(gm.view.table.room.code, () => from('192.0.2.5'));
});

test('a device on the same network takes three seats, whatever its cookies, and another once it leaves one', () => {
  let campaign = { seats: {}, travellers: { a: {}, b: {}, c: {}, d: {} } };
  function claim(traveller) {
    const after = { ...campaign, seats: { ...campaign.seats, [traveller]: { holder: traveller, key: null } } };
    countSeatTaken('here', campaign, after, { actor: { login: traveller }, address: '10.0.0.7', isOneDevice: true });
    campaign = after;
  }
  for (const traveller of 'abc') claim(traveller);
  expect(() => claim('d')).toThrow('This device has already taken or made 3 characters.');
  delete campaign.seats.a;
  claim('d');
});
