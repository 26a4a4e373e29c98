import { lookOf } from '../terrain-look';
import { contours } from 'd3-contour';
import { terrainAt } from '@/lib/atlas/chunks';
import { neighbours, type Hex } from '@/lib/hex/hex';
import { inFrame } from '@/lib/hex/layout';
import { PALETTE } from '@/lib/terms/palette';
import { TERRAINS } from '@/lib/terms/terrain';
import { channelsOf, strokeWith, traceLine, widened } from '../geometry';
import { HexField, spread } from './hex-field';
import { noise } from './noise';
import { latticeOver, paintSoftly, type Sheet } from './sheet';

/** The shallows, from the outermost ring inwards: each one's width and colour. */
const RINGS = [
  [66, '#86aeab'],
  [42, '#92bab4'],
  [24, '#a1c6bd'],
  [10, '#bad6c6'],
] as const;

/** Map units on each side of a border over which two terrains blend, as a share of the way to a hex's centre. */
const BLEND = 0.13;

const packed = (colour: string) => parseInt(colour.slice(1), 16);
const SAND = TERRAINS.coast.fill;

/** The outline of the land, or, for a tile that is all one or the other, which it is. */
export function coastOf(sheet: Sheet): Path2D | 'land' | 'sea' {
  const { frame, chunks, fog, zoom } = sheet;
  const landIn = (hex: Hex) => {
    const terrain = terrainAt(chunks, hex);
    return terrain ? Number(terrain !== 'water') : fog !== 'cloud' && inFrame(frame, hex) ? 1 : null;
  };
  const land = new HexField(frame, sheet.surroundings, (hex) => spread(landIn, hex) ?? 1);
  if (land.least > 0.5) return 'land';
  if (land.most < 0.5) return 'sea';

  // The contour also runs round the lattice's own edge, which is too far out for its rings to reach the tile.
  const step = Math.max(3.5, 2.5 / zoom);
  const { left, top, width, height } = latticeOver(widened(sheet.box, RINGS[0][0] / 2 + 2), step);
  const heights = Array.from({ length: width * height }, (_, n) => {
    const [x, y] = [left + (n % width) * step, top + Math.floor(n / width) * step];
    const plain = land.blend(x, y);
    if (plain < 0.02 || plain > 0.98) return plain;
    return land.blend(x + 15 * noise(x, y, 70, 1, 3), y + 15 * noise(x, y, 70, 2, 3));
  });
  const coast = new Path2D();
  for (const ring of contours().size([width, height]).contour(heights, 0.5).coordinates.flat()) {
    traceLine(
      coast,
      ring.map(([x, y]) => ({ x: left + (x! - 0.5) * step, y: top + (y! - 0.5) * step })),
    );
    coast.closePath();
  }
  return coast;
}

export function paintSea({ pen, box, zoom }: Sheet, coast: Path2D | 'sea'): void {
  const { left, top, right, bottom } = widened(box, 10);
  pen.fillStyle = TERRAINS.water.fill;
  pen.fillRect(left, top, right - left, bottom - top);
  if (coast === 'sea') return;
  for (const [width, colour] of zoom < 0.3 ? [RINGS[1]] : RINGS) {
    if (zoom >= 0.5) strokeWith(pen, '#557f8399', width + 1, coast);
    strokeWith(pen, colour, width, coast);
  }
}

export function paintShore({ pen, zoom }: Sheet, coast: Path2D): void {
  if (zoom >= 0.3) for (const width of [22, 15, 8]) strokeWith(pen, `${SAND}59`, width, coast);
}

export function inkCoast({ pen, zoom }: Sheet, coast: Path2D): void {
  strokeWith(pen, `${PALETTE.ink}e6`, Math.max(1.3, 0.6 / zoom), coast);
}

/** Each point takes the colour of a hex a little way off, like a watercolour that has run. */
export function paintWash(sheet: Sheet): void {
  const { frame, chunks, zoom } = sheet;
  const fillOf = (hex: Hex) => {
    const terrain = terrainAt(chunks, hex);
    return terrain && terrain !== 'water' ? lookOf(sheet, hex)!.fill : null;
  };
  const bare = (hex: Hex) => sheet.fog !== 'cloud' && inFrame(frame, hex) && !terrainAt(chunks, hex);
  const field = new HexField(frame, sheet.surroundings, (hex) =>
    packed(fillOf(hex) ?? (bare(hex) ? PALETTE.paper : (neighbours(hex).map(fillOf).find(Boolean) ?? SAND))),
  );
  const { values, stride } = field;
  const octaves = zoom < 0.4 ? 1 : 2;
  const mixed = channelsOf(SAND);

  /** `lean` reaches 1 or -1 at the sides that face `at + step` and `at - step`. */
  function bleed(at: number, step: number, lean: number): number {
    const share = (Math.abs(lean) - 1 + BLEND) / BLEND / 2;
    if (share <= 0) return 0;
    const other = values[lean > 0 ? at + step : at - step]!;
    if (other === values[at]) return 0;
    mixed[0] += ((other >> 16) - mixed[0]) * share;
    mixed[1] += (((other >> 8) & 255) - mixed[1]) * share;
    mixed[2] += ((other & 255) - mixed[2]) * share;
    return share;
  }

  paintSoftly(sheet, 2.6, (x, y, pixels, pixel) => {
    field.locate(x + 11 * noise(x, y, 46, 3, octaves), y + 11 * noise(x, y, 46, 4, octaves));
    let q = Math.round(field.q);
    let r = Math.round(field.r);
    let u = field.q - q;
    let v = field.r - r;
    if (Math.abs(u) >= Math.abs(v)) q += Math.round(u + v / 2);
    else r += Math.round(v + u / 2);
    u = field.q - q;
    v = field.r - r;
    const at = q * stride + r;
    const own = values[at]!;
    mixed[0] = own >> 16;
    mixed[1] = (own >> 8) & 255;
    mixed[2] = own & 255;
    const border = Math.max(bleed(at, stride, 2 * u + v), bleed(at, 1, 2 * v + u), bleed(at, stride - 1, u - v));
    const light = 1.005 - 0.1 * border + 0.055 * noise(x, y, 64, 5, octaves * 2 - 1);
    pixels[pixel] = mixed[0] * light;
    pixels[pixel + 1] = mixed[1] * light;
    pixels[pixel + 2] = mixed[2] * light;
    pixels[pixel + 3] = 255;
  });
}
