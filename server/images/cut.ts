import sharp, { type OverlayOptions, type Region } from 'sharp';
import { pixelOf } from '@/lib/atlas/backdrop';
import { neighbour, SIDES, type Hex } from '@/lib/hex/hex';
import { cornerOffset, type Layout, type Point } from '@/lib/hex/layout';
import { PALETTE } from '@/lib/terms/palette';
import type { Backdrop } from '@/lib/terms/places';
import { measure, opened, type Picture } from './upload';

/** What a phone can hold: 36 MB once decoded, within the largest texture that all of them take. */
const MOST_PIXELS = 9_000_000;
const LONGEST_SIDE = 4096;
/** Full-resolution pixels held at once. */
const BAND_PIXELS = 24_000_000;

/** A hex on the party's map, and the true hex that it shows. They differ only while the party is astray. */
export interface Charted {
  hex: Hex;
  shows: Hex;
}

interface Cutting {
  source: Uint8Array;
  layout: Layout;
  backdrop: Backdrop;
  /** Source pixels to one of the picture's. It is whole, so that bands meet exactly. */
  shrink: number;
}

/** Keeps these hexes, less a rim of a pixel or so, since a pixel on their edge is partly its neighbour's. */
function stencilOf({ layout, backdrop }: Cutting, hexes: Hex[], known: Set<Hex>, band: Region): OverlayOptions[] {
  const corner = (hex: Hex, n: number) => {
    const { x, y } = pixelOf(layout, backdrop, hex);
    const offset = cornerOffset(layout, n);
    return `${(x + offset.x * backdrop.scaleX - band.left).toFixed(2)} ${(y + offset.y * backdrop.scaleY - band.top).toFixed(2)}`;
  };
  const shapes = hexes.map((hex) => `M${SIDES.map((n) => corner(hex, n)).join(' ')}z`);
  const rim = hexes.flatMap((hex) =>
    SIDES.filter((side) => !known.has(neighbour(hex, side))).map(
      (side) => `M${corner(hex, side)} ${corner(hex, side + 1)}`,
    ),
  );
  const svg = (steps: string[], paint: string) =>
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" width="${band.width}" height="${band.height}">` +
        `<path shape-rendering="crispEdges" ${paint} d="${steps.join('')}"/></svg>`,
    );
  return [
    { input: svg(shapes, ''), blend: 'dest-in' },
    { input: svg(rim, 'fill="none" stroke="#000" stroke-width="2" stroke-linecap="round"'), blend: 'dest-out' },
  ];
}

/** The part of the image that holds these hexes, in whole multiples of `step`; null if they are all off it. */
function areaOf({ width, height, scaleX, scaleY }: Backdrop, centres: Point[], step: number) {
  const span = (axis: 'x' | 'y', reach: number, size: number) => {
    const least = centres.reduce((low, centre) => Math.min(low, centre[axis]), Infinity) - reach;
    const most = centres.reduce((high, centre) => Math.max(high, centre[axis]), -Infinity) + reach;
    return [
      Math.max(0, Math.floor(least / step)) * step,
      Math.min(Math.floor(size / step), Math.ceil(most / step)) * step,
    ] as const;
  };
  const [[left, right], [top, bottom]] = [span('x', scaleX, width), span('y', scaleY, height)];
  return left < right && top < bottom ? { left, top, width: right - left, height: bottom - top } : null;
}

/** These hexes and nothing else. They are cut out before they are scaled, so no pixel from outside bleeds in. */
async function cutOut(cutting: Cutting, hexes: Hex[]) {
  const { source, layout, backdrop, shrink } = cutting;
  const centres = hexes.map((hex) => pixelOf(layout, backdrop, hex));
  const area = areaOf(backdrop, centres, shrink);
  if (!area) return [];
  const { left, width } = area;
  const bandHeight = Math.floor(BAND_PIXELS / width / shrink) * shrink;
  const bands = [];
  for (let top = area.top; top < area.top + area.height; top += bandHeight) {
    const height = Math.min(bandHeight, area.top + area.height - top);
    const band = { left, top, width, height };
    const inBand = hexes.filter(
      (_, n) => Math.abs(centres[n]!.y - top - height / 2) < height / 2 + backdrop.scaleY + 1,
    );
    if (inBand.length === 0) continue;
    const cut = await opened(source)
      .extract(band)
      .flatten({ background: PALETTE.paper })
      .composite(stencilOf(cutting, inBand, new Set(hexes), band))
      .raw()
      .toBuffer();
    const raw = { width: width / shrink, height: height / shrink, channels: 4 } as const;
    const input = await sharp(cut, { raw: { width, height, channels: 4 } })
      .resize(raw.width, raw.height, { fit: 'fill' })
      .toBuffer();
    bands.push({ input, raw, left, top });
  }
  return bands;
}

/** The party's part of the GM's image, with each hex where the party believes it to be. */
export async function cutKnown(source: Uint8Array, layout: Layout, laid: Backdrop, chart: Charted[]): Promise<Picture> {
  const backdrop = { ...laid, ...(await measure(source)) };
  const pixel = (hex: Hex) => pixelOf(layout, backdrop, hex);
  const centres = chart.map(({ hex }) => pixel(hex));
  const exact = areaOf(backdrop, centres, 1) ?? { width: 1, height: 1 };
  const shrink = Math.ceil(
    Math.max(Math.sqrt((exact.width * exact.height) / MOST_PIXELS), Math.max(exact.width, exact.height) / LONGEST_SIDE),
  );
  const area = areaOf(backdrop, centres, shrink) ?? { left: 0, top: 0, width: shrink, height: shrink };
  const [width, height] = [area.width / shrink, area.height / shrink];

  const byOffset = new Map<number, Charted[]>();
  for (const charted of chart) {
    const offset = charted.shows - charted.hex;
    if (!byOffset.has(offset)) byOffset.set(offset, []);
    byOffset.get(offset)!.push(charted);
  }
  const pieces: OverlayOptions[] = [];
  for (const group of byOffset.values()) {
    const [believed, truth] = [pixel(group[0]!.hex), pixel(group[0]!.shows)];
    for (const band of await cutOut(
      { source, layout, backdrop, shrink },
      group.map(({ shows }) => shows),
    )) {
      const left = Math.round((band.left + believed.x - truth.x - area.left) / shrink);
      const top = Math.round((band.top + believed.y - truth.y - area.top) / shrink);
      pieces.push({ ...band, left, top });
    }
  }

  // A piece may overhang the picture, but may not be larger than what it is laid on.
  const sheet = {
    width: Math.max(width, ...pieces.map(({ raw }) => raw!.width)),
    height: Math.max(height, ...pieces.map(({ raw }) => raw!.height)),
    channels: 4,
  } as const;
  const joined = await sharp({ create: { ...sheet, background: PALETTE.table } })
    .composite(pieces)
    .raw()
    .toBuffer();
  const bytes = await sharp(joined, { raw: sheet })
    .extract({ left: 0, top: 0, width, height })
    .jpeg({ quality: 88, chromaSubsampling: '4:4:4' })
    .toBuffer();
  return { bytes, type: 'image/jpeg', part: [area.left, area.top, area.width, area.height] };
}
