import type { Socket } from 'socket.io';

/** A WebSocket's frame for a text: a byte that says so, the length in one of three forms, and the text. */
function frameOf(text: string): Buffer {
  const length = Buffer.byteLength(text);
  const start = length < 126 ? 2 : length < 2 ** 16 ? 4 : 10;
  const frame = Buffer.allocUnsafe(start + length);
  frame[0] = 0x81;
  frame[1] = start === 2 ? length : start === 4 ? 126 : 127;
  if (start === 4) frame.writeUInt16BE(length, 2);
  if (start === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.write(text, start);
  return frame;
}

/** Socket.IO's packet for `emit('patch', edits)`. */
const packetOf = (edits: string) => `2["patch",${edits}]`;

/** Engine.IO's mark for a packet of Socket.IO's. */
const MESSAGE = '4';

/** Most of a table is sent the same edits, one device after another. */
let latest = { edits: '', frame: frameOf('') };

/**
 * The way out for one connection's patches. Going through Socket.IO costs more than the write itself, and every command
 * makes a patch for every device, so they go straight to the network whenever nothing is queued ahead of them.
 */
export class Outlet {
  /** How many of this connection's commands are yet to be answered. */
  unanswered = 0;

  constructor(private readonly connection: Socket['conn']) {}

  patch(edits: string): void {
    const { connection } = this;
    // After a device is sent away, the network stays open until it agrees to close.
    if (connection.readyState !== 'open') return;
    const wire = connection.request.socket;
    if (!connection.transport.writable || !wire.writable) return void connection.write(packetOf(edits));
    if (latest.edits !== edits) latest = { edits, frame: frameOf(MESSAGE + packetOf(edits)) };
    if (this.unanswered > 0) {
      // The answer to a command follows its patch at once, and the two can leave in one write.
      wire.cork();
      process.nextTick(() => wire.uncork());
    }
    wire.write(latest.frame);
  }
}
