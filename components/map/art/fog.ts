import { read } from '@/lib/atlas/chunks';
import { inFrame } from '@/lib/hex/layout';
import { PALETTE } from '@/lib/terms/palette';
import { channelsOf } from '../geometry';
import { HexField } from './hex-field';
import { noise, smoothstep } from './noise';
import { paintSoftly, type Sheet } from './sheet';

const [RED, GREEN, BLUE] = channelsOf(PALETTE.table);
const VEIL = 0.5;

/** 1 where the party knows the hex and 0 where it does not. */
export const knownField = ({ frame, chunks, fog, surroundings }: Sheet): HexField =>
  new HexField(frame, surroundings, (hex) => Number(fog === 'none' || read(chunks, 'known', hex) > 0));

/** Opaque beyond what is known, and feathered across a hex. */
export function paintCloud(sheet: Sheet, known: HexField): void {
  if (known.least === 1) return;
  // A picture is cut off at the known hexes' edges, so over one the cloud has to close by then.
  const [shut, open, drift] = sheet.backdrop ? [0.5, 0.78, 3] : [0.02, 0.97, 15];
  paintSoftly(sheet, known.most === 0 ? 10 : 3.5, (x, y, pixels, at) => {
    let clear = known.most === 0 ? 0 : known.blend(x, y);
    if (clear > 0 && clear < 1) {
      const shifted = known.blend(x + drift * noise(x, y, 110, 6), y + drift * noise(x, y, 110, 7));
      clear = smoothstep(shut, open, shifted + clear * (1 - clear) * (drift / 34) * noise(x * 0.7, y, 44, 8, 3));
    }
    const billow = clear === 1 ? 0 : 13 * smoothstep(-0.15, 0.9, noise(x * 0.55, y, 130, 9, 3));
    pixels[at] = RED + billow;
    pixels[at + 1] = GREEN + billow * 0.95;
    pixels[at + 2] = BLUE + billow * 0.85;
    pixels[at + 3] = 255 * (1 - clear);
  });
}

/** Half dark where the party has not seen, and wholly dark past the edge of the map. */
export function paintVeil(sheet: Sheet, known: HexField): void {
  const { frame, surroundings } = sheet;
  const onMap = new HexField(frame, surroundings, (hex) => Number(inFrame(frame, hex)));
  if (known.least === 1 && onMap.least === 1) return;
  const even = known.most === known.least && onMap.most === onMap.least;
  paintSoftly(sheet, even ? 60 : 4, (x, y, pixels, at) => {
    let seen = even ? known.most : known.blend(x, y);
    if (seen > 0 && seen < 1) {
      seen = smoothstep(0.26, 0.7, known.blend(x + 12 * noise(x, y, 76, 6, 3), y + 12 * noise(x, y, 76, 7, 3)));
    }
    let inside = even ? onMap.most : onMap.blend(x, y);
    if (inside > 0 && inside < 1)
      inside = smoothstep(0.05, 0.8, inside + inside * (1 - inside) * noise(x, y, 90, 8, 3));
    pixels[at] = RED;
    pixels[at + 1] = GREEN;
    pixels[at + 2] = BLUE + 3 * inside;
    pixels[at + 3] = 255 * (1 - inside * (1 - VEIL * (1 - seen)));
  });
}
