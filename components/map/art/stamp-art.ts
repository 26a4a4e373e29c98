import { seededRandom, type Random } from '@/lib/dice/random';
import type { Point } from '@/lib/hex/layout';
import { PALETTE } from '@/lib/terms/palette';
import { fillWith, strokeWith, type Pen } from '../geometry';
import { drawHouse, drawTower } from './buildings';
import { drawCave, drawCrag, drawHump, drawPeak, drawStalagmites } from './relief';

/** Draws a stamp `size` map units wide that stands on the origin. */
type Drawing = (pen: Pen, size: number, random: Random) => void;

interface Stamp {
  size: number;
  draw: Drawing;
}

export const VARIANTS = 9;
const MOST_BITMAPS = 600;

const glyphs = new Map<string, Path2D>();
const bitmaps = new Map<string, OffscreenCanvas>();

export function setGlyphs(outlines: Record<string, string>): void {
  for (const [name, outline] of Object.entries(outlines)) glyphs.set(name, new Path2D(outline));
}

export function inkGlyph(pen: Pen, name: string, { x, y }: Point, size: number): void {
  pen.save();
  pen.transform(size / 512, 0, 0, size / 512, x - size / 2, y - size / 2);
  fillWith(pen, PALETTE.ink, glyphs.get(name));
  pen.restore();
}

const glyph =
  (name: string, fills: readonly string[], outline?: string): Drawing =>
  (pen, size, random) => {
    pen.scale(random() < 0.5 ? -1 : 1, 1);
    pen.translate(-size / 2, -size * 0.95);
    pen.scale(size / 512, size / 512);
    if (outline) strokeWith(pen, outline, (1.7 * 512) / size, glyphs.get(name));
    fillWith(pen, fills[Math.floor(random() * fills.length)]!, glyphs.get(name));
  };

const tuft =
  (colour: string): Drawing =>
  (pen, size, random) => {
    for (const lean of [-1, -0.45, 0.05, 0.5, 1]) {
      const height = size * (0.95 - Math.abs(lean) * 0.45) * (0.75 + random() * 0.35);
      pen.moveTo(lean * size * 0.26, 0);
      pen.quadraticCurveTo(lean * size * 0.3, -height * 0.6, lean * size * 0.55, -height);
    }
    strokeWith(pen, colour, 0.85);
  };

const reeds: Drawing = (pen, size, random) => {
  for (const [half, y] of [
    [0.6, 0.4],
    [0.35, 2.8],
  ] as const) {
    pen.moveTo(-size * half + random() * 3, y);
    pen.lineTo(size * half - random() * 3, y);
  }
  strokeWith(pen, '#3c5f5c', 0.7);
  glyph('reed', ['#36502f', '#2f4a38'])(pen, size * 0.85, random);
};

const speck: Drawing = (pen, size) => {
  pen.arc(0, 0, size / 7, 0, Math.PI * 2);
  fillWith(pen, '#8d7443b3');
};

const dune: Drawing = (pen, size) => {
  pen.moveTo(-size / 2, 0);
  pen.bezierCurveTo(-size * 0.2, -0.5, -size * 0.1, -size * 0.2, size * 0.08, -size * 0.2);
  pen.quadraticCurveTo(size * 0.22, -size * 0.04, size / 2, -1);
  strokeWith(pen, '#a87938', 0.9);
};

const fields: Drawing = (pen, size, random) => {
  const [width, height] = [size * 0.47, size * 0.36];
  pen.translate(0, -size * 0.3);
  pen.rotate((random() - 0.5) * 0.8);
  const skipped = Math.floor(random() * 5);
  for (let patch = 0; patch < 4; patch++) {
    if (patch === skipped) continue;
    const [x, y] = [patch % 2 ? 0.8 : -width - 0.8, patch < 2 ? -height - 0.8 : 0.8];
    pen.beginPath();
    pen.rect(x, y, width, height);
    fillWith(pen, ['#dcb56c', '#c3c27c', '#e3c068', '#d6b577'][Math.floor(random() * 4)]!);
    if (random() < 0.5) for (let n = 2.5; n < width - 1; n += 2.5) pen.rect(x + n, y, 0, height);
    else for (let n = 2.5; n < height - 1; n += 2.5) pen.rect(x, y + n, width, 0);
    strokeWith(pen, '#8a6a3273', 0.5);
  }
};

export const STAMPS = {
  tuft: { size: 9, draw: tuft('#66772f') },
  dryTuft: { size: 9, draw: tuft('#8a7228') },
  speck: { size: 4, draw: speck },
  fields: { size: 38, draw: fields },
  wheat: { size: 15, draw: glyph('wheat', ['#7b561c']) },
  beech: { size: 21, draw: glyph('beech', ['#86a84b', '#9db554', '#739c47', '#b0b755'], '#2c3a19') },
  pine: { size: 23, draw: glyph('pine-tree', ['#3f7650', '#4c8457', '#386b4c'], '#1a2f1f') },
  palm: { size: 22, draw: glyph('palm-tree', ['#3f9358', '#5aa856', '#78b65a'], '#17351f') },
  hump: { size: 33, draw: drawHump },
  crag: { size: 30, draw: drawCrag },
  peak: { size: 45, draw: (pen, size, random) => drawPeak(pen, size, random, false) },
  summit: { size: 56, draw: (pen, size, random) => drawPeak(pen, size, random, true) },
  cave: { size: 29, draw: drawCave },
  stalagmites: { size: 13, draw: drawStalagmites },
  house: { size: 14, draw: drawHouse },
  tower: { size: 23, draw: drawTower },
  stones: { size: 13, draw: glyph('stone-pile', ['#6f5238']) },
  reeds: { size: 16, draw: reeds },
  fern: { size: 14, draw: glyph('fern', ['#65505a', '#5d5a44']) },
  cactus: { size: 16, draw: glyph('cactus', ['#8a9a52'], '#4a4a22') },
  dune: { size: 26, draw: dune },
  deadWood: { size: 18, draw: glyph('dead-wood', ['#553a2b']) },
  skull: { size: 20, draw: glyph('desert-skull', ['#e3dccd'], '#3e3833') },
  snowflake: { size: 11, draw: glyph('snowflake-2', ['#8ba3a6']) },
  waves: { size: 12, draw: glyph('waves', ['#5c8688']) },
  ship: { size: 30, draw: glyph('galleon', ['#33494a']) },
  quill: { size: 10, draw: glyph('quill-ink', [PALETTE.ink], '#f8eed2') },
} satisfies Record<string, Stamp>;

export type StampId = keyof typeof STAMPS;

/** A stamp ready to copy, with its foot three quarters of the way down. */
export function bitmapOf(id: StampId, variant: number, scale: number): OffscreenCanvas {
  const key = `${id} ${variant} ${scale}`;
  if (!bitmaps.has(key)) {
    if (bitmaps.size >= MOST_BITMAPS) bitmaps.clear();
    const size = STAMPS[id].size * (0.84 + (0.34 * variant) / (VARIANTS - 1));
    const side = Math.ceil((size * 1.35 + 4) * scale);
    const bitmap = new OffscreenCanvas(side, side);
    const pen = bitmap.getContext('2d', { willReadFrequently: true })!;
    pen.setTransform(scale, 0, 0, scale, side / 2, side * 0.75);
    pen.lineCap = pen.lineJoin = 'round';
    STAMPS[id].draw(pen, size, seededRandom(variant * 131 + id.length));
    bitmaps.set(key, bitmap);
  }
  return bitmaps.get(key)!;
}
