import { setImmediate } from 'node:timers/promises';
import sharp, { type Region } from 'sharp';
import { pixelOf } from '@/lib/atlas/backdrop';
import type { Backdrop } from '@/lib/atlas/records';
import type { Hex } from '@/lib/hex/hex';
import type { Layout, Point } from '@/lib/hex/layout';
import { PALETTE } from '@/lib/terms/palette';
import { release } from '../large-work';
import { nearestIn, overlap, pixelsOf, pixelsWithin, type Patch, type Span } from './hex-pixels';
import { measure, partOf, type Picture } from './upload';

/** What a phone can hold: 36 MB once decoded, within the largest texture that all of them take. */
const MOST_PIXELS = 9_000_000;
const LONGEST_SIDE = 4096;
/**
 * A band is the full-resolution pixels held at once. The file is decoded afresh for each, so a large image has larger
 * bands, of which it would fill at `most` so many.
 */
const BANDS = { pixels: 3_000_000, most: 12 };
/** A millisecond or two of work, after which other tables get their turn. */
const AT_A_TIME = { hexes: 500, rows: 1_000, pixels: 100_000 };

const channels = 3;
const bytesOf = (colour: string) => Buffer.from(colour.slice(1), 'hex');
const [TABLE, PAPER] = [bytesOf(PALETTE.table), bytesOf(PALETTE.paper)];

/** A hex on the party's map, and the true hex that it shows. They differ only while the party is astray. */
export interface Charted {
  hex: Hex;
  shows: Hex;
}

interface Cutting {
  source: Uint8Array;
  layout: Layout;
  backdrop: Backdrop;
}

/** A rectangle of the image, or of the party's picture of it, at full resolution. */
interface Raster extends Region {
  pixels: Buffer;
}

const byteAt = ({ left, top, width }: Raster, x: number, y: number) => ((y - top) * width + x - left) * channels;

async function centresOf(layout: Layout, backdrop: Backdrop, chart: Charted[]): Promise<Point[]> {
  const centres: Point[] = [];
  for (const { hex } of chart)
    if (centres.push(pixelOf(layout, backdrop, hex)) % AT_A_TIME.hexes === 0) await setImmediate();
  return centres;
}

type Bounds = Record<'low' | 'high', Point>;

function boundsOf(centres: Point[]): Bounds {
  const low = { x: Infinity, y: Infinity };
  const high = { x: -Infinity, y: -Infinity };
  for (const { x, y } of centres) {
    low.x = Math.min(low.x, x);
    low.y = Math.min(low.y, y);
    high.x = Math.max(high.x, x);
    high.y = Math.max(high.y, y);
  }
  return { low, high };
}

/** The part of the image that holds hexes with centres in these bounds, in whole multiples of `step`; null if they are all off it. */
function areaOf({ width, height, scaleX, scaleY }: Backdrop, { low, high }: Bounds, step: number) {
  const span = (axis: 'x' | 'y', reach: number, size: number) => {
    const [least, most] = [low[axis] - reach, high[axis] + reach];
    return [
      Math.max(0, Math.floor(least / step)) * step,
      Math.min(Math.floor(size / step), Math.ceil(most / step)) * step,
    ] as const;
  };
  const [[left, right], [top, bottom]] = [span('x', scaleX, width), span('y', scaleY, height)];
  return left < right && top < bottom ? { left, top, width: right - left, height: bottom - top } : null;
}

/** Reads as much of the image as these patches need, to fill a band that is `shift` away from them. */
async function readFor({ source }: Cutting, patches: Patch[], band: Region, shift: Point): Promise<Raster> {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const { rows, widest } of patches) {
    left = Math.min(left, widest[0]);
    right = Math.max(right, widest[1]);
    top = Math.min(top, nearestIn(rows, band.top + shift.y));
    bottom = Math.max(bottom, nearestIn(rows, band.top + band.height + shift.y) + 1);
  }
  const region = { left, top, width: right - left, height: bottom - top };
  return { ...region, pixels: await partOf(source, region) };
}

/** Fills one row of a hex in the band. Where the true hex has no whole pixel to give, its nearest one stands in. */
function copyRow(band: Raster, [left, right]: Span, y: number, image: Raster, from: Patch, shift: Point): void {
  const row = nearestIn(from.rows, y + shift.y);
  const whole = from.columns(row);
  for (let x = left; x < right;) {
    const column = nearestIn(whole, x + shift.x);
    const run = column === x + shift.x ? Math.min(right - x, whole[1] - column) : 1;
    const [to, at] = [byteAt(band, x, y), byteAt(image, column, row)];
    if (run > 1) image.pixels.copy(band.pixels, to, at, at + run * channels);
    else for (let n = 0; n < channels; n++) band.pixels[to + n] = image.pixels[at + n]!;
    x += run;
  }
}

/**
 * Draws hexes that are all equally far from their true places. Every hex is drawn from its own whole pixels, whether
 * or not its neighbours are known, so an edge between sketched and known country looks like any other.
 */
async function draw(cutting: Cutting, band: Raster, group: Charted[]): Promise<void> {
  const { layout, backdrop } = cutting;
  const [believed, truth] = [pixelOf(layout, backdrop, group[0]!.hex), pixelOf(layout, backdrop, group[0]!.shows)];
  const shift = { x: Math.round(truth.x - believed.x), y: Math.round(truth.y - believed.y) };
  const hexes: { to: Patch; from: Patch | null }[] = [];
  for (const { hex, shows } of group) {
    hexes.push({ to: pixelsOf(layout, backdrop, hex), from: pixelsWithin(layout, backdrop, shows) });
    if (hexes.length % AT_A_TIME.hexes === 0) await setImmediate();
  }
  const patches = hexes.flatMap(({ from }) => from ?? []);
  const image = patches.length > 0 && (await readFor(cutting, patches, band, shift));

  let rows = 0;
  for (const { to, from } of hexes) {
    const [top, bottom] = overlap(to.rows, band.top, band.height);
    for (let y = top; y < bottom; y++) {
      const span = overlap(to.columns(y), band.left, band.width);
      if (span[0] >= span[1]) continue;
      if (from && image) copyRow(band, span, y, image, from, shift);
      else band.pixels.fill(PAPER, byteAt(band, span[0], y), byteAt(band, span[1], y));
      if (++rows % AT_A_TIME.rows === 0) await setImmediate();
    }
  }
  if (image) release(image.pixels);
}

/** The first touch of fresh memory is slow, so even this is done in pieces. */
async function clear({ pixels }: Raster): Promise<void> {
  for (let at = 0; at < pixels.length; at += AT_A_TIME.pixels * channels) {
    pixels.subarray(at, at + AT_A_TIME.pixels * channels).fill(TABLE);
    await setImmediate();
  }
}

const byOffset = (chart: Charted[]): Charted[][] => [...Map.groupBy(chart, ({ shows, hex }) => shows - hex).values()];

/**
 * The party's part of the GM's image, with each hex where the party believes it to be. Hexes are cut out before they
 * are scaled, so no pixel from outside bleeds in.
 */
export async function cutKnown(source: Uint8Array, layout: Layout, laid: Backdrop, chart: Charted[]): Promise<Picture> {
  const backdrop = { ...laid, ...(await measure(source)) };
  const centres = await centresOf(layout, backdrop, chart);
  const bounds = boundsOf(centres);
  const exact = areaOf(backdrop, bounds, 1) ?? { width: 1, height: 1 };
  // Source pixels to one of the picture's. It is whole, so that bands meet exactly.
  const shrink = Math.ceil(
    Math.max(Math.sqrt((exact.width * exact.height) / MOST_PIXELS), Math.max(exact.width, exact.height) / LONGEST_SIDE),
  );
  const area = areaOf(backdrop, bounds, shrink) ?? { left: 0, top: 0, width: shrink, height: shrink };
  const [width, height] = [area.width / shrink, area.height / shrink];

  const bandRows = Math.max(BANDS.pixels, (backdrop.width * backdrop.height) / BANDS.most) / area.width;
  const bandHeight = Math.min(area.height, Math.ceil(bandRows / shrink) * shrink);
  const picture = Buffer.allocUnsafe(width * height * channels);
  const spare = Buffer.allocUnsafe(area.width * bandHeight * channels);
  for (let done = 0; done < area.height; done += bandHeight) {
    const region = { ...area, top: area.top + done, height: Math.min(bandHeight, area.height - done) };
    const band = { ...region, pixels: spare.subarray(0, region.width * region.height * channels) };
    await clear(band);
    const reach = region.height / 2 + backdrop.scaleY;
    const inBand = chart.filter((_, n) => Math.abs(centres[n]!.y - region.top - region.height / 2) <= reach);
    for (const group of byOffset(inBand)) await draw({ source, layout, backdrop }, band, group);
    const scaled = await sharp(band.pixels, { raw: { width: band.width, height: band.height, channels } })
      .resize(width, band.height / shrink, { fit: 'fill' })
      .toBuffer();
    scaled.copy(picture, (done / shrink) * width * channels);
    release(scaled);
  }
  release(spare);

  const bytes = await sharp(picture, { raw: { width, height, channels } })
    .jpeg({ quality: 88, chromaSubsampling: '4:4:4', optimiseCoding: false })
    .toBuffer();
  release(picture);
  return { bytes, type: 'image/jpeg', part: [area.left, area.top, area.width, area.height] };
}
