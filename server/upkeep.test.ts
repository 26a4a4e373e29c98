import { expect, test } from 'vitest';
import { backUpPlayed } from './upkeep';

test('backups rest between one campaign and the next, and no other server is kept out meanwhile', async () => {
  const steps = [];
  const store = {
    campaigns: { dueBackup: async (_quiet, _longest, only) => (only ? [only] : ['north', 'south']) },
    database: {
      async alone(work) {
        steps.push('lock');
        await work();
        steps.push('unlock');
      },
    },
  };
  const backups = { write: async (id) => steps.push(id) };
  await backUpPlayed({ store, backups }, { rest: async (took) => steps.push(took > 0 ? 'rest' : 'no rest') });
  expect(steps).toEqual(['no rest', 'lock', 'north', 'unlock', 'rest', 'lock', 'south', 'unlock']);
});
