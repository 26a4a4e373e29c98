import sharp from 'sharp';
import { expect, test } from 'vitest';
import { blankAtlas } from '@/lib/atlas/strokes';
import { noting } from '@/lib/commands/testing/entries';
import { openTable } from '../testing/play';
import { testServers } from '../testing/servers';

const server = await testServers().start('embedded');
const png = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'green' } })
  .png()
  .toBuffer();

test('the picture in a note is not spare', async () => {
  const { account, gm, path } = await openTable(server.url);
  const upload = (megabytes) => account.api('POST', `${path}/images`, Buffer.concat([png], megabytes * 2 ** 20));
  const { type, entry } = noting(gm.view.gm.party.hex, 'A sketch of the ford.');
  await gm.must({ type, entry: { ...entry, picture: (await upload(31)).image } });
  await expect(upload(30)).rejects.toThrow('at most 60 MB');
});

test('spare images make way for a new one, the smallest first, and one that still does not fit is refused', async () => {
  const { account, gm, id, path } = await openTable(server.url);
  const upload = async (megabytes) =>
    (await account.api('POST', `${path}/images`, Buffer.concat([png], megabytes * 2 ** 20))).image;
  const kept = async () => (await server.services.store.images.list(id)).map((image) => image.id).sort();

  const [map, sketch] = [await upload(25), await upload(1)];
  await upload(0.5);
  const large = await upload(34);
  expect(await kept()).toEqual([map, sketch, large].sort());

  const backdrop = { image: large, width: 8, height: 8, x: 0, y: 0, scaleX: 1, scaleY: 1 };
  await gm.must({ type: 'map.backdrop', backdrop });
  await expect(upload(27)).rejects.toThrow('at most 60 MB');
  expect(await kept()).toEqual([map, sketch, large].sort());
});

test('an image that a restore has removed since its upload is not laid under any map', async () => {
  const { account, gm, id, path } = await openTable(server.url);
  const upload = async () => ({
    ...(await account.api('POST', `${path}/images`, png)),
    x: 0,
    y: 0,
    scaleX: 1,
    scaleY: 1,
  });
  await server.services.backups.write(id);
  const backdrop = await upload();
  const { backups } = await account.api('GET', `${path}/backups`);
  await account.api('POST', `${path}/backups/${backups[0].id}/restore`);

  const atlas = blankAtlas(gm.view.table.frame, 'plains');
  for (const command of [
    { type: 'map.backdrop', backdrop },
    { type: 'map.replace', atlas, backdrop },
    { type: 'maps.add', name: 'The coast', atlas, backdrop },
  ])
    await expect(gm.must(command)).rejects.toThrow('no longer kept');
  await gm.must({ type: 'map.backdrop', backdrop: await upload() });
});
