import { setTimeout } from 'node:timers/promises';
import { logFailure } from './failure-log';
import { DELETED_KEPT_FOR } from './saves/shelf';
import type { Services } from './services';
import type { Notice } from './store/store';

const MINUTE = 60_000;
const SWEEP_EVERY = 5_000;

/** A campaign is backed up once play has paused for a while, and every so often while it goes on. */
const BACK_UP = { afterQuiet: 5 * MINUTE, atLeastEvery: 30 * MINUTE };

/** After each backup, the tables have the server to themselves for so many times as long as it took. */
const REST = 4;

/**
 * Servers take turns, or their copies of one backup would crowd out the older ones. `rest` is called between backups
 * with the milliseconds that the last one took.
 */
export async function backUpPlayed(
  { store, backups }: Services,
  { quiet = BACK_UP.afterQuiet, rest = async (_took: number) => {} } = {},
): Promise<void> {
  const due = (only?: string) => store.campaigns.dueBackup(quiet, BACK_UP.atLeastEvery, only);
  let took = 0;
  for (const id of await due()) {
    await rest(took);
    await store.database.alone(async () => {
      const began = performance.now();
      if ((await due(id)).length > 0) await backups.write(id).catch((error) => logFailure('a backup', error));
      took = performance.now() - began;
    });
  }
}

export async function eraseExpired({ store, backups, sessions }: Services): Promise<void> {
  await store.saves.finishEveryReplacement();
  for (const id of await store.campaigns.expired(DELETED_KEPT_FOR)) {
    await backups.erase(id);
    await store.saves.erase(id);
  }
  await sessions.eraseExpired();
  await store.presence.eraseExpired();
}

function heed({ tables, signedIn }: Services, [about, id, sequence]: Notice): Promise<void> {
  if (about === 'campaign') return tables.catchUp(id, sequence === undefined ? undefined : Number(sequence));
  return about === 'presence' ? tables.readPresence([id]) : signedIn.check(id);
}

/** Runs never overlap. Returns the way to stop, which waits for one that is under way. */
function every(milliseconds: number, doing: string, work: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  const timer = setInterval(() => {
    running ??= work()
      .catch((error) => logFailure(doing, error))
      .finally(() => (running = undefined));
  }, milliseconds);
  return async () => {
    clearInterval(timer);
    await running;
  };
}

/** What a server does unasked. Returns the way to stop, which backs up whatever has been played. */
export async function startUpkeep(services: Services): Promise<() => Promise<void>> {
  const { store, tables, signedIn } = services;
  await store.listen((notice) => heed(services, notice).catch((error) => logFailure('catching up', error)));
  const stopping = new AbortController();
  const rest = (took: number) => setTimeout(REST * took, undefined, { signal: stopping.signal }).catch(() => {});
  const stops = [
    every(SWEEP_EVERY, 'the sweep of tables', () => tables.sweep()),
    every(SWEEP_EVERY, 'the check of sessions', () => signedIn.check()),
    every(MINUTE, 'backing up', () => backUpPlayed(services, { rest })),
    every(10 * MINUTE, 'erasing what has expired', () => eraseExpired(services)),
  ];
  return async () => {
    stopping.abort();
    await Promise.all(stops.map((stop) => stop()));
    await store.presence.withdraw();
    await backUpPlayed(services, { quiet: 0 });
  };
}
