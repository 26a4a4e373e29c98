import { EventEmitter } from 'node:events';
import { deflateRawSync } from 'node:zlib';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { send, useJoin } from './connection';
import { useTableState } from './store';

/** A socket whose other end is the test. */
class Wire extends EventEmitter {
  connected = true;
  connections = 1;
  sent = [];
  receive = super.emit;
  emit = (_, id, command, answer) => this.sent.push({ id, name: command.name, answer });
  connect = () => (this.connections++, (this.connected = true), this);
  disconnect = () => ((this.connected = false), this.receive('disconnect'), this);
}

const page = vi.hoisted(() => ({ wire: null, options: null, leave: null }));
vi.mock('socket.io-client', () => ({ io: (options) => ((page.options = options), page.wire) }));
vi.mock('react', async (original) => ({ ...(await original()), useEffect: (effect) => (page.leave = effect()) }));

let wire;
const state = useTableState.getState;
const rename = (name) => send({ type: 'room.rename', name });
const namesSent = () => wire.sent.map(({ name }) => name);
const roomName = () => state().view?.table.room.name;

const until = (isSo) =>
  new Promise((resolve) => {
    const stop = useTableState.subscribe(() => isSo() && resolve(stop()));
    if (isSo()) resolve(stop());
  });

function show(name = 'First', code = 'ABCDEF') {
  wire.receive(
    'view',
    { campaign: 'c1', address: '' },
    deflateRawSync(JSON.stringify({ table: { room: { name, code } } })),
  );
}
const patch = (name) => wire.receive('patch', [[['table', 'room', 'name'], name]]);
const online = (...given) => (show(...given), until(() => state().connection === 'online'));
const offline = () => (wire.disconnect(), until(() => state().connection === 'offline'));

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const window = new EventTarget();
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  vi.stubGlobal('reportError', (error) => expect.unreachable(error));
  wire = page.wire = new Wire();
  useJoin({ as: 'player', code: 'ABCDEF' });
});

afterEach(() => {
  page.leave();
  vi.useRealTimers();
});

test('taps made before there is a view wait for it, and go in order', async () => {
  for (const name of ['a', 'b']) void rename(name);
  expect([namesSent(), state().pending]).toEqual([[], 2]);
  await online();
  void rename('c');
  expect(namesSent()).toEqual(['a', 'b', 'c']);
  expect(new Set(wire.sent.map(({ id }) => id)).size).toBe(3);
});

test('a new connection sends again only the unanswered taps, under the same ids and before newer ones', async () => {
  await online();
  const [, answered] = ['a', 'b', 'c'].map(rename);
  const [a, b, c] = wire.sent.splice(0);
  b.answer({ ok: true });
  await answered;
  await offline();
  void rename('d');
  expect(wire.sent).toEqual([]);

  await online();
  expect(wire.sent).toMatchObject([{ id: a.id, name: 'a' }, { id: c.id, name: 'c' }, { name: 'd' }]);
});

test('a tap that is answered on both connections counts once, by its first answer', async () => {
  await online();
  const tap = rename('a');
  await offline();
  await online();
  wire.sent[0].answer({ ok: true });
  wire.sent[1].answer({ ok: false, code: 'stale', message: 'Too late.' });
  patch('Last');
  await until(() => roomName() === 'Last');
  expect([await tap, state().pending, state().notice]).toEqual([{ ok: true }, 0, null]);
});

test('patches that come while a view is being inflated are made after it, in order', async () => {
  const seen = [];
  const stop = useTableState.subscribe(() => seen.push(roomName()));
  show('First');
  patch('Second');
  patch('Third');
  await until(() => roomName() === 'Third');
  stop();
  expect(seen).toEqual(['First', 'Second', 'Third']);
});

test('a tap is answered only once the view shows what came before the answer', async () => {
  await online();
  const shownThen = rename('Renamed').then(roomName);
  show('Again');
  patch('Renamed');
  wire.sent[0].answer({ ok: true });
  expect(await shownThen).toBe('Renamed');
});

test('ten seconds of silence after a tap brings a new connection, and an answer does not', async () => {
  await online();
  const tap = rename('a');
  wire.sent[0].answer({ ok: true });
  await tap;
  vi.advanceTimersByTime(60_000);
  void rename('b');
  vi.advanceTimersByTime(9_999);
  expect(wire.connections).toBe(1);
  vi.advanceTimersByTime(1);
  expect(wire.connections).toBe(2);
});

test('a refusal that will pass keeps the taps and tries again', async () => {
  void rename('a');
  wire.receive('refused', { code: 'unavailable', message: 'The database is down.' });
  vi.advanceTimersByTime(2_000);
  expect(wire.connections).toBe(2);
  await online();
  expect(namesSent()).toEqual(['a']);
});

test('a final refusal answers every tap with its cause, and nothing more is sent', async () => {
  const refusal = { code: 'forbidden', message: 'The room is locked.' };
  await online();
  const waiting = rename('a');
  wire.receive('refused', refusal);
  expect([await waiting, await rename('b')]).toEqual(Array(2).fill({ ok: false, ...refusal }));
  vi.advanceTimersByTime(60_000);
  expect([namesSent(), wire.connections, state().connection]).toEqual([['a'], 1, 'refused']);
});

test('a tap too big to send is refused here, and is not sent again', async () => {
  expect(await rename('x'.repeat(32_000))).toMatchObject({ code: 'too-large' });
  await online();
  expect(wire.sent).toEqual([]);
});

test('a new connection asks by the campaign and the room’s latest code', async () => {
  await online('First', 'NEWONE');
  expect(await new Promise(page.options.auth)).toMatchObject({ as: 'player', campaign: 'c1', code: 'NEWONE' });
});

test('a tap repeated before its answer is sent once, unless another came between', async () => {
  await online();
  const [first, again] = ['a', 'a', 'b', 'a'].map(rename);
  expect(namesSent()).toEqual(['a', 'b', 'a']);
  wire.sent[0].answer({ ok: true });
  expect([await first, await again]).toEqual([{ ok: true }, { ok: true }]);
});

test('a tap that outlasts its page is sent by the next under the same id, until it has been answered', async () => {
  async function reopen() {
    page.leave();
    wire = page.wire = new Wire();
    // eslint-disable-next-line react-hooks/rules-of-hooks -- React is stood in for.
    useJoin({ as: 'player', code: 'ABCDEF' });
    await online();
  }
  await online();
  void send({ type: 'room.rename', name: 'kept' }, { outlastsPage: true });
  void rename('dropped');
  const [{ id }] = wire.sent;
  await reopen();
  expect(wire.sent).toMatchObject([{ id, name: 'kept' }]);
  wire.sent[0].answer({ ok: true });
  await until(() => state().pending === 0);
  await reopen();
  expect(wire.sent).toEqual([]);
});
