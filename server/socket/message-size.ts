import type { IncomingMessage } from 'node:http';
import { LIMITS } from '@/lib/input/limits';

/** Room to spare, so that a message somewhat over its limit gets a refusal and not a closed connection. */
const SPARE = 1.25;

/** What any connection may send at first. A longer message ends the connection at its header, unread. */
export const GUEST_MESSAGE_BYTES = LIMITS.messageBytes * SPARE;

/** Lets a GM's connection send maps and tables. `ws` has no public way to raise the limit of one connection. */
export function allowGmMessages(request: IncomingMessage): void {
  const { websocket } = request as IncomingMessage & { websocket: { _receiver: { _maxPayload: number } } };
  websocket._receiver._maxPayload = LIMITS.gmMessageBytes * SPARE;
}
