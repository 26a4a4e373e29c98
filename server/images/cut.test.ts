import * as fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { pixelOf } from '@/lib/atlas/backdrop';
import { hexAt, qOf, rOf, within } from '@/lib/hex/hex';
import { hexOf, hexUnder } from '@/lib/hex/layout';
import { cutKnown } from './cut';

const POINTY = { orientation: 'pointy', offset: 'odd' };
const FLAT = { orientation: 'flat', offset: 'even' };
const LAID = { image: 'a', width: 400, height: 300, x: 20.5, y: 17, scaleX: 21.3, scaleY: 19.7 };
const TABLE = [0x13, 0x11, 0x0f];

function drawn(laid, colourAt) {
  const { width, height } = laid;
  const pixels = Buffer.alloc(width * height * 3);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) pixels.set(colourAt(x + 0.5, y + 0.5), (y * width + x) * 3);
  return sharp(pixels, { raw: { width, height, channels: 3 } })
    .png({ compressionLevel: 1 })
    .toBuffer();
}

const hexOfPixel = (layout, laid, x, y) => hexUnder(layout, (x - laid.x) / laid.scaleX, (y - laid.y) / laid.scaleY, 1);
const inPlace = (hexes) => hexes.map((hex) => ({ hex, shows: hex }));

async function expectColour(picture, { x, y }, colour) {
  const { data, info } = await sharp(picture.bytes).raw().toBuffer({ resolveWithObject: true });
  const [left, top, width] = picture.part;
  const scale = info.width / width;
  const at = (Math.floor((y - top) * scale) * info.width + Math.floor((x - left) * scale)) * info.channels;
  colour.forEach((channel, n) => expect(Math.abs(data[at + n] - channel)).toBeLessThan(20));
}

describe('the party’s part of an image', () => {
  it.each([
    ['at full size', LAID, 8],
    ['when it is scaled down', { ...LAID, width: 4300, height: 130 }, 2],
  ])('is the same bytes whatever the unknown hexes hold, %s', async (_, laid, numRuns) => {
    const squares = fc.array(fc.tuple(fc.nat(9), fc.nat(3)), { minLength: 1, maxLength: 12 });
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(POINTY, FLAT), squares, async (layout, chosen) => {
        const farthest = Math.floor(laid.width / laid.scaleX / (layout === POINTY ? Math.sqrt(3) : 1.5)) - 1;
        const known = new Set([[0, 0], [farthest, 1], ...chosen].map(([column, row]) => hexOf(layout, column, row)));
        const isKnown = (x, y) =>
          [-0.5, 0.5].every((dx) => [-0.5, 0.5].every((dy) => known.has(hexOfPixel(layout, laid, x + dx, y + dy))));
        const cut = async (secret) =>
          cutKnown(
            await drawn(laid, (x, y) => (isKnown(x, y) ? [40, 160, 60] : secret)),
            layout,
            laid,
            inPlace([...known]),
          );
        const [red, blue] = [await cut([255, 0, 0]), await cut([0, 0, 255])];
        expect(red.bytes.equals(blue.bytes)).toBe(true);
        await expectColour(red, pixelOf(layout, laid, hexOf(layout, farthest, 1)), [40, 160, 60]);
      }),
      { seed: 5, numRuns },
    );
  });

  it.each([
    ['at full size', LAID, 12],
    ['when it is scaled down', { ...LAID, width: 4300, height: 300 }, 2],
  ])('is the same bytes for a party astray as for one that is where it thinks, %s', async (_, laid, numRuns) => {
    const step = fc.integer({ min: -2, max: 2 });
    const offset = fc.tuple(step, step).map(([q, r]) => hexAt(q, r) - hexAt(0, 0));
    const colourOf = (hex) => [(qOf(hex) * 53) % 256, (rOf(hex) * 97) % 256, 200];
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(POINTY, FLAT), offset, offset, async (layout, first, second) => {
        const far = Math.floor(laid.width / laid.scaleX / (layout === POINTY ? Math.sqrt(3) : 1.5)) - 1;
        const home = hexOf(layout, 4, 4);
        // Known hexes, and beside them the sketches of two drifts.
        const chart = [
          ...within(home, 1).map((hex, n) => ({ hex, shows: hex + [0, first, second][n % 3] })),
          ...inPlace([hexOf(layout, far, 1)]),
        ];
        const shown = new Map(chart.map(({ hex, shows }) => [hex, shows]));
        const under = (x, y) => hexOfPixel(layout, laid, x, y);
        const truth = await drawn(laid, (x, y) => colourOf(under(x, y)));
        const belief = await drawn(laid, (x, y) =>
          shown.has(under(x, y)) ? colourOf(shown.get(under(x, y))) : [255, 0, 0],
        );
        const astray = await cutKnown(truth, layout, laid, chart);
        const sure = await cutKnown(belief, layout, laid, inPlace([...shown.keys()]));
        expect([astray.part, astray.bytes.equals(sure.bytes)]).toEqual([sure.part, true]);
      }),
      { seed: 6, numRuns },
    );
  });

  it.each([POINTY, FLAT])('has no seam between $orientation hexes, known or sketched', async (layout) => {
    const chart = within(hexOf(layout, 5, 4), 12).map((hex, n) => ({ hex, shows: n % 2 ? hex : hexOf(layout, 3, 3) }));
    const picture = await cutKnown(await drawn(LAID, () => [255, 255, 255]), layout, LAID, chart);
    expect(picture.part).toEqual([0, 0, 400, 300]);
    // A hex with no whole pixel on the image is left the colour of paper.
    expect((await sharp(picture.bytes).stats()).channels[0].min).toBeGreaterThan(220);
  });

  it('shows what a party astray sees at the hex where it believes it is', async () => {
    const [home, believed, truth] = [hexOf(POINTY, 1, 1), hexOf(POINTY, 6, 6), hexOf(POINTY, 4, 3)];
    const source = await drawn(LAID, (x, y) =>
      hexOfPixel(POINTY, LAID, x, y) === truth ? [200, 30, 30] : [30, 30, 200],
    );
    const picture = await cutKnown(source, POINTY, LAID, [...inPlace([home]), { hex: believed, shows: truth }]);
    await expectColour(picture, pixelOf(POINTY, LAID, believed), [200, 30, 30]);
    await expectColour(picture, pixelOf(POINTY, LAID, home), [30, 30, 200]);
    await expectColour(picture, pixelOf(POINTY, LAID, truth), TABLE);
  });

  it.each([
    ['greyscale', (image) => image.toColourspace('b-w').png(), [128, 128, 128]],
    ['16-bit', (image) => image.toColourspace('rgb16').png(), [128, 128, 128]],
    ['palette', (image) => image.png({ palette: true }), [128, 128, 128]],
    ['CMYK', (image) => image.toColourspace('cmyk').jpeg(), [128, 128, 128]],
    ['see-through', (image) => image.ensureAlpha(0).png(), [0xef, 0xe0, 0xb9]],
  ])('is cut from a %s file', async (_, save, colour) => {
    const source = await save(sharp(await drawn(LAID, () => [128, 128, 128]))).toBuffer();
    const hex = hexOf(POINTY, 3, 3);
    await expectColour(await cutKnown(source, POINTY, LAID, inPlace([hex])), pixelOf(POINTY, LAID, hex), colour);
  });

  it('is blank when the party knows nothing on the image', async () => {
    const source = await drawn(LAID, () => [255, 255, 255]);
    for (const chart of [[], inPlace([hexOf(POINTY, 90, 90)])]) {
      const picture = await cutKnown(source, POINTY, LAID, chart);
      expect(picture.part).toEqual([0, 0, 1, 1]);
      await expectColour(picture, { x: 0, y: 0 }, TABLE);
    }
  });

  it('fits a phone, with no seam between its bands, when all of a large image is known', async () => {
    const laid = { ...LAID, width: 6000, height: 5000, scaleX: 100, scaleY: 100 };
    const source = await sharp({ create: { ...laid, channels: 3, background: '#ffffff' } })
      .jpeg()
      .toBuffer();
    const picture = await cutKnown(source, POINTY, laid, inPlace(within(hexOf(POINTY, 17, 17), 40)));
    const { width, height } = await sharp(picture.bytes).metadata();
    expect([width, height]).toEqual([3000, 2500]);
    expect((await sharp(picture.bytes).stats()).channels[0].min).toBeGreaterThan(245);
  });
});
