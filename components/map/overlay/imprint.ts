import { read } from '@/lib/atlas/chunks';
import type { Hex } from '@/lib/hex/hex';
import { inFrame } from '@/lib/hex/layout';
import { numberOf, type FirstNumber } from '@/lib/hex/numbers';
import { PALETTE } from '@/lib/terms/palette';
import { project, type Lens } from '../camera';
import { clamp, fillWith, hexesIn, middleOf, RADIUS, strokeWith, type Pen } from '../geometry';
import type { Scene } from '../scene';
import { askForFont } from './fonts';

/** Further out than this, numbers would be too small to read. */
const LEAST_NUMBER_ZOOM = 0.7;
const LEAST_DOT_ZOOM = 0.3;

/** What is printed in every hex, over the fog and under all else: its number, and its dot if it has one. */
export interface Imprint extends Pick<Scene, 'frame' | 'chunks' | 'fog'> {
  zoom: number;
  numbers: FirstNumber | null;
  dots: ReadonlySet<Hex> | null;
}

/** Null if there is nothing to print at this zoom. */
export function imprintOf(scene: Scene, zoom: number): Imprint | null {
  const { frame, chunks, fog } = scene;
  const numbers = zoom >= LEAST_NUMBER_ZOOM ? (scene.numbers ?? null) : null;
  const dots = zoom >= LEAST_DOT_ZOOM && scene.dots?.size ? scene.dots : null;
  return numbers === null && dots === null ? null : { frame, chunks, fog, zoom, numbers, dots };
}

export function drawImprint(pen: Pen, imprint: Imprint, lens: Lens): void {
  const hexes = hexesIn(imprint.frame, lens.box);
  drawNumbers(pen, imprint, lens, hexes);
  drawDots(pen, imprint, lens, hexes);
}

function drawNumbers(pen: Pen, { frame, chunks, fog, zoom, numbers }: Imprint, lens: Lens, hexes: Hex[]): void {
  if (numbers === null) return;
  // Numbers are in the tags' face, and are printed again when it arrives.
  askForFont('tag', '0');
  pen.save();
  pen.font = `600 ${Math.round((clamp(11 * zoom, 10, 16) * lens.scale) / zoom)}px 'Source Sans 3 Variable', sans-serif`;
  pen.textAlign = 'center';
  pen.globalAlpha = 0.75;
  for (const hex of hexes) {
    if (!inFrame(frame, hex)) continue;
    const middle = middleOf(frame, hex);
    const { x, y } = project(lens, { x: middle.x, y: middle.y - RADIUS * 0.55 });
    pen.fillStyle = fog === 'none' || read(chunks, 'known', hex) ? PALETTE.ink : PALETTE.text;
    pen.fillText(numberOf(frame, numbers, hex), x, y);
  }
  pen.restore();
}

function drawDots(pen: Pen, { frame, zoom, dots }: Imprint, lens: Lens, hexes: Hex[]): void {
  if (dots === null) return;
  pen.save();
  pen.setTransform(lens.scale, 0, 0, lens.scale, -lens.origin.x, -lens.origin.y);
  pen.beginPath();
  const radius = Math.min(7, 4 / zoom);
  for (const hex of hexes) {
    if (!dots.has(hex)) continue;
    const { x, y } = middleOf(frame, hex);
    pen.moveTo(x + radius, y + RADIUS * 0.55);
    pen.arc(x, y + RADIUS * 0.55, radius, 0, 2 * Math.PI);
  }
  fillWith(pen, PALETTE.ink);
  strokeWith(pen, PALETTE.paper, radius / 3);
  pen.restore();
}
