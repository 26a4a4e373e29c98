import type { Hex } from '@/lib/hex/hex';
import { PALETTE } from '@/lib/terms/palette';
import { project, type Lens } from '../camera';
import {
  boxOfHexes,
  fillWith,
  holds,
  middleOf,
  overlap,
  RADIUS,
  traceHex,
  widened,
  type Box,
  type Pen,
} from '../geometry';
import { lookOf } from '../terrain-look';
import { damageBetween } from './changes';
import { paintInWorker } from './painter';
import { PlainFills } from './plain-fills';
import { boxOfTile, tilesOver, type Country } from './tile-job';

/** Tiles kept beyond those in view: about 28 MB. */
const SPARE_TILES = 48;
const JOBS_AT_ONCE = 2;
/** Past this many hexes changed at once it is another country, and plain fills stand in better than the old paint. */
const MOST_PATCHES = 300;

interface Tile {
  column: number;
  row: number;
  scale: number;
  box: Box;
  bitmap?: ImageBitmap;
  stale: boolean;
  painting: boolean;
  /** Hexes whose new terrain is shown flat until the next paint. */
  patches: Hex[];
  /** How long the next paint takes to fade in, in ms. */
  nextFade: number;
  /** A fade has no start until every tile in view is ready, so that no seam shows. */
  fade?: { from?: ImageBitmap; ms: number; start?: number };
}

/** The painted country at one scale, in tiles that are repainted only when what they show has changed. */
export class TileCache {
  private tiles = new Map<string, Tile>();
  /** Tiles of earlier scales, stretched to stand in until the view is painted again. */
  private earlier: Tile[] = [];
  private readonly plain = new PlainFills();
  private scale = 0;
  private jobs = 0;

  constructor(
    private country: Country,
    /** Told where the tiles will now draw differently, in map units. With no box, that may be anywhere. */
    private readonly onChange: (box?: Box) => void,
  ) {}

  show(country: Country, fogFadeMs: number): void {
    const { boxes, repainted, fogMoved } = damageBetween(this.country, country);
    const patches = country.fog === 'cloud' || country.backdrop ? [] : repainted;
    const isAnother = patches.length > MOST_PATCHES || country.frame.orientation !== this.country.frame.orientation;
    if (isAnother) this.clear();
    // A plain fill blurs into its neighbours, and the overlay too looks different under fog.
    if (isAnother || fogMoved) this.onChange();
    else if (repainted.length > 0) this.onChange(widened(boxOfHexes(country.frame, repainted), RADIUS));
    this.country = country;
    for (const tile of this.tiles.values()) {
      if (!boxes.some((box) => overlap(box, tile.box))) continue;
      tile.stale = true;
      if (fogMoved) tile.nextFade = fogFadeMs;
      tile.patches = [...tile.patches, ...patches.filter((hex) => holds(tile.box, middleOf(country.frame, hex)))];
    }
  }

  /** Asks for the paint that a view lacks, from the middle outwards, and says whether it lacks any. */
  prepare(lens: Lens, zoom: number, options: { margin: number; rescaleFadeMs: number }): boolean {
    const rescaled = lens.scale !== this.scale;
    if (rescaled) this.rescale(lens.scale);
    const wanted = tilesOver(widened(lens.box, options.margin / lens.scale), lens.scale).map(({ column, row }) =>
      this.touch(column, row, rescaled && this.earlier.length > 0 ? options.rescaleFadeMs : 0),
    );
    for (const [key, tile] of this.tiles) {
      if (this.tiles.size <= wanted.length + SPARE_TILES) break;
      this.tiles.delete(key);
      release(tile);
    }
    const { left, top, right, bottom } = lens.box;
    const remoteness = ({ box }: Tile) =>
      Math.hypot(box.left + box.right - left - right, box.top + box.bottom - top - bottom) +
      (overlap(box, lens.box) ? 0 : 1e6);
    const due = wanted.filter((tile) => tile.stale && !tile.painting).sort((a, b) => remoteness(a) - remoteness(b));
    for (const tile of due.slice(0, JOBS_AT_ONCE - this.jobs)) void this.paint(tile, zoom);
    return wanted.some((tile) => (tile.stale || tile.painting) && overlap(tile.box, lens.box));
  }

  /** Draws what there is, and says whether a fade needs another frame. Only `wanted` has to be drawn. */
  draw(pen: Pen, lens: Lens, wanted: Box, now: number, waiting: boolean): boolean {
    const places = tilesOver(lens.box, this.scale);
    const inView = places.flatMap(({ column, row }) => this.tiles.get(`${column} ${row}`) ?? []);
    const gaps = places.filter(({ column, row }) => {
      const tile = this.tiles.get(`${column} ${row}`);
      return !tile?.bitmap || (tile.fade && !tile.fade.from);
    });
    if (gaps.length > 0)
      this.standIn(
        pen,
        lens,
        gaps.map(({ column, row }) => boxOfTile(column, row, this.scale)),
      );
    else this.earlier.splice(0).forEach(release);

    let fading = false;
    // Unstretched tiles are then plain copies.
    pen.imageSmoothingEnabled = lens.scale !== this.scale;
    for (const tile of inView) {
      const { bitmap, fade } = tile;
      if (!bitmap) continue;
      if (fade && !waiting) fade.start ??= now;
      const share = !fade ? 1 : fade.start === undefined ? 0 : Math.min(1, (now - fade.start) / fade.ms);
      if (fade?.from && share < 1) pen.drawImage(fade.from, ...rectOf(lens, tile.box));
      pen.globalAlpha = share;
      if (share > 0) pen.drawImage(bitmap, ...rectOf(lens, tile.box));
      pen.globalAlpha = 1;
      if (share === 1) endFade(tile);
      fading ||= fade?.start !== undefined;
    }
    pen.imageSmoothingEnabled = true;
    const { frame } = this.country;
    const near = widened(wanted, RADIUS);
    const patches = inView.flatMap((tile) => (overlap(tile.box, near) ? tile.patches : []));
    for (const hex of new Set(patches.filter((hex) => holds(near, middleOf(frame, hex))))) {
      pen.beginPath();
      traceHex(pen, frame, project(lens, middleOf(frame, hex)), RADIUS * lens.scale);
      fillWith(pen, lookOf(this.country, hex)?.fill ?? PALETTE.paper);
    }
    return fading;
  }

  clear(): void {
    [...this.earlier.splice(0), ...this.tiles.values()].forEach(release);
    this.tiles = new Map();
  }

  private standIn(pen: Pen, lens: Lens, gaps: Box[]): void {
    pen.save();
    pen.beginPath();
    for (const gap of gaps) pen.rect(...rectOf(lens, gap));
    pen.clip();
    fillWith(pen, PALETTE.table);
    if (!this.country.backdrop) this.plain.draw(pen, lens, this.country);
    for (const { bitmap, box } of this.earlier) {
      if (overlap(box, lens.box)) pen.drawImage(bitmap!, ...rectOf(lens, box));
    }
    pen.restore();
  }

  private rescale(scale: number): void {
    this.earlier.push(...[...this.tiles.values()].filter((tile) => tile.bitmap));
    this.earlier.splice(0, this.earlier.length - Math.max(SPARE_TILES, this.tiles.size)).forEach(release);
    this.tiles = new Map();
    this.scale = scale;
  }

  /** Finds or makes a tile, and moves it to the end of the map's order, which is the order of eviction. */
  private touch(column: number, row: number, nextFade: number): Tile {
    const key = `${column} ${row}`;
    const { scale } = this;
    const box = boxOfTile(column, row, scale);
    const tile = this.tiles.get(key) ?? {
      column,
      row,
      scale,
      box,
      stale: true,
      painting: false,
      patches: [],
      nextFade,
    };
    this.tiles.delete(key);
    this.tiles.set(key, tile);
    return tile;
  }

  private async paint(tile: Tile, zoom: number): Promise<void> {
    const { column, row, scale, patches, nextFade } = tile;
    Object.assign(tile, { stale: false, painting: true, nextFade: 0 });
    this.jobs++;
    // A tile that fails keeps its stand-in until it next changes.
    const bitmap = await paintInWorker({ ...this.country, column, row, scale, zoom }).catch(reportError);
    this.jobs--;
    tile.painting = false;
    if (bitmap && this.tiles.get(`${column} ${row}`) === tile) {
      if (nextFade > 0 && !tile.fade) tile.fade = { from: tile.bitmap, ms: nextFade };
      else tile.bitmap?.close();
      tile.bitmap = bitmap;
      tile.patches = tile.patches.slice(patches.length);
    } else if (bitmap) bitmap.close();
    // The patches that it replaces reach past its edge.
    this.onChange(widened(tile.box, RADIUS));
  }
}

function endFade(tile: Tile): void {
  tile.fade?.from?.close();
  tile.fade = undefined;
}

function release(tile: Tile): void {
  endFade(tile);
  tile.bitmap?.close();
}

/** Edges are rounded alike for neighbours, so no gap opens between stretched tiles. */
function rectOf({ scale, origin }: Lens, box: Box): [number, number, number, number] {
  const [x, y] = [Math.round(box.left * scale), Math.round(box.top * scale)];
  return [x - origin.x, y - origin.y, Math.round(box.right * scale) - x, Math.round(box.bottom * scale) - y];
}
