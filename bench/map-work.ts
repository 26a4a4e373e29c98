import sharp, { type Sharp } from 'sharp';
import { terrainAt } from '@/lib/atlas/chunks';
import { generateAtlas } from '@/lib/atlas/generate/generate';
import { blankAtlas } from '@/lib/atlas/strokes';
import { hexesOf } from '@/lib/hex/layout';
import { LIMITS } from '@/lib/input/limits';
import { openTable } from '@/server/testing/play';
import { mapOrder } from './campaigns';
import type { Chores } from './heavy-work';
import type { Probed } from './rig';
import { uploadOf } from './uploads';

/** Soft patches of colour, which compress about as well as a painted map. */
export async function blotches(width: number, height: number): Promise<Sharp> {
  const noise = { type: 'gaussian', mean: 128, sigma: 50 } as const;
  const small = sharp({ create: { width: width / 10, height: height / 10, channels: 3, background: 'grey', noise } });
  return sharp(await small.png().toBuffer()).resize(width);
}

/** The party knows every hex, so the whole image has to be cut. */
export async function uploadingAndCutting({ url, env }: Probed, file: Buffer, columns: number): Promise<Chores> {
  const { account, gm, path } = await openTable(url);
  const { width, height } = await sharp(file).metadata();
  const scale = width / columns / Math.sqrt(3);
  const rows = Math.min(LIMITS.mapSide, Math.floor(height / scale / 1.5));
  const atlas = blankAtlas({ orientation: 'pointy', offset: 'odd', left: 0, top: 0, columns, rows }, 'plains');
  await gm.must({ type: 'map.replace', atlas });
  await gm.must({ type: 'map.mark', layer: 'known', value: 1, hexes: hexesOf(atlas.frame) });
  const blob = await uploadOf(env.DATA_DIR!, file);
  return {
    async uploading() {
      const { image } = await account.api<{ image: string }>('POST', `${path}/images`, blob);
      const backdrop = { image, width, height, x: 0, y: 0, scaleX: scale, scaleY: scale };
      await gm.must({ type: 'map.backdrop', backdrop });
    },
    cutting: () => account.download(`${path}/known-image?as=gm`),
  };
}

export async function makingMaps(url: string): Promise<Chores> {
  const { account, gm } = await openTable(url);
  const map = mapOrder(LIMITS.mapSide, LIMITS.mapSide);
  // The GM's browser generates a map that replaces another.
  const atlas = generateAtlas(map);
  return {
    'starting a campaign': () => account.found({ map }),
    'replacing a map': () => gm.must({ type: 'map.replace', atlas }),
    async 'plotting a route'() {
      const land = hexesOf(atlas.frame).filter((hex) => terrainAt(atlas.chunks, hex) !== 'water');
      // It searches as widely if the two ends turn out to be on different islands.
      for (const [from, to] of [land, land.toReversed()].map((hexes) => [hexes[0]!, hexes.at(-1)!] as const)) {
        await gm.must({ type: 'party.move', hex: from });
        await gm.send({ type: 'route.set', via: [to] });
      }
    },
  };
}
