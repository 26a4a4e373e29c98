import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import type { Asked } from '@/lib/forecast/answer';
import { LIMITS } from '@/lib/input/limits';
import { Refused } from '@/lib/input/refusals';
import type { ProposalsReply, RolesReply, RoutesReply, TrialReply } from '@/lib/protocol/forecast';
import { startThread } from '../threads';
import { FairQueue } from './fair-queue';
import type { Answered } from './worker';

/** A thread that nobody has used for this long gives its memory back. */
const IDLE_MS = 5 * 60_000;

const TOO_LONG = new Refused('too-large', 'That trip took too long to forecast. Pick a nearer destination.');
const BUSY = new Refused('slow-down', 'The server is busy with other forecasts. Try again in a moment.');

interface Replies {
  routes: RoutesReply;
  roles: RolesReply;
  trial: TrialReply;
  proposals: ProposalsReply;
}

interface Job {
  asked: Asked;
  resolve(reply: unknown): void;
  reject(error: unknown): void;
}

/** Answers forecasts one at a time, on a thread of its own, so that none holds up a table. */
export class Forecaster {
  private readonly waiting = new FairQueue<Job>(LIMITS.waitingForecasts);
  private worker: Worker | null = null;
  private idle: NodeJS.Timeout | undefined;
  private busy = false;

  /** Far more than any real trip needs, so that an absurd one cannot keep the thread from everyone else. */
  constructor(private readonly longestMs = LIMITS.forecastSeconds * 1000) {}

  /** A question that is still waiting is dropped when `signal` aborts, or when its asker asks another. */
  ask<About extends Asked['about']>(
    crowd: string,
    asker: string,
    asked: Asked & { about: About },
    signal: AbortSignal,
  ): Promise<Replies[About]> {
    return new Promise((resolve, reject) => {
      const dropped = new Refused('stale', 'A newer forecast took the place of this one. Try again.');
      if (signal.aborted) throw dropped;

      const job: Job = { asked, resolve, reject };
      this.waiting.get(crowd, asker)?.reject(dropped);
      this.waiting.put(crowd, asker, job)?.reject(BUSY);
      signal.addEventListener('abort', () => {
        if (this.waiting.get(crowd, asker) === job) this.waiting.remove(crowd, asker);
        reject(dropped);
      });
      if (!this.busy) void this.work();
    });
  }

  async stop(): Promise<void> {
    const { worker } = this;
    clearTimeout(this.idle);
    this.worker = null;
    await worker?.terminate();
  }

  private async work(): Promise<void> {
    this.busy = true;
    clearTimeout(this.idle);
    for (let job = this.waiting.take(); job; job = this.waiting.take()) {
      const { asked, resolve, reject } = job;
      const signal = AbortSignal.timeout(this.longestMs);
      try {
        this.worker ??= startThread('forecast');
        this.worker.postMessage(asked);
        const [answered] = (await once(this.worker, 'message', { signal })) as [Answered];
        if ('reply' in answered) resolve(answered.reply);
        else reject(new Refused(answered.refusal.code, answered.refusal.message));
      } catch (error) {
        // The next question starts another thread.
        await this.stop();
        reject(signal.aborted ? TOO_LONG : error);
      }
    }
    this.busy = false;
    this.idle = setTimeout(() => this.stop(), IDLE_MS).unref();
  }
}
