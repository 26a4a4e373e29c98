import type { Lens } from '../camera';
import { boxOfHexes, overlap, type Box, type Pen } from '../geometry';
import { changedHexes } from '../tiles/changes';
import { boxOfTile, TILE, tilesOver } from '../tiles/tile-job';
import { drawImprint, type Imprint } from './imprint';

const styleOf = ({ frame, fog, zoom, numbers }: Imprint, scale: number) =>
  JSON.stringify([frame, fog, zoom, numbers, scale]);

/** Keeps the numbers and dots in view on clear tiles, since hundreds of each are slow to draw on every frame. */
export class ImprintCache {
  private readonly tiles = new Map<string, { box: Box; bitmap: ImageBitmap }>();
  private readonly canvas = new OffscreenCanvas(TILE, TILE);
  private last: { imprint: Imprint; style: string } | null = null;

  draw(pen: Pen, imprint: Imprint | null, lens: Lens): void {
    if (!imprint) return this.clear();
    const { scale, origin } = lens;
    const before = this.last;
    this.last = { imprint, style: styleOf(imprint, scale) };
    if (before?.style !== this.last.style || before.imprint.dots !== imprint.dots) {
      this.drop(() => true);
      // A zoom changes the scale on every frame, and tiles that were made for one frame would be wasted.
      return drawImprint(pen, imprint, lens);
    }

    // A number is pale under the fog and dark outside it.
    const fogMoved = changedHexes(before.imprint.chunks, imprint.chunks)
      .filter(({ layer }) => layer === 'known')
      .map(({ hexes }) => boxOfHexes(imprint.frame, hexes));
    this.drop((box) => !overlap(box, lens.box) || fogMoved.some((changed) => overlap(changed, box)));
    for (const { column, row } of tilesOver(lens.box, scale))
      pen.drawImage(this.tileAt(column, row, imprint, scale), column * TILE - origin.x, row * TILE - origin.y);
  }

  clear(): void {
    this.last = null;
    this.drop(() => true);
  }

  private tileAt(column: number, row: number, imprint: Imprint, scale: number): ImageBitmap {
    const key = `${column} ${row}`;
    if (!this.tiles.has(key)) {
      const box = boxOfTile(column, row, scale);
      drawImprint(this.canvas.getContext('2d')!, imprint, { scale, box, origin: { x: column * TILE, y: row * TILE } });
      this.tiles.set(key, { box, bitmap: this.canvas.transferToImageBitmap() });
    }
    return this.tiles.get(key)!.bitmap;
  }

  private drop(isSpent: (box: Box) => boolean): void {
    for (const [key, { box, bitmap }] of this.tiles) {
      if (!isSpent(box)) continue;
      bitmap.close();
      this.tiles.delete(key);
    }
  }
}
