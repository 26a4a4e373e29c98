import type { Hex } from '@/lib/hex/hex';
import type { Box, Pen } from '../geometry';
import type { TileJob } from '../tiles/tile-job';

/** A tile being painted. Its pen is in map units. */
export interface Sheet extends TileJob {
  pen: Pen;
  box: Box;
  /** The hexes whose art can reach the tile. */
  hexes: Hex[];
  /** Those and a wider ring, for fields that are blended and displaced. */
  surroundings: Hex[];
}

/** Points `step` apart that cover a box. They are fixed to the map, so neighbouring tiles agree along their seam. */
export function latticeOver(box: Box, step: number) {
  const [column, row] = [Math.floor(box.left / step) - 1, Math.floor(box.top / step) - 1];
  const [width, height] = [Math.ceil(box.right / step) + 2 - column, Math.ceil(box.bottom / step) + 2 - row];
  return { left: column * step, top: row * step, width, height };
}

/** Colours a lattice of points, `detail` map units apart but never finer than two pixels, and stretches it smoothly. */
export function paintSoftly(
  { pen, box, scale }: Sheet,
  detail: number,
  colour: (x: number, y: number, pixels: Uint8ClampedArray, at: number) => void,
): void {
  const step = Math.max(2, Math.round(detail * scale)) / scale;
  const { left, top, width, height } = latticeOver(box, step);
  const image = new ImageData(width, height);
  const pixels = image.data;
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0; column < width; column++, at += 4) colour(left + column * step, top + row * step, pixels, at);
  }
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d', { willReadFrequently: true })!.putImageData(image, 0, 0);
  pen.drawImage(canvas, left - step / 2, top - step / 2, width * step, height * step);
}
