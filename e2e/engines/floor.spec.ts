import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { ESLint } from 'eslint';
import { shortfallsOf } from '../../scripts/floor/styles.mjs';

test('lint refuses script and styles that the oldest browsers lack, and nothing else', async () => {
  const filePath = 'lib/client/download.ts';
  const added = `document.body.showPopover(); Object.groupBy([1], String); [1].values().map(String);
    URL.canParse(''); [1].map(String).toReversed();`;
  const [{ messages }] = await new ESLint().lintText(readFileSync(filePath, 'utf8') + added, { filePath });
  expect(messages.map(({ message }) => message.split(' ')[0])).toEqual(['showPopover', 'groupBy', 'map', 'canParse']);

  const found = await shortfallsOf('a { grid-template-columns: subgrid; height: 1dvh }', 'app/sample.css');
  expect([...found.values()]).toEqual(['grid-template-columns: subgrid is missing from Chrome 111.']);
});
