import { knownHexes } from '@/lib/atlas/chunks';
import { downloadBlob } from '@/lib/client/download';
import { countryRound, type Lens } from './camera';
import { boxOfFrame, boxRound, middleOf, PITCH, widened, type Box } from './geometry';
import { fontsLoaded } from './overlay/fonts';
import { Overlay, sizesAt } from './overlay/overlay';
import type { Scene } from './scene';
import { paintInWorker } from './tiles/painter';
import { TILE, tilesOver } from './tiles/tile-job';

/** The largest canvas that phones and tablets will make. */
const MOST_PIXELS = 16_000_000;

function boxToDraw(scene: Scene): Box {
  if (scene.focus?.length) return widened(countryRound(scene), PITCH);
  const known = scene.fog === 'cloud' ? knownHexes(scene.chunks).map((hex) => middleOf(scene.frame, hex)) : [];
  return known.length > 0 ? widened(boxRound(known), PITCH * 2) : boxOfFrame(scene.frame);
}

/** The whole map as a picture: for players, as much of it as they know. */
export async function drawMap(scene: Scene, mostPixels = MOST_PIXELS): Promise<OffscreenCanvas> {
  const box = boxToDraw(scene);
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  const scale = Math.min(2, Math.sqrt(mostPixels / (width * height)));
  const zoom = Math.min(1, scale);
  const lens: Lens = { scale, box, origin: { x: Math.round(box.left * scale), y: Math.round(box.top * scale) } };
  const canvas = new OffscreenCanvas(Math.floor(width * scale) - 1, Math.floor(height * scale) - 1);
  const pen = canvas.getContext('2d')!;

  // Drawing once, to be painted over, asks for every glyph and font that the picture needs.
  const overlay = new Overlay(() => {});
  overlay.draw(pen, scene, lens, sizesAt(zoom, 1));
  await Promise.all([overlay.sprites.loaded(), fontsLoaded()]);
  overlay.reletter();

  const country = overlay.countryOf(scene);
  for (const { column, row } of tilesOver(widened(box, 1), scale)) {
    const bitmap = await paintInWorker({ ...country, column, row, scale, zoom });
    pen.drawImage(bitmap, column * TILE - lens.origin.x, row * TILE - lens.origin.y);
    bitmap.close();
  }
  overlay.draw(pen, scene, lens, sizesAt(zoom, 1));
  return canvas;
}

export async function saveMapPng(scene: Scene, fileName: string): Promise<void> {
  downloadBlob(await (await drawMap(scene)).convertToBlob(), fileName);
}
