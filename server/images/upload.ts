import sharp, { type Region } from 'sharp';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import { PALETTE } from '@/lib/terms/palette';
import { whenThereIsRoom } from './memory';

// The cache would hold on to decoded images, and each thread to memory of its own.
sharp.cache(false);
sharp.concurrency(1);

/** Bytes to a pixel. Unlike a JPEG, a WebP is held whole while it is written. */
const WEBP_WRITING = 10;

const FORMATS = ['png', 'jpeg', 'webp'];
/** How their files begin. */
const SIGNATURE = /^(\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP)/s;
const DAMAGED = 'That image is damaged or cut short. Save or download it again.';

/** An image the way up that its camera meant. Slightly faulty files open, as they do in a browser; cut ones do not. */
const opened = (bytes: Uint8Array) => sharp(bytes, { autoOrient: true, failOn: 'truncated' });

/** The size of an image that is fit to keep, read from its header alone. */
export async function measure(bytes: Uint8Array): Promise<{ width: number; height: number }> {
  const header =
    bytes.length > 0 &&
    (await sharp(bytes, { limitInputPixels: false })
      .metadata()
      .catch(() => null));
  if (!header && SIGNATURE.test(Buffer.from(bytes.subarray(0, 12)).toString('latin1'))) refuse('malformed', DAMAGED);
  if (!header || !FORMATS.includes(header.format)) refuse('malformed', 'That file is not a PNG, JPEG or WebP image.');
  const { width, height } = header.autoOrient;
  if (Math.max(width, height) > LIMITS.imageSide) {
    const [wide, high, most] = [width, height, LIMITS.imageSide].map((side) => side.toLocaleString('en'));
    refuse('too-large', `That image is ${wide} × ${high} pixels, and the most is ${most} a side. Save it smaller.`);
  }
  return { width, height };
}

/** By Exif orientation, from 1: how the stored pixels are turned upright. Mirroring comes before rotating. */
const TURNS = [
  { flop: false, flip: false, angle: 0 },
  { flop: true, flip: false, angle: 0 },
  { flop: true, flip: true, angle: 0 },
  { flop: false, flip: true, angle: 0 },
  { flop: false, flip: true, angle: 90 },
  { flop: false, flip: false, angle: 90 },
  { flop: true, flip: false, angle: 90 },
  { flop: true, flip: true, angle: 90 },
];

/** A part of the upright image, three bytes to a pixel. It is cut out before it is turned, which holds it all in memory. */
export async function partOf(bytes: Uint8Array, part: Region): Promise<Buffer> {
  const stored = sharp(bytes, { failOn: 'truncated' });
  const header = await stored.metadata();
  const { flop, flip, angle } = TURNS[(header.orientation ?? 1) - 1] ?? TURNS[0]!;
  const { left, top, width, height } = angle
    ? { left: part.top, top: header.height - part.left - part.width, width: part.height, height: part.width }
    : part;
  const cut = stored
    .extract({
      left: flop ? header.width - left - width : left,
      top: flip ? header.height - top - height : top,
      width,
      height,
    })
    .flatten({ background: PALETTE.paper })
    .raw();
  const pixels = await whenThereIsRoom(header, () => cut.toBuffer());
  if (!flop && !flip && !angle) return pixels;
  return sharp(pixels, { raw: { width, height, channels: 3 } })
    .flop(flop)
    .flip(flip)
    .rotate(angle)
    .toBuffer();
}

export interface Picture {
  bytes: Buffer;
  type: string;
  /** The pixels of the whole image that it shows: left, top, width and height. */
  part: [number, number, number, number];
}

/** The whole image at no more than `side` pixels a side, with none of the file's own metadata. */
export async function shrunk(bytes: Uint8Array, side: number): Promise<Picture> {
  const { width, height } = await measure(bytes);
  const header = await opened(bytes).metadata();
  // JPEG is written several times faster, but cannot be transparent.
  const format = header.hasAlpha ? 'webp' : 'jpeg';
  const encode = () =>
    opened(bytes)
      .resize(side, side, { fit: 'inside', withoutEnlargement: true })
      .toFormat(format, { quality: 88, effort: 0, optimiseCoding: false })
      .toBuffer()
      .catch(() => refuse('malformed', DAMAGED));
  const pixels = width * height * Math.min(1, side / Math.max(width, height)) ** 2;
  const encoded = await whenThereIsRoom(header, encode, { writing: header.hasAlpha ? pixels * WEBP_WRITING : 0 });
  return { bytes: encoded, type: `image/${format}`, part: [0, 0, width, height] };
}
