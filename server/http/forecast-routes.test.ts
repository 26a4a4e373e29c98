import { expect, test } from 'vitest';
import { openTable } from '../testing/play';
import { testServers } from '../testing/servers';

const server = await testServers().start('embedded');
const table = await openTable(server.url);
const { route } = table.gm.view.gm.party;
const question = { destination: route.at(-1) };
const path = `${table.path}/forecast/routes`;

test('the GM’s forecast knows the way, a player’s guesses it, and neither changes the campaign', async () => {
  const { browser } = await table.player(0);
  const { records } = await table.stored();
  const truth = await table.account.api('POST', `${path}?as=gm`, question);
  const guess = await browser.api('POST', `${path}?as=player`, question);
  expect(truth.routes[0]).toMatchObject({ route, guessed: [], merits: expect.arrayContaining(['planned']) });
  expect(guess.routes[0].guessed).toContain(question.destination);
  expect((await table.stored()).records).toEqual(records);
});

test('a wrong field is named', async () => {
  const response = await table.account.fetch('POST', path, { ...question, whatIf: { pace: 4 } });
  expect([response.status, (await response.json()).message]).toEqual([400, 'The pace must be text.']);
});
