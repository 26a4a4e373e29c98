import sharp from 'sharp';
import { expect, test } from 'vitest';
import { blankAtlas } from '@/lib/atlas/strokes';
import { noting } from '@/lib/commands/testing/entries';
import { openTable } from '../testing/play';
import { testServers } from '../testing/servers';

const server = await testServers().start('embedded');
const { gm, account, path, player } = await openTable(server.url);
const { browser } = await player(0);
const home = gm.view.gm.party.hex;

const atlas = blankAtlas({ orientation: 'pointy', offset: 'odd', left: 0, top: 0, columns: 4, rows: 4 }, 'caverns');
await gm.must({ type: 'maps.add', name: 'The Deeps', atlas });
const deeps = gm.view.gm.openMap.gm.mapId;
const picture = sharp({ create: { width: 200, height: 200, channels: 3, background: 'grey' } });
const image = await account.api('POST', `${path}/images?as=gm`, await picture.png().toBuffer());
await gm.must({ type: 'map.backdrop', onMap: deeps, backdrop: { ...image, x: 20, y: 20, scaleX: 20, scaleY: 20 } });
await gm.must({ ...noting(atlas.start, 'Bats'), onMap: deeps });

const asked = async (route, on) => {
  const response = await browser.fetch('GET', `${path}/${route}?as=player&on=${on}`);
  return [response.status, await response.text()];
};

test('a map that nobody has been on is refused to a player just as one that does not exist', async () => {
  for (const route of ['known-map', 'known-image', `hexes/${atlas.start}`]) {
    expect(await asked(route, deeps)).toEqual([404, expect.stringContaining('has not been on that map')]);
    expect(await asked(route, deeps)).toEqual(await asked(route, 'nowhere'));
  }
});

test('once the party has left a map, a player gets what it knew of it', async () => {
  await gm.must({ type: 'party.transfer', map: deeps, hex: atlas.start });
  const { chart } = gm.view.table;
  await gm.must({ type: 'party.transfer', map: 'first', hex: home });
  expect(JSON.parse((await asked('known-map', deeps))[1]).chart).toEqual(chart);
  expect((await asked('known-image', deeps))[0]).toBe(200);
});

test('an export holds every map, with its key and its image', async () => {
  const copy = await account.api('POST', '/api/import', await account.download(`${path}/export`));
  const there = `/api/campaigns/${copy.id}`;
  const bats = async (on) => (await account.api('GET', `${there}/key/search?as=gm&search=bats&on=${on}`)).hits;
  expect([await bats(deeps), await bats('first')]).toMatchObject([[{ hex: atlas.start }], []]);
  expect((await account.fetch('GET', `${there}/known-image?as=gm&on=${deeps}`)).status).toBe(200);
});
