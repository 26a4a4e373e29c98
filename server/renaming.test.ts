import { rename } from 'node:fs/promises';
import { afterEach, expect, test, vi } from 'vitest';
import { renameWhenFree } from './renaming';

vi.mock('node:fs/promises');
vi.mock('node:timers/promises', () => ({ setTimeout: async () => {} }));
afterEach(() => vi.resetAllMocks());

const failure = (code) => Object.assign(new Error(code), { code });
const runOn = (system) => vi.spyOn(process, 'platform', 'get').mockReturnValue(system);

test('on Windows, a file that is held for a moment is renamed, and one that stays held is an error', async () => {
  runOn('win32');
  rename.mockRejectedValueOnce(failure('EPERM')).mockRejectedValueOnce(failure('EBUSY'));
  await renameWhenFree('draft', 'file');
  expect(rename).toHaveBeenCalledTimes(3);
  rename.mockRejectedValue(failure('EPERM'));
  await expect(renameWhenFree('draft', 'file')).rejects.toThrow('EPERM');
});

test.each([
  ['win32', 'ENOENT'],
  ['linux', 'EPERM'],
])('on %s, %s is not tried again', async (system, code) => {
  runOn(system);
  rename.mockRejectedValueOnce(failure(code));
  await expect(renameWhenFree('draft', 'file')).rejects.toThrow(code);
});
