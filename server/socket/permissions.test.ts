import { once } from 'node:events';
import { io } from 'socket.io-client';
import { expect, test } from 'vitest';
import { COMMANDS, parseCommand } from '@/lib/commands/all';
import { Browser } from '../testing/browser';
import { openTable } from '../testing/play';
import { sampleCommands } from '../testing/sample-commands';
import { testServers } from '../testing/servers';

const server = await testServers().start('embedded');

// The GM may send everything. Each of these adds to the one before it, and whatever is in none is the GM's alone.
const ANY_PLAYER = ['seat.claim', 'traveller.add'];
const WRITING = ['writing.add', 'writing.edit', 'writing.remove', 'lead.add', 'lead.edit', 'lead.remove', 'hex.name'];
const ANY_SEATED = [...ANY_PLAYER, ...WRITING, 'pin.add', 'pin.remove', 'spell.cast'];
const OWN_CHARACTER = [
  ...ANY_SEATED,
  ...['seat.leave', 'traveller.edit', 'traveller.set', 'role.claim', 'call.roll', 'check.roll', 'encounter.vote'],
  ...['role.plan', 'route.propose', 'route.vote', 'watch.take', 'trip.post', 'trip.sign'],
];

// Each role adds to what a player may do for their own character.
const QUARTERMASTER = [...OWN_CHARACTER, 'stores.set', 'stores.buy', 'rations.set'];

const TYPES = Object.keys(COMMANDS).sort();

const samplesFor = ({ gm, travellers }) => sampleCommands(travellers[0], gm.view.gm.party.hex, gm.view.table.turn);

/** Leaving and taking a seat come last, and the role claimed is the one held, since each changes what may be done. */
async function allowedTo(seat, table, role = 'forager') {
  const allowed = [];
  const samples = samplesFor(table).sort((a, b) => Number(a.type === 'seat.leave') - Number(b.type === 'seat.leave'));
  const gainsSeat = ({ type }) => ANY_PLAYER.includes(type);
  for (const command of [...samples.filter((sample) => !gainsSeat(sample)), ...samples.filter(gainsSeat)]) {
    const answer = await seat.send(command.type === 'role.claim' ? { ...command, role } : command);
    expect(answer.code, command.type).not.toBeOneOf(['malformed', 'unavailable']);
    if (answer.code !== 'forbidden') allowed.push(command.type);
  }
  return allowed.sort();
}

test('there is a well-formed sample of every command', async () => {
  const samples = samplesFor(await openTable(server.url)).map(parseCommand);
  expect(samples.map(({ type }) => type).sort()).toEqual(TYPES);
});

test('the GM may send everything', async () => {
  const table = await openTable(server.url);
  expect(await allowedTo(table.gm, table)).toEqual(TYPES);
});

test.each([
  ['forager', OWN_CHARACTER],
  ['quartermaster', QUARTERMASTER],
])('a player acts for their own %s', async (role, allowed) => {
  const table = await openTable(server.url, { ruleset: 'expedition' });
  await table.gm.must({ type: 'role.claim', traveller: table.travellers[0], role });
  expect(await allowedTo((await table.player(0)).seat, table, role)).toEqual(allowed.toSorted());
});

test('a player cannot act for another’s character', async () => {
  const table = await openTable(server.url);
  await table.player(0);
  expect(await allowedTo((await table.player(1)).seat, table)).toEqual(ANY_SEATED.toSorted());
});

test('another campaign’s GM who has the code is only a player with no seat', async () => {
  const [table, other] = [await openTable(server.url), await openTable(server.url)];
  expect(await allowedTo(await other.account.join({ as: 'player', code: table.code }), table)).toEqual(ANY_PLAYER);
});

test('the shared screen only attaches itself, even in the GM’s own browser', async () => {
  const table = await openTable(server.url);
  for (const browser of [new Browser(server.url), table.account]) {
    const screen = await browser.join({ as: 'screen', code: table.code });
    expect(Object.keys(screen.view)).toEqual(['table']);
    expect(await allowedTo(screen, table)).toEqual(['screen.attach']);
  }
});

test('a stranger, a removed player and another GM are not let in, and nothing that they send is done', async () => {
  const [table, other] = [await openTable(server.url), await openTable(server.url)];
  const { browser: removed, seat, traveller } = await table.player(0);
  await table.gm.must({ type: 'player.remove', traveller });
  await seat.until(({ socket }) => !socket.connected);
  expect(seat.refusal.message).toMatch('removed');
  const before = await table.stored();

  for (const [browser, code] of [[new Browser(server.url)], [other.account], [removed, table.code]]) {
    for (const as of ['gm', 'player', 'screen']) {
      const socket = io(server.url, {
        transports: ['websocket'],
        forceNew: true,
        extraHeaders: { cookie: [...browser.cookies].map((pair) => pair.join('=')).join('; ') },
        auth: { as, campaign: table.id, code },
      });
      const heard = [];
      socket.onAny((event) => heard.push(event));
      for (const [i, command] of samplesFor(table).entries())
        socket.emit('command', `id-${i}`, command, () => heard.push('answer'));
      await once(socket, 'disconnect');
      expect(heard).toEqual(['refused']);
    }
  }
  expect(await table.stored()).toEqual(before);
});
