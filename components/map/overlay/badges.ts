import { PALETTE } from '@/lib/terms/palette';
import { fillWith, strokeWith, traceHex, type Pen } from '../geometry';
import type { Marker } from '../scene';
import { askForFont, FONTS, onFont, type Font } from './fonts';
import type { Sprite } from './sprites';

const CREAM = '#f8eed2';
const LONGEST_NAME = 32;

const widths = new Map<string, number>();
let ruler: Pen | undefined;

onFont(() => widths.clear());

function setFont(pen: Pen, font: Font): void {
  pen.font = FONTS[font];
  pen.letterSpacing = font === 'region' ? '1.2px' : '0px';
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
}

function shortened(text: string): string {
  const letters = [...text];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : text;
}

function widthOf(text: string, font: Font): number {
  const key = font + text;
  if (!widths.has(key)) {
    ruler ??= new OffscreenCanvas(1, 1).getContext('2d')!;
    askForFont(font, shortened(text));
    setFont(ruler, font);
    widths.set(key, ruler.measureText(shortened(text)).width);
  }
  return widths.get(key)!;
}

function write(pen: Pen, text: string, font: Font, colour: string, y: number, halo?: string): void {
  setFont(pen, font);
  if (halo) {
    pen.strokeStyle = halo;
    pen.lineWidth = 4;
    pen.strokeText(shortened(text), 0, y);
  }
  pen.fillStyle = colour;
  pen.fillText(shortened(text), 0, y);
}

function drawGlyph(pen: Pen, glyph: Path2D, size: number, colour: string): void {
  pen.translate(-size / 2, -size / 2);
  pen.scale(size / 512, size / 512);
  fillWith(pen, colour, glyph);
}

/** A name in ink with a pale halo or, over fog, the other way round. `length` is measured along its slant. */
export function nameSprite(text: string, font: 'place' | 'region', degrees: number, overFog: boolean) {
  const angle = (degrees * Math.PI) / 180;
  const [length, depth] = [widthOf(text, font) + 8, font === 'region' ? 26 : 22];
  const [cos, sin] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
  return {
    key: `${font} ${degrees} ${overFog} ${text}`,
    width: length * cos + depth * sin,
    height: length * sin + depth * cos,
    length,
    draw(pen: Pen) {
      pen.rotate(angle);
      write(pen, text, font, overFog ? '#e6d9b8' : PALETTE.ink, 0, overFog ? '#2a241cd9' : '#f5e9c6e6');
    },
  };
}

/** Words on a dark pill. */
export function tagSprite(text: string): Sprite {
  const [width, height] = [widthOf(text, 'tag') + 20, 24];
  return {
    key: `tag ${text}`,
    width,
    height,
    draw(pen) {
      pen.roundRect(-width / 2, -height / 2, width, height, height / 2);
      fillWith(pen, PALETTE.panel);
      write(pen, text, 'tag', PALETTE.text, 0.5);
    },
  };
}

export function signSprite(title: string, detail: string): Sprite {
  const width = Math.max(widthOf(title, 'title'), widthOf(detail, 'detail')) + 24;
  const height = detail ? 48 : 32;
  return {
    key: `sign ${title} ${detail}`,
    width,
    height,
    draw(pen) {
      pen.roundRect(-width / 2, -height / 2, width, height, 8);
      fillWith(pen, PALETTE.panel);
      write(pen, title, 'title', PALETTE.text, detail ? -8 : 0);
      write(pen, detail, 'detail', PALETTE.muted, 11);
    },
  };
}

interface Disc {
  radius: number;
  fill: string;
  rim: string;
  rimWidth: number;
  ink: string;
  dashed?: true;
  hexagon?: true;
  shadow?: true;
}

const DISCS = {
  place: { radius: 17, fill: CREAM, rim: PALETTE.ink, rimWidth: 1.3, ink: PALETTE.ink },
  veiled: { radius: 17, fill: '#a99d84', rim: PALETTE.ink, rimWidth: 1.3, ink: PALETTE.ink },
  secret: { radius: 18, fill: PALETTE.panel, rim: CREAM, rimWidth: 1.4, ink: CREAM, dashed: true, hexagon: true },
  pin: { radius: 11, fill: PALETTE['ember-ink'], rim: CREAM, rimWidth: 1.5, ink: CREAM },
  vessel: { radius: 16, fill: '#27474f', rim: CREAM, rimWidth: 1.5, ink: CREAM },
  camp: { radius: 15, fill: PALETTE.panel, rim: PALETTE.ember, rimWidth: 2, ink: PALETTE.text },
  goal: { radius: 19, fill: CREAM, rim: PALETTE.ember, rimWidth: 3, ink: PALETTE.ink },
  party: { radius: 21, fill: PALETTE.ember, rim: PALETTE.panel, rimWidth: 3.5, ink: PALETTE['on-ember'], shadow: true },
  ghost: { radius: 19, fill: PALETTE.panel, rim: PALETTE.ember, rimWidth: 2, ink: PALETTE.ember, dashed: true },
} satisfies Record<Marker['look'], Disc> & Record<string, Disc>;

export function discSprite(look: keyof typeof DISCS, glyph: string): Sprite {
  const disc: Disc = DISCS[look];
  const side = disc.radius * 2 + disc.rimWidth + (disc.shadow ? 16 : 0);
  return {
    key: `${look} ${glyph}`,
    width: side,
    height: side,
    glyph,
    draw(pen, outline) {
      if (disc.hexagon) traceHex(pen, { orientation: 'pointy', offset: 'odd' }, { x: 0, y: 0 }, disc.radius);
      else pen.arc(0, 0, disc.radius, 0, Math.PI * 2);
      pen.save();
      if (disc.shadow) {
        const scale = pen.getTransform().a;
        Object.assign(pen, { shadowColor: '#000000b3', shadowBlur: 7 * scale, shadowOffsetY: 3 * scale });
      }
      fillWith(pen, disc.fill);
      pen.restore();
      if (disc.dashed) pen.setLineDash([4, 3]);
      strokeWith(pen, disc.rim, disc.rimWidth);
      drawGlyph(pen, outline, disc.radius * (disc.hexagon || disc.shadow ? 1.15 : 1.35), disc.ink);
    },
  };
}
