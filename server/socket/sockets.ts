import type { Server as HttpServer } from 'node:http';
import { setImmediate } from 'node:timers/promises';
import { deflateRawSync } from 'node:zlib';
import { Server, type Socket } from 'socket.io';
import { refuse, type Refusal } from '@/lib/input/refusals';
import type { ClientEvents, Handshake, ServerEvents } from '@/lib/protocol/wire';
import { comeToTable, SIGNED_OUT } from '../auth/door';
import { visitorOf } from '../auth/visitor';
import { logFailure, refusalFor } from '../failure-log';
import type { Services } from '../services';
import { crowdOf, type Guest } from '../table/guest';
import { answerCommand, type Sender } from './commands';
import { allowGmMessages, GUEST_MESSAGE_BYTES } from './message-size';
import { Outlet } from './outlet';

type Connection = Socket<ClientEvents, ServerEvents>;

function dismiss(socket: Connection, { code, message }: Refusal): void {
  socket.emit('refused', { code, message });
  socket.disconnect(true);
}

/** Seats the socket at its table until it disconnects. */
async function seat(services: Services, socket: Connection, outlet: Outlet): Promise<Sender> {
  const { config, rates, tables, signedIn, invitations } = services;
  const visitor = visitorOf(socket.request, config);
  const { release } = socket.handshake.auth as Handshake;
  if (release && release !== process.env.NEXT_PUBLIC_RELEASE) refuse('stale', 'Hexmarch has been upgraded. Reload.');
  await rates.requestsByAddress.spend(visitor.address);
  const arrival = { origin: visitor.origin, port: socket.request.socket.localPort! };

  return comeToTable(services, visitor, socket.handshake.auth, async ({ table, pass, session }) => {
    const address = () => invitations.addressFor(table.id, arrival);
    const guest: Guest = {
      ...pass,
      show: (view) =>
        socket.emit('view', { campaign: table.id, address: address() }, deflateRawSync(JSON.stringify(view))),
      patch: (edits) => outlet.patch(edits),
      dismiss: (refusal) => dismiss(socket, refusal),
    };
    await rates.joinsByCrowd.spend(crowdOf(table.campaign, pass));
    if (pass.actor.as === 'gm') allowGmMessages(socket.request);
    await tables.enter(table, guest);
    const unwatch = session && signedIn.watch(session, () => guest.dismiss(SIGNED_OUT));
    const ignoreAddress = invitations.watch(table.id, () => socket.emit('address', address()));
    const leave = () => {
      ignoreAddress();
      unwatch?.();
      tables.leave(table, guest).catch((error) => logFailure('leaving a table', error));
    };
    if (socket.connected) socket.once('disconnect', leave);
    else leave();
    return { table, pass };
  });
}

/** Returns the way to stop: commands already taken are finished and answered, and later ones are left to be resent. */
export function serveSockets(http: HttpServer, services: Services): () => Promise<void> {
  let stopping = false;
  const io = new Server<ClientEvents, ServerEvents>(http, {
    transports: ['websocket'],
    serveClient: false,
    destroyUpgrade: false,
    maxHttpBufferSize: GUEST_MESSAGE_BYTES,
    pingInterval: 15_000,
    pingTimeout: 15_000,
    allowRequest: (request, decide) => decide(null, !stopping && visitorOf(request, services.config).sameSite),
  });

  io.on('connection', (socket) => {
    const outlet = new Outlet(socket.conn);
    const seated = seat(services, socket, outlet).catch((error) =>
      dismiss(socket, refusalFor('joining a table', error)),
    );
    socket.on('command', async (id, message, answer) => {
      const sender = await seated;
      if (!sender || stopping || typeof answer !== 'function') return;
      outlet.unanswered++;
      answer(await answerCommand(services.rates, sender, id, message));
      outlet.unanswered--;
    });
  });

  return async () => {
    stopping = true;
    await setImmediate();
    await services.tables.settled();
    await setImmediate();
    // Closing the transport, unlike disconnecting the socket, tells a client to come back.
    for (const socket of io.sockets.sockets.values()) socket.conn.close();
    await setImmediate();
    await services.tables.settled();
  };
}
