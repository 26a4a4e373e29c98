import pLimit from 'p-limit';
import { useEffect } from 'react';
import { io, type Socket } from 'socket.io-client';
import type { Join } from '@/lib/commands/actor';
import type { Command } from '@/lib/commands/all';
import type { Answer, Refusal } from '@/lib/input/refusals';
import { applyEdits } from '@/lib/protocol/patch';
import type { View } from '@/lib/protocol/views';
import { isPassing, messageFault, type ClientEvents, type ServerEvents } from '@/lib/protocol/wire';
import { isMapWork } from '@/lib/terms/maps';
import type { TablePath } from './api';
import { draftsNamed, setDraft } from './drafts';
import { recall, remember } from './storage';
import { DISCONNECTED, otherMap, useTableState, type TableState } from './store';

/** Milliseconds. A connection that has been silent for this long after a tap, or asleep, is taken to be dead. */
const PATIENCE = 10_000;
const RETRY_AFTER = 2_000;
/** Milliseconds that it takes a person to see that a button has changed, and to hold back their finger. */
const TIME_TO_NOTICE = 1_000;

const { getState, setState } = useTableState;

let socket: Socket<ServerEvents, ClientEvents> | undefined;
let joined: Join | undefined;

interface Manner {
  /** It is kept as a draft until it is answered, so that a reload sends it again. It must be safe to arrive days late. */
  outlastsPage?: boolean;
  /** It saves typing, and the tap that follows need not wait for it. */
  unnoticed?: boolean;
}

interface Tap extends Pick<Manner, 'unnoticed'> {
  /** The name of the draft that keeps it. */
  draft?: string;
  command: Command;
  answer: Promise<Answer>;
  settle: (answer: Answer) => void;
}

interface KeptTap {
  id: string;
  command: Command;
  madeAt: number;
}

/** Taps that have had no answer, oldest first. Each new connection sends them again under the same ids. */
const unanswered = new Map<string, Tap>();

const countPending = () => [...unanswered.values()].filter((tap) => !tap.unnoticed).length;

const inTurn = pLimit(1);

/** A whole view takes a moment to inflate, and whatever comes after it must wait. */
function inOrder(take: () => unknown): void {
  inTurn(take).catch(reportError);
}

const inflated = (bytes: BlobPart): Promise<View> =>
  new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate-raw'))).json();

let noticing: ReturnType<typeof setTimeout> | undefined;

/** A turn token cannot refuse a tap that lands just after the view has changed, since that tap carries the new token. */
function showing(view: View): Partial<TableState> {
  const { view: before, pending } = getState();
  if (!before || pending > 0 || before.gm?.turn === view.gm?.turn) return { view };
  clearTimeout(noticing);
  noticing = setTimeout(() => setState({ overtaken: false }), TIME_TO_NOTICE);
  return { view, overtaken: true };
}

function settle(id: string, answer: Answer): void {
  const tap = unanswered.get(id);
  if (!tap) return;
  unanswered.delete(id);
  setState({ pending: countPending(), ...(answer.ok ? {} : { notice: answer.message }) });
  tap.settle(answer);
}

function reconnect(): void {
  if (getState().connection !== 'refused') socket?.disconnect().connect();
}

function transmit(id: string, command: Command): void {
  const timer = setTimeout(() => unanswered.has(id) && getState().connection === 'online' && reconnect(), PATIENCE);
  const current = socket!.once('disconnect', stop);
  function stop() {
    clearTimeout(timer);
    current.off('disconnect', stop);
  }
  current.emit('command', id, command, (answer) => {
    stop();
    inOrder(() => {
      const draft = unanswered.get(id)?.draft;
      if (draft) setDraft(draft, null);
      settle(id, answer);
    });
  });
}

function enqueue(id: string, command: Command, manner: Pick<Tap, 'draft' | 'unnoticed'>): Promise<Answer> {
  let settle!: Tap['settle'];
  const answer = new Promise<Answer>((resolve) => (settle = resolve));
  unanswered.set(id, { ...manner, command, answer, settle });
  setState({ pending: countPending() });
  return answer;
}

/** Begins the names of their drafts. It names the map, so that a stroke is never sent to one that has replaced it. */
const keptTaps = () => `tap ${getState().view?.gm?.mapId ?? ''} `;

function resumeKeptTaps(): void {
  for (const { id, command } of draftsNamed<KeptTap>(keptTaps()).sort((a, b) => a.madeAt - b.madeAt))
    if (!unanswered.has(id)) void enqueue(id, command, { draft: keptTaps() + id });
}

/**
 * By the time it answers `ok`, the view shows the result. A refusal also becomes the `notice`. It never rejects.
 * A tap that is repeated before it has been answered is sent only once.
 */
export function send(given: Command, { outlastsPage, unnoticed }: Manner = {}): Promise<Answer> {
  const onMap = isMapWork(given.type) && otherMap();
  const command = onMap ? { ...given, onMap } : given;
  const { connection, refusal, as } = getState();
  if (connection === 'refused') return Promise.resolve({ ok: false, ...refusal! });
  const last = [...unanswered.values()].at(-1);
  if (last && JSON.stringify(last.command) === JSON.stringify(command)) return last.answer;

  const id = Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('-');
  const draft = outlastsPage ? keptTaps() + id : undefined;
  const answer = enqueue(id, command, { draft, unnoticed });
  const fault = messageFault(as, command);
  if (fault) {
    settle(id, { ok: false, ...fault });
    return answer;
  }
  if (draft) setDraft(draft, { id, command, madeAt: Date.now() } satisfies KeptTap);
  if (connection === 'online') transmit(id, command);
  return answer;
}

export const dismissNotice = (): void => setState({ notice: null });

/** How this page gets in now: the room's code may have changed since it first did. */
function currentJoin(): Join {
  const { campaign, view } = getState();
  const join = joined!;
  if (join.as === 'gm') return join;
  return {
    ...join,
    campaign: campaign ?? join.campaign ?? recall(`room:${join.code}`) ?? undefined,
    code: view?.table.room.code ?? join.code,
  };
}

/** Adds to an address what lets this page in at its table, and the map that it is about if that is not the party's. */
export function withPass(address: string, as = getState().as, on = otherMap()): string {
  const { code, key } = currentJoin();
  const query = new URLSearchParams({ as, ...(code && { code }), ...(key && { key }), ...(on && { on }) });
  return `${address}${address.includes('?') ? '&' : '?'}${query}`;
}

/**
 * The address of one of this table's files, for a link or a picture, such as `tableUrl('journal.md')`. Call it once
 * there is a view. The GM may ask as another audience.
 */
export const tableUrl = (path: TablePath | `${TablePath}?${string}`, as = getState().as): string =>
  withPass(`/api/campaigns/${getState().campaign}/${path}`, as);

function giveUp(refusal: Refusal): void {
  for (const id of [...unanswered.keys()]) settle(id, { ok: false, ...refusal });
  setState({ connection: 'refused', refusal, notice: null });
}

function sitDown(join: Join): () => void {
  joined = join;
  setState({ ...DISCONNECTED, as: join.as });
  const current: NonNullable<typeof socket> = (socket = io({
    transports: ['websocket'],
    forceNew: true,
    reconnectionDelay: 300,
    reconnectionDelayMax: 3_000,
    auth: (give) => give({ ...currentJoin(), release: process.env.NEXT_PUBLIC_RELEASE }),
  }));
  let retry: ReturnType<typeof setTimeout>;

  current.on('view', ({ campaign, address }, deflated) =>
    inOrder(async () => {
      const view = await inflated(deflated);
      if (socket !== current) return;
      if (join.code) remember(`room:${join.code}`, campaign);
      setState({ connection: 'online', campaign, address, ...showing(view) });
      resumeKeptTaps();
      for (const [id, { command }] of unanswered) transmit(id, command);
    }),
  );
  current.on('patch', (edits) =>
    inOrder(() => {
      const { view } = getState();
      if (view) setState(showing(applyEdits(view, edits)));
    }),
  );
  current.on('address', (address) => inOrder(() => setState({ address })));
  current.on('refused', (refusal) => {
    if (refusal.code === 'stale') retry = setTimeout(() => location.reload(), RETRY_AFTER);
    else if (isPassing(refusal)) retry = setTimeout(reconnect, RETRY_AFTER);
    else inOrder(() => giveUp(refusal));
  });
  current.on('disconnect', () =>
    inOrder(() => getState().connection === 'online' && setState({ connection: 'offline' })),
  );

  let hiddenAt = Date.now();
  const onVisibility = () => {
    if (document.hidden) hiddenAt = Date.now();
    else if (!current.connected || Date.now() - hiddenAt > PATIENCE) reconnect();
  };
  const listening = new AbortController();
  document.addEventListener('visibilitychange', onVisibility, listening);
  addEventListener('online', reconnect, listening);

  return () => {
    listening.abort();
    clearTimeout(retry);
    current.disconnect();
    socket = undefined;
    giveUp({ code: 'stale', message: 'You have left the table.' });
    setState(DISCONNECTED);
  };
}

/** Sits this page at a table for as long as the component is mounted, and keeps `useTableState` up to date. */
export function useJoin({ as, campaign, code, key }: Join): void {
  useEffect(() => sitDown({ as, campaign, code, key }), [as, campaign, code, key]);
}
