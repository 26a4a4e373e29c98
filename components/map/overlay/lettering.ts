import type { Hex } from '@/lib/hex/hex';
import type { Point } from '@/lib/hex/layout';
import { around, boxOfFrame, clamp, middleOf, overlap, type Box } from '../geometry';
import type { Marker, Scene } from '../scene';
import type { Clearing } from '../tiles/tile-job';
import { discSprite, nameSprite, tagSprite } from './badges';
import type { Sprite } from './sprites';

/** How large things are drawn: CSS pixels to a map unit, and the size of words and of discs against their usual. */
export interface Sizes {
  zoom: number;
  words: number;
  discs: number;
}

/** A sprite, and how it looks while its hex is under fog. Both take the same room, so fog never moves anything. */
interface Looks {
  hex: Hex;
  sprite: Sprite;
  fogged: Sprite;
}

export interface Placed extends Looks {
  /** In map units. */
  at: Point;
  size: number;
}

const CELL = 120;
/** Where markers go that share a hex with a place, the party or each other, in disc-sized pixels from its centre. */
const ASIDE = [
  [-30, -36],
  [30, -36],
  [-46, 2],
  [46, 2],
  [0, -44],
] as const;
const REGION_SHIFTS = [
  [0, 0],
  [0, 22],
  [0, -22],
  [0, 44],
  [0, -44],
  [60, 0],
  [-60, 0],
  [0, 66],
  [0, -66],
] as const;

/** Boxes that are spoken for, filed by cell so that a map of thousands of places is laid out in one pass. */
class Ground {
  private readonly cells = new Map<number, Box[]>();

  constructor(private readonly cell: number) {}

  isFree(box: Box): boolean {
    return this.keysOf(box).every((key) => !this.cells.get(key)?.some((taken) => overlap(taken, box)));
  }

  take(box: Box): void {
    for (const key of this.keysOf(box)) this.cells.set(key, [...(this.cells.get(key) ?? []), box]);
  }

  private keysOf(box: Box): number[] {
    const keys = [];
    for (let x = Math.floor(box.left / this.cell); x * this.cell <= box.right; x++) {
      for (let y = Math.floor(box.top / this.cell); y * this.cell <= box.bottom; y++) keys.push(x * 4096 + y);
    }
    return keys;
  }
}

/** Puts down every marker, then each name where it covers no marker and no other name. A name with no room is left out. */
export function layOut(scene: Scene, { zoom, words, discs }: Sizes): { placed: Placed[]; clearings: Clearing[] } {
  const { frame, party } = scene;
  const ground = new Ground(CELL / zoom);
  const placed: Placed[] = [];
  const clearings: Clearing[] = [];
  const [word, disc] = [words / zoom, discs / zoom];
  const looksOf = <Kind extends Sprite>(hex: Hex, make: (overFog: boolean) => Kind) => ({
    hex,
    sprite: make(false),
    fogged: make(true),
  });
  const moved = (from: Point, x: number, y: number) => ({ x: from.x + x, y: from.y + y });

  /** A slanted name is a row of small boxes, since its bounding box would claim far too much. */
  function letter(looks: Looks, length: number, degrees: number, spots: Point[], clears: boolean): void {
    const reach = (length / 2 - 9) * word;
    const half = { x: Math.cos((degrees * Math.PI) / 180) * reach, y: Math.sin((degrees * Math.PI) / 180) * reach };
    const steps = Math.ceil(length / 32);
    const boxesAt = (at: Point) =>
      degrees === 0
        ? [around(at, (length / 2) * word, 9 * word)]
        : Array.from({ length: steps * 2 + 1 }, (_, n) =>
            around(moved(at, half.x * (n / steps - 1), half.y * (n / steps - 1)), 10 * word),
          );
    const at = spots.find((spot) => boxesAt(spot).every((box) => ground.isFree(box)));
    if (!at) return;
    boxesAt(at).forEach((box) => ground.take(box));
    placed.push({ ...looks, at, size: words });
    if (clears) clearings.push({ from: moved(at, -half.x, -half.y), to: moved(at, half.x, half.y), radius: 9 });
  }

  const crowds = new Map<Hex, number>();
  const named: { marker: Marker; at: Point; radius: number }[] = [];
  const places = scene.markers.filter((marker) => marker.look === 'place');
  for (const marker of [...places, ...scene.markers.filter((other) => other.look !== 'place')]) {
    const { hex, look } = marker;
    const crowd = crowds.get(hex) ?? (look === 'pin' || (look === 'secret' && hex === party?.hex) ? 1 : 0);
    crowds.set(hex, crowd + 1);
    const [x, y] = crowd === 0 ? [0, 0] : ASIDE[(crowd - 1) % ASIDE.length]!;
    const near = look === 'pin' ? 0.62 : 1;
    const at = moved(middleOf(frame, hex), x * disc * near, y * disc * near);
    const looks = looksOf(hex, (overFog) => discSprite(look === 'place' && overFog ? 'veiled' : look, marker.glyph));
    const radius = (hex === party?.hex && crowd === 0 ? 22 : looks.sprite.width / 2) * disc;
    if (zoom < 0.3 && !ground.isFree(around(at, radius))) continue;
    ground.take(around(at, radius));
    placed.push({ ...looks, at, size: discs });
    if (look === 'place') clearings.push({ from: at, to: at, radius: 17 });
    if (marker.name && zoom >= (look === 'place' ? 0.25 : 0.6)) named.push({ marker, at, radius });
  }
  if (party) ground.take(around(middleOf(frame, party.hex), 21 * disc));

  for (const { marker, at, radius } of named) {
    const isPlace = marker.look === 'place';
    const looks = looksOf(marker.hex, (overFog) =>
      isPlace ? nameSprite(marker.name, 'place', 0, overFog) : tagSprite(marker.name),
    );
    const { sprite } = looks;
    const [down, across] = [radius + (isPlace ? 10 : 13) * word, radius + (sprite.width / 2 + 1) * word];
    const [below, above] = [moved(at, 0, down), moved(at, 0, -down)];
    const [left, right] = [moved(at, -across, 0), moved(at, across, 0)];
    letter(looks, sprite.width, 0, isPlace ? [below, above, right, left] : [left, right, above, below], isPlace);
  }

  const room = boxOfFrame(frame);
  for (const { name, hex, angle } of scene.labels) {
    const looks = looksOf(hex, (overFog) => nameSprite(name, 'region', angle, overFog));
    const { sprite } = looks;
    const shifts = REGION_SHIFTS.slice(0, zoom < 0.4 ? 1 : undefined);
    const spots = shifts.map(([x, y]) => moved(middleOf(frame, hex), x * word, y * word));
    const onMap = spots.map(({ x, y }) => ({
      x: clamp(x, room.left + (sprite.width / 2) * word, room.right - (sprite.width / 2) * word),
      y,
    }));
    letter(looks, sprite.length + (zoom < 0.4 ? 40 : 0), angle, onMap, true);
  }
  return { placed, clearings };
}
