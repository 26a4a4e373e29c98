import { randomUUID } from 'node:crypto';
import { inflateRawSync } from 'node:zlib';
import { io, type Socket } from 'socket.io-client';
import type { Founding } from '@/lib/campaign/founding';
import type { Command } from '@/lib/commands/all';
import { Refused, type Answer, type Refusal } from '@/lib/input/refusals';
import type { FoundedReply } from '@/lib/protocol/http';
import { applyEdits } from '@/lib/protocol/patch';
import type { View } from '@/lib/protocol/views';
import type { Handshake } from '@/lib/protocol/wire';
import { newSecret } from '../ids';

export const PASSWORD = 'a long walk north';

export const FOUNDING: Founding = {
  name: 'The Long Road',
  ruleset: 'journey',
  edition: '2014',
  sampleParty: true,
  map: { seed: 'test', columns: 24, rows: 18, climate: 'temperate', layout: { orientation: 'pointy', offset: 'odd' } },
};

/** One socket at a table, with the view that a page would have. It does not reconnect. */
export class Seat {
  view!: View;
  /** Why the server ended the connection. */
  refusal?: Refusal;
  patches = 0;
  private readonly waiting = new Set<() => void>();

  constructor(readonly socket: Socket) {
    socket.on('view', (_, deflated) => (this.view = JSON.parse(inflateRawSync(deflated).toString())));
    socket.on('refused', (refusal) => (this.refusal = refusal));
    socket.on('patch', (edits) => {
      this.view = applyEdits(this.view, edits);
      this.patches++;
    });
    const wake = () => queueMicrotask(() => this.waiting.forEach((check) => check()));
    socket.onAny(wake).on('disconnect', wake);
  }

  /** Rejects if the connection ends first. */
  send(command: Command, id: string = randomUUID()): Promise<Answer> {
    if (!this.socket.connected) return Promise.reject(new Error('The socket is not connected.'));
    return this.socket.emitWithAck('command', id, command);
  }

  /** Throws if the command is refused. */
  async must(command: Command): Promise<void> {
    const answer = await this.send(command);
    if (!answer.ok) throw new Refused(answer.code, `${command.type}: ${answer.message}`);
  }

  until(isSo: (seat: Seat) => unknown): Promise<void> {
    return new Promise((resolve) => {
      const check = () => {
        if (!isSo(this)) return;
        this.waiting.delete(check);
        resolve();
      };
      this.waiting.add(check);
      check();
    });
  }

  close(): void {
    this.socket.disconnect();
  }
}

/** A browser as the server sees it: a jar of cookies that makes requests and opens sockets. */
export class Browser {
  readonly cookies = new Map([['hexmarch_guest', newSecret()]]);

  constructor(
    public url: string,
    readonly headers: Record<string, string> = {},
  ) {}

  /** The same browser, talking to another server. */
  at(url: string): Browser {
    return Object.assign(new Browser(url, this.headers), { cookies: this.cookies });
  }

  /** Its cookies as Playwright takes them, to sign a real browser in. */
  get cookiesForPage() {
    return [...this.cookies].map(([name, value]) => ({ name, value, url: this.url }));
  }

  private get allHeaders() {
    return { cookie: [...this.cookies].map((pair) => pair.join('=')).join('; '), ...this.headers };
  }

  async fetch(method: string, path: string, body?: unknown): Promise<Response> {
    const response = await fetch(this.url + path, {
      method,
      headers: this.allHeaders,
      body: body instanceof Blob ? body : body instanceof Uint8Array ? new Uint8Array(body) : JSON.stringify(body),
    });
    for (const cookie of response.headers.getSetCookie()) {
      const [name, value] = cookie.split(';')[0]!.split('=');
      this.cookies.set(name!, value!);
    }
    return response;
  }

  /** Throws a `Refused` if the request is. */
  async api<Reply>(method: string, path: string, body?: unknown): Promise<Reply> {
    const response = await this.fetch(method, path, body);
    const reply = await response.json();
    if (!response.ok) throw new Refused(reply.code, reply.message);
    return reply;
  }

  async download(path: string): Promise<Buffer> {
    const response = await this.fetch('GET', path);
    if (!response.ok) throw new Error(await response.text());
    return Buffer.from(await response.arrayBuffer());
  }

  async signUp(name = `GM ${randomUUID().slice(0, 8)}`): Promise<string> {
    await this.api('POST', '/api/sign-up', { name, password: PASSWORD });
    return name;
  }

  found(founding: Partial<Founding> = {}): Promise<FoundedReply> {
    return this.api('POST', '/api/campaigns', { ...FOUNDING, ...founding });
  }

  /** Resolves with the first view, or throws a `Refused`. */
  join(handshake: Handshake): Promise<Seat> {
    const socket = io(this.url, {
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
      extraHeaders: this.allHeaders,
      auth: handshake,
    });
    const seat = new Seat(socket);
    return new Promise((resolve, reject) => {
      socket.once('view', () => resolve(seat));
      socket.once('refused', ({ code, message }) => reject(new Refused(code, message)));
      socket.once('connect_error', reject);
      socket.once('disconnect', (reason) => reject(new Error(reason)));
    });
  }
}
