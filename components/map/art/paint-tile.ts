import { PALETTE } from '@/lib/terms/palette';
import { hexesIn, RADIUS, widened } from '../geometry';
import { ART_REACH, boxOfTile, TILE, type TileJob } from '../tiles/tile-job';
import { knownField, paintCloud, paintVeil } from './fog';
import { coastOf, inkCoast, paintSea, paintShore, paintWash } from './ground';
import { paintGrid, paintSurveyMarks, paintTint } from './markings';
import { coversTile, loadPicture, paintPicture, type LoadedPicture } from './picture';
import type { Sheet } from './sheet';
import { paintStamps } from './stamps';
import { paintFlow, paintRoads, paintWaters, waysOf } from './ways';

/** Further out than this, stamps would be specks. */
const STAMPS_FROM_ZOOM = 0.19;

const canvas = new OffscreenCanvas(TILE, TILE);
const pen = canvas.getContext('2d', { alpha: false, willReadFrequently: true })!;

function paintCountry(sheet: Sheet): void {
  const coast = coastOf(sheet);
  const ways = waysOf(sheet);
  if (coast !== 'land') paintSea(sheet, coast);
  if (coast !== 'sea') {
    pen.save();
    if (coast !== 'land') pen.clip(coast, 'evenodd');
    paintWash(sheet);
    if (coast !== 'land') paintShore(sheet, coast);
    paintWaters(sheet, ways);
    pen.restore();
    if (coast !== 'land') inkCoast(sheet, coast);
  }
  paintGrid(sheet, `${PALETTE.ink}${sheet.zoom < 0.6 ? '2c' : '38'}`);
  if (sheet.zoom >= STAMPS_FROM_ZOOM) paintStamps(sheet, ways);
  paintRoads(sheet, ways);
  paintFlow(sheet, ways);
}

function paintOverPicture(sheet: Sheet, picture: LoadedPicture): void {
  if (!coversTile(sheet)) paintCountry(sheet);
  paintPicture(sheet, picture);
  paintGrid(sheet, `${PALETTE.ink}66`);
  // The image has its own roads and rivers, so ours show only while they are being drawn.
  if (!sheet.tint) return;
  const ways = waysOf(sheet);
  paintWaters(sheet, ways);
  paintRoads(sheet, ways);
  paintFlow(sheet, ways);
}

export async function paintTile(job: TileJob): Promise<ImageBitmap> {
  const { frame, column, row, scale, fog } = job;
  const picture = job.backdrop ? await loadPicture(job.backdrop.url) : null;
  const box = boxOfTile(column, row, scale);
  // The soft layers sample a few pixels past the tile, which is a long way when zoomed far out.
  const surroundings = hexesIn(frame, widened(box, ART_REACH + 6 / job.zoom));
  const sheet: Sheet = { ...job, pen, box, hexes: hexesIn(frame, widened(box, RADIUS * 1.5)), surroundings };

  pen.resetTransform();
  pen.fillStyle = PALETTE.table;
  pen.fillRect(0, 0, TILE, TILE);
  pen.setTransform(scale, 0, 0, scale, -column * TILE, -row * TILE);
  pen.lineCap = pen.lineJoin = 'round';

  const known = knownField(sheet);
  if (fog !== 'cloud' || known.most > 0) {
    if (picture) paintOverPicture(sheet, picture);
    else paintCountry(sheet);
    if (job.zoom >= 0.5) paintSurveyMarks(sheet);
  }
  if (fog === 'cloud') {
    paintCloud(sheet, known);
    paintGrid(sheet, '#8a7d6614');
  } else paintVeil(sheet, known);
  paintTint(sheet);
  return canvas.transferToImageBitmap();
}
