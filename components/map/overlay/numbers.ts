import { inFrame } from '@/lib/hex/layout';
import { numberOf } from '@/lib/hex/numbers';
import { PALETTE } from '@/lib/terms/palette';
import { project, type Lens } from '../camera';
import { fillWith, hexesIn, strokeWith, middleOf, RADIUS, type Pen } from '../geometry';
import type { Scene } from '../scene';
import { read } from '@/lib/atlas/chunks';

/** Further out than this, numbers would be too small to read. */
const LEAST_ZOOM = 0.7;

/** Prints each hex's number near its top. */
export function drawNumbers(pen: Pen, { frame, chunks, fog, numbers }: Scene, lens: Lens, zoom: number): void {
  if (typeof numbers !== 'number' || zoom < LEAST_ZOOM) return;
  pen.save();
  pen.setTransform(1, 0, 0, 1, 0, 0);
  pen.font = `600 ${Math.round((Math.min(16, Math.max(10, 11 * zoom)) * lens.scale) / zoom)}px 'Source Sans 3 Variable', sans-serif`;
  pen.textAlign = 'center';
  pen.globalAlpha = 0.75;
  for (const hex of hexesIn(frame, lens.box)) {
    if (!inFrame(frame, hex)) continue;
    const middle = middleOf(frame, hex);
    const { x, y } = project(lens, { x: middle.x, y: middle.y - RADIUS * 0.55 });
    pen.fillStyle = fog === 'none' || read(chunks, 'known', hex) ? PALETTE.ink : PALETTE.text;
    pen.fillText(numberOf(frame, numbers, hex), x, y);
  }
  pen.restore();
}

const LEAST_DOT_ZOOM = 0.3;

export function drawDots(pen: Pen, { frame, dots }: Scene, lens: Lens, zoom: number): void {
  if (!dots?.size || zoom < LEAST_DOT_ZOOM) return;
  pen.save();
  pen.setTransform(lens.scale, 0, 0, lens.scale, -lens.origin.x, -lens.origin.y);
  pen.beginPath();
  const radius = Math.min(7, 4 / zoom);
  for (const hex of hexesIn(frame, lens.box)) {
    if (!dots.has(hex)) continue;
    const { x, y } = middleOf(frame, hex);
    pen.moveTo(x + radius, y + RADIUS * 0.55);
    pen.arc(x, y + RADIUS * 0.55, radius, 0, 2 * Math.PI);
  }
  fillWith(pen, PALETTE.ink);
  strokeWith(pen, PALETTE.paper, radius / 3);
  pen.restore();
}
