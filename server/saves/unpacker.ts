import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import { Refused, type Refusal } from '@/lib/input/refusals';
import { withMemoryToItself } from '../large-work';
import type { Piece, Size } from '../store/pieces';
import type { Arrival } from '../store/saves';
import { startThread } from '../threads';
import { TOO_INTRICATE, type Source } from './campaign-file';

export type Request = { file: string; source: Source } | 'next piece';

type Heading = Omit<Unpacked, 'pieces'>;
export type Reply = { heading: Heading } | { piece: Piece | null } | { refusal: Refusal };

export interface Unpacked extends Arrival {
  size: Size;
}

/** What a stranger's file may cost. Both are several times what the largest campaign needs. */
const MOST = { heapMegabytes: 450, milliseconds: 120_000 };

/** A thread is kept for a moment in case another file follows, unless this one has left it holding much memory. */
const KEPT = { milliseconds: 5_000, afterBytes: 10e6 };

let spare: { thread: Worker; source: Source; timer: NodeJS.Timeout } | undefined;

async function threadFor(source: Source): Promise<Worker> {
  const kept = spare;
  spare = undefined;
  clearTimeout(kept?.timer);
  if (kept?.source === source) return kept.thread;
  await kept?.thread.terminate();
  const resourceLimits = { maxOldGenerationSizeMb: source === 'upload' ? MOST.heapMegabytes : undefined };
  return startThread('saves', { resourceLimits: { ...resourceLimits, maxYoungGenerationSizeMb: 8 } });
}

function keep(thread: Worker, source: Source): void {
  const timer = setTimeout(() => {
    spare = undefined;
    void thread.terminate();
  }, KEPT.milliseconds).unref();
  thread.unref();
  spare = { thread, source, timer };
}

async function ask<Answer extends Reply>(thread: Worker, request: Request, signal?: AbortSignal): Promise<Answer> {
  thread.postMessage(request);
  const [reply] = (await once(thread, 'message', { signal }).catch((error) => {
    throw signal?.aborted || error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? TOO_INTRICATE : error;
  })) as [Reply];
  if ('refusal' in reply) throw new Refused(reply.refusal.code, reply.refusal.message);
  return reply as Answer;
}

async function* piecesFrom(thread: Worker): AsyncGenerator<Piece> {
  for (;;) {
    const { piece } = await ask<{ piece: Piece | null }>(thread, 'next piece');
    if (!piece) return;
    yield piece;
  }
}

/**
 * Reads and checks a campaign's file on another thread, which then hands it to `use` a piece at a time. Only one
 * file is open at once, so the server never holds more than one whole campaign.
 */
export const withUnpacked = <Result>(file: string, source: Source, use: (campaign: Unpacked) => Promise<Result>) =>
  withMemoryToItself(async (): Promise<Result> => {
    const thread = await threadFor(source);
    thread.ref();
    try {
      const signal = source === 'upload' ? AbortSignal.timeout(MOST.milliseconds) : undefined;
      const { heading } = await ask<{ heading: Heading }>(thread, { file, source }, signal);
      const result = await use({ ...heading, pieces: piecesFrom(thread) });
      const { text, undo, images } = heading.size;
      if (text + undo + images < KEPT.afterBytes) keep(thread, source);
      return result;
    } finally {
      if (spare?.thread !== thread) await thread.terminate();
    }
  });
