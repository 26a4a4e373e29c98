import { expect, test } from 'vitest';
import { RATES } from './rate-limits';
import { Browser, PASSWORD } from './testing/browser';
import { openTable } from './testing/play';
import { testServers } from './testing/servers';

const servers = testServers();
const { url } = await servers.start('embedded', { RATE_LIMITS: 'on', TRUST_PROXY: '1' });

/** A browser at this address, as the proxy would report it. */
const from = (address, at = url) => new Browser(at, { 'x-forwarded-for': address });

/** Makes the attempts all at once, and counts those that were told to slow down. */
async function slowed(times, attempt) {
  const outcomes = await Promise.all(Array.from({ length: times }, (_, i) => attempt(i).catch((refusal) => refusal)));
  return outcomes.filter((outcome) => outcome?.code === 'slow-down').length;
}

test('wrong passwords are limited, without locking the GM out from elsewhere', async () => {
  const name = await from('192.0.2.1').signUp();
  const signIn = (address, password) => from(address).api('POST', '/api/sign-in', { name, password });
  expect(await slowed(RATES.wrongPasswordsByName.points + 3, () => signIn('192.0.2.2', 'a guess'))).toBe(3);
  await expect(signIn('192.0.2.2', PASSWORD)).rejects.toThrow('Too many wrong passwords. Try again in 15 minutes.');
  for (let i = 0; i <= RATES.wrongPasswordsByName.points; i++) await signIn('192.0.2.1', PASSWORD);
});

test('sign-ups are limited by the address that the proxy saw, not one that the sender made up', async () => {
  const { points } = RATES.signUpsByAddress;
  expect(await slowed(points + 2, (i) => from(`198.51.100.${i}, 192.0.2.3`).signUp())).toBe(2);
  const direct = await servers.start('embedded', { RATE_LIMITS: 'on' });
  expect(await slowed(points + 2, (i) => from(`198.51.100.${i}`, direct.url).signUp())).toBe(2);
});

test('guessing at codes is limited by every way in, and a seated phone at that address still gets back', async () => {
  const table = await openTable(url);
  const seated = from('192.0.2.4');
  await (
    await seated.join({ as: 'player', code: table.code })
  ).must({ type: 'seat.claim', traveller: table.travellers[0] });
  const ways = [
    (code) => from('192.0.2.4').join({ as: 'player', code }),
    (code) => from('192.0.2.4').api('GET', `/api/rooms/${code}`),
    (code) => from('192.0.2.4').api('GET', `${table.path}/journal?as=screen&code=${code}`),
  ];
  expect(await slowed(RATES.wrongCodesByAddress.points + 3, (i) => ways[i % 3](`AAA${100 + i}`))).toBe(3);
  expect(await slowed(3, (i) => ways[i](table.code))).toBe(3);
  await seated.join({ as: 'player', code: table.code, campaign: table.id });
  await from('192.0.2.5').join({ as: 'player', code: table.code });
});

test('six phones behind one address join, rejoin and tap freely, while one that floods is slowed', async () => {
  const { code } = await openTable(url);
  const phones = Array.from({ length: 6 }, () => from('192.0.2.6'));
  const joinAll = () => Promise.all(phones.map((phone) => phone.join({ as: 'player', code })));
  for (let round = 0; round < 15; round++) for (const seat of await joinAll()) seat.close();
  const seats = await joinAll();
  const tap = (seat) => seat.send({ type: 'seat.claim', traveller: 'nobody' });
  expect(await slowed(RATES.commandsByGuest.points + 5, () => tap(seats[0]))).toBe(5);
  expect(await slowed(5 * 30, (i) => tap(seats[1 + (i % 5)]))).toBe(0);
});

test('fresh cookies that use up an address’s connections and taps hold up no seated phone there', async () => {
  const table = await openTable(url);
  const join = (browser = from('192.0.2.8')) => browser.join({ as: 'player', code: table.code });
  const seated = from('192.0.2.8');
  const claim = { type: 'seat.claim', traveller: table.travellers[0] };
  await (await join(seated)).must(claim);

  const strangers = await Promise.all(Array.from({ length: 12 }, () => join()));
  expect(await slowed(12 * 55, (i) => strangers[i % 12].send({ type: 'screen.attach' }))).toBeGreaterThan(0);
  await (await join(seated)).must(claim);

  let turnedAway = 0;
  for (let joins = 0; joins < RATES.joinsByCrowd.points; joins += 20) turnedAway += await slowed(20, () => join());
  expect(turnedAway).toBe(13);
  await join(seated);
});

test('a phone can propose only so many routes at a time', async () => {
  const { seat, traveller } = await (await openTable(url)).player(0);
  const propose = () => seat.send({ type: 'route.propose', traveller, via: [] });
  expect(await slowed(RATES.proposalsByCrowd.points + 2, propose)).toBe(2);
});

test('a seat at one table is no way to try codes uncounted', async () => {
  const [own, other] = [await openTable(url), await openTable(url)];
  const seated = from('192.0.2.7');
  await (
    await seated.join({ as: 'player', code: own.code })
  ).must({ type: 'seat.claim', traveller: own.travellers[0] });
  for (const code of ['AAAAAA', other.code]) {
    expect((await seated.fetch('GET', `${own.path}/journal?as=player&code=${code}`)).status).toBe(200);
    expect((await seated.join({ as: 'player', code, campaign: own.id })).view.table.room.code).toBe(own.code);
  }
  // A phone that remembers a campaign which no longer lets it in goes by the code.
  const visit = await from('192.0.2.7').join({ as: 'player', code: other.code, campaign: own.id });
  expect(visit.view.table.room.code).toBe(other.code);
});

test('the addresses of one IPv6 network count as one', async () => {
  const { points } = RATES.wrongCodesByAddress;
  const guess = (address) => from(address).api('GET', '/api/rooms/AAAAAA');
  expect(await slowed(points + 2, (i) => guess(i % 2 ? `2001:db8::${i}` : `2001:DB8:0:0:${i}:0:0:1`))).toBe(2);
  expect(await slowed(1, () => guess('2001:db8:0:1::1'))).toBe(0);
});
