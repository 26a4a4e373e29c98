import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { NOTICES } from './notices';

test('the About page and the notice file give the same credits', () => {
  const paragraphs = readFileSync('NOTICE.md', 'utf8').trim().split('\n\n').slice(2);
  expect(Object.entries(NOTICES).flatMap(([title, notices]) => [`## ${title}`, ...notices])).toEqual(paragraphs);
});
