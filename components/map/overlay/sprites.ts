import type { Point } from '@/lib/hex/layout';
import type { Pen } from '../geometry';
import { loadGlyph } from '../glyph-paths';

const MOST_SPRITES = 500;

/** A small picture, drawn about its middle, in CSS pixels at the usual size. Equal keys mean equal pictures. */
export interface Sprite {
  key: string;
  width: number;
  height: number;
  glyph?: string;
  draw: (pen: Pen, glyph: Path2D) => void;
}

/** Keeps each sprite as a bitmap, since outlined text and glyphs are slow to draw on every frame. */
export class SpriteSheet {
  private readonly bitmaps = new Map<string, ImageBitmap>();
  private readonly glyphs = new Map<string, Path2D>();
  private readonly loads: Promise<void>[] = [];

  constructor(private readonly onGlyph: () => void) {}

  stamp(pen: Pen, sprite: Sprite, at: Point, scale: number): void {
    const key = `${scale} ${sprite.key}`;
    let bitmap = this.bitmaps.get(key);
    if (!bitmap) {
      if (this.bitmaps.size >= MOST_SPRITES) this.clear();
      const canvas = new OffscreenCanvas(Math.ceil(sprite.width * scale) + 2, Math.ceil(sprite.height * scale) + 2);
      const own = canvas.getContext('2d')!;
      own.setTransform(scale, 0, 0, scale, canvas.width / 2, canvas.height / 2);
      own.lineJoin = 'round';
      sprite.draw(own, sprite.glyph ? this.glyph(sprite.glyph) : new Path2D());
      bitmap = canvas.transferToImageBitmap();
      this.bitmaps.set(key, bitmap);
    }
    pen.drawImage(bitmap, Math.round(at.x - bitmap.width / 2), Math.round(at.y - bitmap.height / 2));
  }

  /** Settles once every glyph asked for so far has come. */
  async loaded(): Promise<void> {
    await Promise.all(this.loads);
  }

  clear(): void {
    this.bitmaps.clear();
  }

  private glyph(name: string): Path2D {
    if (!this.glyphs.has(name)) {
      this.glyphs.set(name, new Path2D());
      const load = loadGlyph(name).then((outline) => {
        this.glyphs.set(name, new Path2D(outline));
        this.clear();
        this.onGlyph();
      });
      this.loads.push(load);
    }
    return this.glyphs.get(name)!;
  }
}
