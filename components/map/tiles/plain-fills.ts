import { read } from '@/lib/atlas/chunks';
import type { Hex } from '@/lib/hex/hex';
import { hexesOf, inFrame, type Frame } from '@/lib/hex/layout';
import { PALETTE } from '@/lib/terms/palette';
import { project, type Lens } from '../camera';
import { boxOfFrame, channelsOf, middleOf, spacingOf, type Pen } from '../geometry';
import { lookOf } from '../terrain-look';
import { changedHexes } from './changes';
import type { Country } from './tile-job';

const CHANNELS = new Map<string, ReturnType<typeof channelsOf>>();
const channelsFor = (fill: string) => CHANNELS.get(fill) ?? CHANNELS.set(fill, channelsOf(fill)).get(fill)!;

/** The whole map at four pixels a hex, which stands in wherever a tile is not ready. */
export class PlainFills {
  private readonly canvas = new OffscreenCanvas(1, 1);
  private pixels = new ImageData(1, 1);
  private shown: Country | null = null;

  draw(pen: Pen, lens: Lens, country: Country): void {
    if (country !== this.shown) this.update(country);
    const { left, top, step } = gridOf(country.frame);
    const { x, y } = project(lens, { x: left, y: top });
    pen.drawImage(this.canvas, x, y, this.canvas.width * step.x * lens.scale, this.canvas.height * step.y * lens.scale);
  }

  private update(country: Country): void {
    const { frame, chunks, fog } = country;
    const { left, top, step, width, height } = gridOf(frame);
    let hexes: Hex[];
    if (
      this.shown?.fog === fog &&
      JSON.stringify([this.shown.frame, this.shown.palette]) === JSON.stringify([frame, country.palette])
    ) {
      hexes = changedHexes(this.shown.chunks, chunks).flatMap((change) => change.hexes);
    } else {
      this.pixels = new ImageData(width, height);
      Object.assign(this.canvas, { width, height });
      hexes = hexesOf(frame);
    }
    const { data } = this.pixels;
    for (const hex of hexes) {
      if (!inFrame(frame, hex)) continue;
      const [red, green, blue] = channelsFor(lookOf(country, hex)?.fill ?? PALETTE.paper);
      const opacity = fog === 'none' || read(chunks, 'known', hex) ? 255 : fog === 'veil' ? 128 : 0;
      const { x, y } = middleOf(frame, hex);
      const first = Math.round((y - top) / step.y - 1) * width + Math.round((x - left) / step.x - 1);
      for (const pixel of [first, first + 1, first + width, first + width + 1]) {
        data[pixel * 4] = red;
        data[pixel * 4 + 1] = green;
        data[pixel * 4 + 2] = blue;
        data[pixel * 4 + 3] = opacity;
      }
    }
    this.canvas.getContext('2d')!.putImageData(this.pixels, 0, 0);
    this.shown = country;
  }
}

function gridOf(frame: Frame) {
  const box = boxOfFrame(frame);
  const spacing = spacingOf(frame);
  const step = { x: spacing.x / 2, y: spacing.y / 2 };
  const left = Math.floor(box.left / step.x) * step.x;
  const top = Math.floor(box.top / step.y) * step.y;
  const width = Math.ceil((box.right - left) / step.x) + 1;
  return { left, top, step, width, height: Math.ceil((box.bottom - top) / step.y) + 1 };
}
