import { read } from '@/lib/atlas/chunks';
import type { Hex } from '@/lib/hex/hex';
import type { Point } from '@/lib/hex/layout';
import { PALETTE } from '@/lib/terms/palette';
import { project, type Lens } from '../camera';
import {
  around,
  clamp,
  fillWith,
  middleOf,
  overlap,
  RADIUS,
  strokeWith,
  traceHex,
  type Box,
  type Pen,
} from '../geometry';
import type { Scene } from '../scene';
import type { Country } from '../tiles/tile-job';
import { discSprite } from './badges';
import { imprintOf } from './imprint';
import { ImprintCache } from './imprint-cache';
import { layOut, type Placed, type Sizes } from './lettering';
import { drawFootsteps, drawProposal, drawRoute } from './paths';
import { SpriteSheet, type Sprite } from './sprites';
import { hexesBehind, standingPoint } from './token';

/** Words grow with the map only within a readable range, and in steps, so that their bitmaps last through a zoom. */
export function sizesAt(zoom: number, textScale: number): Sizes {
  const stepped = (size: number) => 2 ** (Math.round(Math.log2(size) * 6) / 6);
  const words = stepped(clamp(zoom, 0.8 * textScale, 1.45 * textScale));
  return { zoom, words, discs: stepped(clamp(zoom * 1.3, words / 2, words)) };
}

/** What changes from frame to frame. */
export interface Moment {
  token?: { at: Point; ahead: number };
  /** The hexes under the pointer or the keyboard's cursor. */
  cursor?: readonly Hex[];
  stroke?: readonly Hex[];
}

/** Everything above the fog: places, names, the party's trail, its route and its token. */
export class Overlay {
  readonly sprites: SpriteSheet;
  private readonly imprint = new ImprintCache();
  private inputs: unknown[] = [];
  private clearings: Country['clearings'] = [];
  private lettering: { key: string; placed: Placed[]; boxes: Box[] } | null = null;

  constructor(onGlyph: () => void) {
    this.sprites = new SpriteSheet(onGlyph);
  }

  /** Takes in a new scene, and gives the country to paint beneath it. */
  countryOf(scene: Scene): Country {
    const { frame, chunks, palette, fog, backdrop, tint, markers, labels } = scene;
    const journey = [frame, scene.party?.hex, scene.believed, scene.camps, scene.destination, scene.route?.at(-1)];
    const inputs = [markers, labels, JSON.stringify(journey)];
    if (inputs.some((input, n) => input !== this.inputs[n])) {
      this.inputs = inputs;
      this.clearings = layOut(scene, { zoom: 1, words: 1, discs: 1 }).clearings;
      this.lettering = null;
    }
    return { frame, chunks, palette, fog, backdrop, tint, clearings: this.clearings };
  }

  /** Forgets all lettering, for when a font has arrived. */
  reletter(): void {
    this.inputs = [];
    this.sprites.clear();
    this.imprint.clear();
  }

  /** What lies outside `wanted`, in map units, may be left out. */
  draw(pen: Pen, scene: Scene, lens: Lens, sizes: Sizes, moment: Moment = {}, wanted = lens.box): void {
    const { zoom, words, discs } = sizes;
    const pixelRatio = lens.scale / zoom;
    const stamp = (sprite: Sprite, at: Point, size: number) =>
      this.sprites.stamp(pen, sprite, project(lens, at), Math.round(size * pixelRatio * 100) / 100);
    const token = moment.token?.at ?? standingPoint(scene);
    this.imprint.draw(pen, imprintOf(scene, zoom), lens);
    this.drawLines(pen, scene, { ...lens, box: wanted }, discs / zoom, moment);

    const step = Math.floor(Math.log2(zoom) * 6 + 1e-6);
    const key = `${step} ${words} ${discs}`;
    if (this.lettering?.key !== key) {
      // The step's zoom is never above the true one, so these boxes are never too small.
      const least = 2 ** (step / 6);
      const { placed } = layOut(scene, { ...sizes, zoom: least });
      const boxes = placed.map(({ at, sprite, size }) =>
        around(at, (sprite.width * size) / least / 2, (sprite.height * size) / least / 2),
      );
      this.lettering = { key, placed, boxes };
    }
    const { placed, boxes } = this.lettering;
    for (let place = 0; place < placed.length; place++) {
      if (!overlap(boxes[place]!, wanted)) continue;
      const { hex, sprite, fogged, at, size } = placed[place]!;
      stamp(scene.fog === 'none' || read(scene.chunks, 'known', hex) ? sprite : (fogged ?? sprite), at, size);
    }

    if (token) stamp(discSprite('party', scene.party?.glyph ?? 'flying-flag'), token, Math.max(discs, words * 0.7));
  }

  private drawLines(pen: Pen, scene: Scene, lens: Lens, weight: number, moment: Moment): void {
    const { frame, party, selected, route = [] } = scene;
    const middles = (hexes: readonly Hex[]) => hexes.map((hex) => middleOf(frame, hex));
    const outline = (hexes: readonly Hex[]) => {
      pen.beginPath();
      for (const centre of middles(hexes)) traceHex(pen, frame, centre, RADIUS - 1);
    };
    pen.save();
    pen.setTransform(lens.scale, 0, 0, lens.scale, -lens.origin.x, -lens.origin.y);
    pen.lineCap = pen.lineJoin = 'round';

    const standing = standingPoint(scene);
    const onward = (hexes: readonly Hex[]) =>
      standing ? [standing, ...middles(hexes[0] === party!.hex ? hexes.slice(1) : hexes)] : middles(hexes);
    if (party && standing) {
      outline([party.hex]);
      fillWith(pen, '#f8eed240');
      strokeWith(pen, PALETTE['ember-ink'], 2 * weight);
      const behind = hexesBehind(scene);
      const passed = middles(behind.slice(0, behind.length - (moment.token?.ahead ?? 0)));
      if (passed.length > 0) drawFootsteps(pen, [...passed, moment.token?.at ?? standing], lens.box, weight);
    }
    for (const proposal of scene.proposals ?? []) drawProposal(pen, onward(proposal), weight);
    if (route.length > 0) drawRoute(pen, onward(route), lens.box, weight);
    if (moment.stroke) drawProposal(pen, middles(moment.stroke), weight);
    if (typeof selected === 'number') {
      outline([selected]);
      strokeWith(pen, PALETTE.panel, 6 * weight);
      strokeWith(pen, PALETTE.ember, 3 * weight);
    }
    if (moment.cursor) {
      outline(moment.cursor);
      strokeWith(pen, '#1b1814b3', 4 * weight);
      strokeWith(pen, PALETTE.text, 1.8 * weight);
    }
    pen.restore();
  }
}
