import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { withMemoryToItself } from '../large-work';
import { whenThereIsRoom } from './memory';
import { measure, partOf, shrunk } from './upload';

const noisy = (width, height) =>
  sharp({
    create: { width, height, channels: 3, background: '#888', noise: { type: 'gaussian', mean: 128, sigma: 40 } },
  });

describe('an uploaded image', () => {
  it.each(['png', 'jpeg', 'webp'])('may be a %s', async (format) => {
    expect(await measure(await noisy(30, 20).toFormat(format).toBuffer())).toEqual({ width: 30, height: 20 });
  });

  it('is turned the way up that its camera meant, and loses its metadata', async () => {
    const photo = await noisy(300, 200).withMetadata({ orientation: 6 }).jpeg().toBuffer();
    const picture = await shrunk(photo, 150);
    const { width, height, exif } = await sharp(picture.bytes).metadata();
    expect({ width, height, exif, part: picture.part }).toEqual({ width: 100, height: 150, part: [0, 0, 200, 300] });
  });

  it.each([1, 2, 3, 4, 5, 6, 7, 8])('gives a part of itself upright, from Exif orientation %i', async (orientation) => {
    const photo = await noisy(30, 20).withMetadata({ orientation }).png().toBuffer();
    const part = { left: 2, top: 3, width: 11, height: 7 };
    const upright = await sharp(photo).autoOrient().png().toBuffer();
    expect(await partOf(photo, part)).toEqual(await sharp(upright).extract(part).raw().toBuffer());
  });

  it.each([
    ['a WebP', (image) => image.webp()],
    ['a progressive JPEG', (image) => image.jpeg({ progressive: true })],
    ['an interlaced PNG', (image) => image.png({ progressive: true })],
  ])('is refused if it is %s that there is no memory to decode whole', async (kind, save) => {
    const headerOf = async (image) => ({
      ...(await sharp(await image.toBuffer()).metadata()),
      width: 12_000,
      height: 12_000,
    });
    const [whole, baseline] = [await headerOf(save(noisy(9, 9))), await headerOf(noisy(9, 9).jpeg())];
    const open = (header, bytes, writing = 0) =>
      whenThereIsRoom(header, async () => 'opened', { spare: () => bytes, writing });
    await expect(open(whole, 300e6)).rejects.toThrow(`too little memory to open ${kind}`);
    await expect(open(whole, 2e9, 1.6e9)).rejects.toThrow('too little memory');
    expect([await open(whole, 2e9), await open(baseline, 300e6)]).toEqual(['opened', 'opened']);
  });

  it('waits for a campaign that is being read in, if it is decoded whole', async () => {
    const importing = Promise.withResolvers();
    const order = [];
    void withMemoryToItself(() => importing.promise);
    const open = (header) => whenThereIsRoom({ width: 9, height: 9, ...header }, async () => order.push(header.format));
    const waiting = open({ format: 'webp' });
    await open({ format: 'jpeg' });
    importing.resolve();
    await waiting;
    expect(order).toEqual(['jpeg', 'webp']);
  });

  it('keeps its transparency', async () => {
    const token = await noisy(30, 20).ensureAlpha(0).png().toBuffer();
    expect((await sharp((await shrunk(token, 30)).bytes).stats()).isOpaque).toBe(false);
  });

  it('is refused if it is anything else', async () => {
    const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
    for (const bytes of [svg, await noisy(9, 9).gif().toBuffer(), Buffer.from('a map')]) {
      await expect(measure(bytes)).rejects.toThrow('not a PNG, JPEG or WebP');
    }
    await expect(measure(Buffer.alloc(0))).rejects.toThrow('not a PNG, JPEG or WebP');
  });

  it('may be 12,000 pixels a side and no more', async () => {
    expect((await measure(await noisy(12_000, 2).png().toBuffer())).width).toBe(12_000);
    await expect(measure(await noisy(2, 12_001).png().toBuffer())).rejects.toThrow('2 × 12,001 pixels');
  });

  it.each(['png', 'jpeg', 'webp'])('is refused if it is a %s that is cut short', async (format) => {
    const whole = await noisy(300, 300).toFormat(format).toBuffer();
    for (const length of [20, whole.length / 2])
      await expect(shrunk(whole.subarray(0, length), 100)).rejects.toThrow('cut short');
  });
});
