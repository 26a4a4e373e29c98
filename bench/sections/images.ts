import { blankAtlas } from '@/lib/atlas/strokes';
import { within } from '@/lib/hex/hex';
import { openTable } from '@/server/testing/play';
import { blotches } from '../map-work';
import { scaled, type Section } from '../report';
import { timeOf } from '../timing';

const FRAME = { orientation: 'pointy', offset: 'odd', left: 0, top: 0, columns: 40, rows: 46 } as const;

async function timesFor(url: string, side: number): Promise<{ upload: number; cut: number }> {
  const { account, gm, path } = await openTable(url);
  const jpeg = await (await blotches(side, side)).jpeg().toBuffer();
  let image!: { image: string; width: number; height: number };
  const upload = await timeOf(async () => (image = await account.api('POST', `${path}/images`, jpeg)));
  const [atlas, scale] = [blankAtlas(FRAME, 'plains'), side / 70];
  await gm.must({ type: 'map.replace', atlas, backdrop: { ...image, x: 0, y: 0, scaleX: scale, scaleY: scale } });
  await gm.must({ type: 'map.mark', layer: 'known', value: 1, hexes: within(atlas.start, 7) });
  return { upload, cut: await timeOf(() => account.download(`${path}/known-image?as=gm`)) };
}

export const images: Section = async function* (rig) {
  const { url } = await rig.hexmarch('embedded');
  const [usual, tenfold] = [await timesFor(url, 3_800), await timesFor(url, 12_000)];
  yield scaled('Uploading a map image of 14 million pixels', usual.upload, tenfold.upload);
  yield scaled('Cutting out the tenth of it that the party knows', usual.cut, tenfold.cut);
};
