import { expect, test } from 'vitest';
import { parseCommand } from '@/lib/commands/all';
import { seededRandom } from '@/lib/dice/random';
import { LIMITS } from '@/lib/input/limits';
import { openTable } from '../testing/play';
import { sampleCommands } from '../testing/sample-commands';
import { testServers } from '../testing/servers';

const server = await testServers().start('embedded');

const ODDITIES = [
  ...[null, true, 0, -1, 0.5, 1, 200, 1e308, 2 ** 31, 1024 * 1024 - 1],
  ...[
    '',
    ' ',
    '__proto__',
    'constructor',
    'a\0b',
    '\ud800',
    "'); drop table records; --",
    '<script>',
    'x'.repeat(5000),
  ],
  ...[[], [[]], [null], Array(600).fill(0), {}, { length: 1e9 }, JSON.parse('{"__proto__":{"polluted":true}}')],
];

function mangler(seed) {
  const random = seededRandom(seed);
  const oneOf = (items) => items[Math.floor(random() * items.length)];
  function mangle(value) {
    if (typeof value !== 'object' || value === null || random() < 0.05) return oneOf(ODDITIES);
    const key = oneOf(Object.keys(value));
    const copy = Array.isArray(value) ? [...value] : { ...value };
    const choice = random();
    if (key === undefined || choice < 0.1) copy[oneOf(['extra', 'login', 'as', '0'])] = oneOf(ODDITIES);
    else if (choice < 0.2) delete copy[key];
    else copy[key] = mangle(value[key]);
    return copy;
  }
  return (commands) => JSON.parse(JSON.stringify(mangle(oneOf(commands))));
}

function isWellFormed(message) {
  try {
    return Boolean(parseCommand(message));
  } catch {
    return false;
  }
}

const samplesFor = ({ gm, travellers }) => sampleCommands(travellers[0], gm.view.gm.party.hex, gm.view.gm.turn);

test('mangled commands are refused, and change nothing', async () => {
  const table = await openTable(server.url);
  const { seat } = await table.player(0);
  const [before, samples, next] = [await table.stored(), samplesFor(table), mangler(1)];
  const mangled = Array.from({ length: 3000 }, () => next(samples)).filter((message) => !isWellFormed(message));
  expect(mangled.length).toBeGreaterThan(2000);
  for (const [i, message] of mangled.entries()) {
    const answer = await (i % 2 ? seat : table.gm).send(message);
    expect(answer.code, JSON.stringify(message).slice(0, 200)).toBeOneOf(['malformed', 'too-large']);
    expect(answer.message).not.toMatch(
      /\w\.\w*[a-z]|[a-z][A-Z]|Invalid|expected|Too (big|small)|Unrecognized|undefined/,
    );
  }
  expect(await table.stored()).toEqual(before);
  expect({}.polluted).toBeUndefined();
});

test.each([2, 3])(
  'odd but well-formed commands break nothing, and leave a campaign that imports (seed %i)',
  async (seed) => {
    const table = await openTable(server.url, { ruleset: seed % 2 ? 'expedition' : 'journey' });
    const next = mangler(seed);
    for (let sent = 0; sent < 250;) {
      const message = next(samplesFor(table));
      if (!isWellFormed(message)) continue;
      sent++;
      expect((await table.gm.send(message)).code, JSON.stringify(message).slice(0, 300)).not.toBe('unavailable');
    }
    await table.account.api('POST', '/api/import', await table.account.download(`${table.path}/export`));
  },
);

test('messages that are not commands at all are shrugged off', async () => {
  const { gm, stored, account, id } = await openTable(server.url);
  const before = await stored();
  const rename = { type: 'room.rename', name: 'Renamed' };
  gm.socket.emit('command');
  gm.socket.emit('command', 'no-answer', rename);
  gm.socket.emit('patch', [[['table'], null]]);
  for (const badId of [null, 7, '', 'x'.repeat(65), {}])
    expect(await gm.send(rename, badId)).toMatchObject({ code: 'malformed' });
  expect(await gm.send(Buffer.from('bytes'))).toMatchObject({ code: 'malformed' });
  gm.socket.io.engine.write('2["command",');
  await gm.until(({ socket }) => !socket.connected);
  for (const as of [undefined, 'admin', ['gm']])
    await expect(account.join({ as, campaign: id })).rejects.toMatchObject({ code: 'malformed' });
  expect(await stored()).toEqual(before);
});

test('an oversized command is refused by its size', async () => {
  const table = await openTable(server.url);
  const { seat } = await table.player(0);
  for (const [sender, most] of [
    [seat, LIMITS.messageBytes],
    [table.gm, LIMITS.gmMessageBytes],
  ]) {
    const answer = await sender.send({ type: 'pin.add', hex: 1, text: 'é'.repeat(most / 2) });
    expect(answer).toMatchObject({ code: 'too-large', message: expect.stringContaining(`${most / 1000} kB`) });
  }
});

test('a phone’s message that is far too big ends its connection unread, even on the GM’s own phone', async () => {
  const table = await openTable(server.url);
  for (const phone of [(await table.player(0)).seat, await table.account.join({ as: 'player', code: table.code })])
    await expect(phone.send({ type: 'pin.add', hex: 1, text: 'x'.repeat(100_000) })).rejects.toThrow('disconnected');
  await table.gm.must({ type: 'room.rename', name: 'Still here' });
});
