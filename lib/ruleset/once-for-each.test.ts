import { expect, it, vi } from 'vitest';
import { onceForEach } from './once-for-each';

it('works out each subject once, in whatever order they are asked about', () => {
  const workOut = vi.fn(({ level }) => level > 4);
  const isSeasoned = onceForEach(workOut);
  const [novice, veteran] = [{ level: 1 }, { level: 9 }];
  expect([novice, novice, veteran, novice, veteran].map(isSeasoned)).toEqual([false, false, true, false, true]);
  expect(workOut).toHaveBeenCalledTimes(2);
});

it('never gives another subject’s answer after a failure', () => {
  const nameOf = onceForEach(({ role }) => role.name);
  const broken = {};
  nameOf({ role: { name: 'Scout' } });
  expect(() => nameOf(broken)).toThrow();
  expect(() => nameOf(broken)).toThrow();
});

it('keeps only so many of the latest answers, and works out a forgotten one again', () => {
  const workOut = vi.fn(({ name }) => [name]);
  const namesOf = onceForEach(workOut, 2);
  const [scout, guide, cook] = [{ name: 'Scout' }, { name: 'Guide' }, { name: 'Cook' }];
  expect([scout, guide, scout, guide].flatMap(namesOf)).toEqual(['Scout', 'Guide', 'Scout', 'Guide']);
  expect(workOut).toHaveBeenCalledTimes(2);
  expect([cook, scout].flatMap(namesOf)).toEqual(['Cook', 'Scout']);
  expect(workOut).toHaveBeenCalledTimes(4);
});
