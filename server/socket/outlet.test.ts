import { once } from 'node:events';
import { createServer } from 'node:http';
import { setImmediate } from 'node:timers/promises';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { Outlet } from './outlet';

async function connect() {
  const http = createServer();
  const server = new Server(http, { transports: ['websocket'] });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const client = io(`http://127.0.0.1:${http.address().port}`, { transports: ['websocket'], reconnection: false });
  onTestFinished(() => (client.close(), server.close()));
  const [[socket]] = await Promise.all([once(server, 'connection'), once(client, 'connect')]);
  const heard = [];
  client.onAny((event, value) => heard.push([event, value]));
  const allHeard = async () => (socket.emit('end'), await once(client, 'end'), heard.slice(0, -1));
  return { socket, client, outlet: new Outlet(socket.conn), heard, allHeard };
}

test('a patch arrives whole on either side of each length at which its frame changes', async () => {
  const { outlet, allHeard } = await connect();
  const wrapping = '42["patch",["é"]]'.length + 1;
  const texts = [125, 126, 65_535, 65_536].map((bytes) => `é${'x'.repeat(bytes - wrapping)}`);
  for (const text of texts) outlet.patch(JSON.stringify([text]));
  expect(await allHeard()).toEqual(texts.map((text) => ['patch', [text]]));
});

test('a patch never overtakes a view that is still on its way out', async () => {
  const { socket, outlet, allHeard } = await connect();
  socket.emit('address', 'first');
  socket.emit('view', Buffer.from('second'));
  outlet.patch('["third"]');
  expect(await allHeard()).toEqual([
    ['address', 'first'],
    ['view', Buffer.from('second')],
    ['patch', ['third']],
  ]);
});

test('a command’s patch arrives before its answer', async () => {
  const { socket, client, outlet, heard } = await connect();
  socket.on('command', (answer) => {
    outlet.unanswered++;
    outlet.patch('["done"]');
    answer('ok');
  });
  const atTheAnswer = await new Promise((resolve) => client.emit('command', () => resolve([...heard])));
  expect(atTheAnswer).toEqual([['patch', ['done']]]);
});

test('nothing is written to a connection that the server has closed', async () => {
  const { socket, outlet } = await connect();
  const wire = socket.request.socket;
  socket.emit('refused');
  socket.disconnect(true);
  // The device's agreement to close is held back, so the network stays open.
  wire.pause();
  await once(socket.conn.transport, 'ready');
  await setImmediate();
  const written = wire.bytesWritten;
  outlet.patch('["secret"]');
  expect(wire.bytesWritten).toBe(written);
  wire.resume();
});
