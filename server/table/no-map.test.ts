import { expect, test } from 'vitest';
import { hexesOf } from '@/lib/hex/layout';
import { Browser } from '../testing/browser';
import { openTable, playDays } from '../testing/play';
import { testServers } from '../testing/servers';
import { seededRandom } from '@/lib/dice/random';

const server = await testServers().start('embedded');

test('with no map for players, no hex reaches a phone or the shared screen', async () => {
  const { gm, code, path, player } = await openTable(server.url);
  const { browser, seat, traveller } = await player(0);
  await playDays(gm, 2, seededRandom(1));
  const { frame, party } = gm.view.table;
  await gm.must({ type: 'pin.add', hex: party.hex, text: 'Camp' });
  await gm.must({ type: 'lead.add', hex: party.hex, text: 'A bell' });
  await seat.must({ type: 'route.propose', traveller, via: [party.from] });

  const hexes = new Set(hexesOf(frame).slice(1).map(String));
  const hexesIn = (value) =>
    (JSON.stringify(value).match(/(?<![\w.])\d{6}(?![\w.])/g) ?? []).filter((n) => hexes.has(n));
  expect(hexesIn(seat.view)).not.toEqual([]);

  await gm.must({ type: 'settings.set', noMap: true });
  await seat.until(({ view }) => view.table.sights);
  const screen = await new Browser(server.url).join({ as: 'screen', code });
  for (const { view } of [seat, screen]) expect([hexesIn(view), view.table.chart]).toEqual([[], {}]);
  expect(gm.view.table.party).toEqual(party);

  const ask = (route, body?) => browser.api(body ? 'POST' : 'GET', `${path}/${route}?as=player`, body);
  for (const route of ['jottings', 'journal', 'forecast/proposals'])
    expect(hexesIn(await ask(route)), route).toEqual([]);
  for (const route of [`hexes/${party.hex}`, 'known-image', 'known-map'])
    await expect(ask(route)).rejects.toThrow('without a map');
  await expect(ask('forecast/routes', { destination: party.from })).rejects.toThrow('without a map');

  await gm.must({ type: 'settings.set', noMap: false });
  await seat.until(({ view }) => !view.table.sights);
  expect(seat.view.table).toEqual(gm.view.table);
});
