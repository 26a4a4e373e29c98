// The floor under any table server: it acknowledges each command, and sends 200 bytes to everyone in the sender's room.
// With BENCH_DURABLE it first commits one row, through the same driver and settings as Hexmarch.
import { createServer } from 'node:http';
import { deflateRawSync } from 'node:zlib';
import { Server } from 'socket.io';
import { readConfig } from '@/server/config';
import { openStore } from '@/server/store/store';

const BROADCAST = [[['said'], 'x'.repeat(200 - '[[["said"],""]]'.length)]];

const config = readConfig(process.env);
const database = process.env.BENCH_DURABLE ? (await openStore(config)).database : undefined;
await database?.query('create table relayed (id text primary key, room text not null, command text not null)', []);

const http = createServer();
const io = new Server(http, { transports: ['websocket'], serveClient: false });

io.on('connection', (socket) => {
  const room: string = socket.handshake.auth.campaign;
  void socket.join(room);
  socket.emit('view', {}, deflateRawSync('{}'));
  socket.on('command', async (id, command, answer) => {
    if (database) await database.query('insert into relayed values ($1, $2, $3)', [id, room, JSON.stringify(command)]);
    io.to(room).emit('patch', BROADCAST);
    answer({ ok: true });
  });
});

http.listen(config.port, config.host, () => console.log(`On this computer: http://${config.host}:${config.port}`));
