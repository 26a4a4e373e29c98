import { lookOf } from '../terrain-look';
import { KNOWLEDGE, read, terrainAt } from '@/lib/atlas/chunks';
import { neighbour, SIDES, type Hex } from '@/lib/hex/hex';
import { inFrame } from '@/lib/hex/layout';
import { PALETTE } from '@/lib/terms/palette';
import { TERRAINS } from '@/lib/terms/terrain';
import { cornerOf, fillWith, middleOf, strokeWith, traceHex, traceLine } from '../geometry';
import { regionColour } from '../region-colour';
import type { Sheet } from './sheet';
import { inkGlyph } from './stamp-art';
import { plant } from './stamps';

/** Three sides of each hex, so that no line is drawn twice. */
export function paintGrid({ pen, frame, hexes, zoom }: Sheet, colour: string): void {
  if (zoom < 0.3) return;
  pen.beginPath();
  for (const hex of hexes)
    traceLine(
      pen,
      [0, 1, 2, 3].map((n) => cornerOf(frame, middleOf(frame, hex), n)),
    );
  strokeWith(pen, colour, 0.8);
}

/** A diamond at the foot of an explored hex, and a quill at the foot of a mapped one. */
export function paintSurveyMarks(sheet: Sheet): void {
  const { pen, frame, chunks } = sheet;
  for (const hex of sheet.hexes) {
    const [explored, mapped] = [read(chunks, 'known', hex) === KNOWLEDGE.explored, read(chunks, 'mapped', hex) > 0];
    const centre = middleOf(frame, hex);
    const [x, y] = [centre.x - (mapped ? 6 : 0), centre.y + 27];
    if (mapped) plant(sheet, { x: centre.x + (explored ? 6 : 0), y, id: 'quill', variant: 4, growth: 1 });
    if (!explored) continue;
    pen.beginPath();
    traceLine(pen, [
      { x, y: y - 4 },
      { x: x + 3, y },
      { x, y: y + 4 },
      { x: x - 3, y },
    ]);
    pen.closePath();
    strokeWith(pen, '#f8eed2', 2);
    fillWith(pen, PALETTE['ink-muted']);
  }
}

/** The layer being edited, in see-through colour with a line round each patch. Terrain also gets a badge. */
export function paintTint({ pen, frame, chunks, palette, hexes, tint, zoom }: Sheet): void {
  if (!tint) return;
  const colourOf = (hex: Hex) => {
    const value = read(chunks, tint, hex);
    if (!value || !inFrame(frame, hex)) return null;
    if (tint === 'terrain') return lookOf({ chunks, palette }, hex)!.fill;
    return tint === 'region' ? regionColour(value) : PALETTE['ember-ink'];
  };
  for (const hex of hexes) {
    const colour = colourOf(hex);
    if (!colour) continue;
    const centre = middleOf(frame, hex);
    pen.beginPath();
    traceHex(pen, frame, centre);
    pen.globalAlpha = 0.25;
    fillWith(pen, colour);
    pen.globalAlpha = 1;
    pen.beginPath();
    for (const side of SIDES.filter((each) => colourOf(neighbour(hex, each)) !== colour)) {
      traceLine(
        pen,
        [side, side + 1].map((n) => cornerOf(frame, centre, n, 38.5)),
      );
    }
    strokeWith(pen, colour, Math.max(2.5, 1 / zoom));
    if (tint !== 'terrain') continue;
    pen.beginPath();
    traceHex(pen, frame, centre, 15);
    fillWith(pen, colour);
    if (zoom >= 0.4) inkGlyph(pen, TERRAINS[terrainAt(chunks, hex)!].glyph, centre, 18);
  }
}
