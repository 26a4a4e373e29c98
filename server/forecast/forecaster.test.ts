import { afterAll, expect, test } from 'vitest';
import { at, tableOn } from '@/lib/commands/testing/table';
import { outsetFor } from '@/lib/forecast/outset';
import { LIMITS } from '@/lib/input/limits';
import { Forecaster } from './forecaster';

const forecaster = new Forecaster();
afterAll(() => forecaster.stop());

const party = [{ name: 'Rhea', role: 'navigator', skills: { survival: { training: 0, extra: 30 } } }];
const outset = outsetFor(tableOn('hills hills hills hills water', { party }).trek, true);

/** The length of the route, or the code of the refusal. */
const ask = (asker, column, signal = new AbortController().signal, more = {}) =>
  forecaster
    .ask(
      asker === 'the GM' ? 'owner' : 'onlooker',
      asker,
      { about: 'routes', outset, guessing: false, destination: at(column), whatIf: {}, ...more },
      signal,
    )
    .then(
      ({ routes }) => routes[0].route.length,
      (error) => error.code ?? 'failed',
    );

test('each asker gets their own answer or refusal', async () => {
  expect(await Promise.all([ask('a', 1), ask('b', 4), ask('c', 3)])).toEqual([1, 'not-now', 3]);
});

test('a waiting question gives way to its asker’s next', async () => {
  expect(await Promise.all([ask('a', 1), ask('b', 2), ask('b', 3)])).toEqual([1, 'stale', 3]);
});

test('the queue is bounded, and whoever leaves frees a place', async () => {
  const leaving = Array.from({ length: LIMITS.waitingForecasts }, () => new AbortController());
  const first = ask('first', 1);
  const queued = leaving.map(({ signal }, asker) => ask(`${asker}`, 1, signal));
  const turnedAway = ask('late', 2);
  for (const asker of leaving) asker.abort();
  expect(await Promise.all([first, turnedAway, ask('late', 2)])).toEqual([1, 'slow-down', 2]);
  expect(new Set(await Promise.all(queued))).toEqual(new Set(['stale']));
});

test('a crowd that fills the queue gives up a place to someone else, who waits for only one more of its jobs', async () => {
  const answered = [];
  const noted = (asker) => ask(asker, 1).then((outcome) => (outcome === 1 && answered.push(asker), outcome));
  const crowd = Array.from({ length: LIMITS.waitingForecasts + 1 }, (_, asker) => noted(`${asker}`));
  expect(await noted('the GM')).toBe(1);
  expect(await Promise.all(crowd)).toEqual([...Array(LIMITS.waitingForecasts).fill(1), 'slow-down']);
  expect(answered.slice(0, 4)).toEqual(['0', '1', 'the GM', '2']);
});

test('a thread that fails is replaced', async () => {
  expect(await Promise.all([ask('a', 1, undefined, { outset: null }), ask('b', 2)])).toEqual(['failed', 2]);
});

test('a forecast that outlasts its time is refused', async () => {
  const asked = { about: 'routes', outset, guessing: false, destination: at(3), whatIf: {} } as const;
  await expect(new Forecaster(0).ask('owner', 'a', asked, new AbortController().signal)).rejects.toThrow(
    'took too long',
  );
});
