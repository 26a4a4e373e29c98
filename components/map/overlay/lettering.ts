import type { Region } from '@/lib/atlas/records';
import type { Hex } from '@/lib/hex/hex';
import type { Point } from '@/lib/hex/layout';
import { around, boxOfFrame, clamp, middleOf } from '../geometry';
import type { Marker, Scene } from '../scene';
import type { Clearing } from '../tiles/tile-job';
import { discSprite, nameSprite, signSprite, tagSprite } from './badges';
import { Claims } from './claims';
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
  fogged?: Sprite;
}

export interface Placed extends Looks {
  /** In map units. */
  at: Point;
  size: number;
}

interface Spot {
  hex: Hex;
  at: Point;
  radius: number;
}

const CELL = 120;
/** Further out than this, markers and names are thinned so that the country can be seen. */
const FAR_ZOOM = 0.3;
/** Where discs go that share a hex with the party or each other, in disc-sized pixels from its centre. */
// prettier-ignore
const ASIDE = [[-30, -36], [30, -36], [-46, 2], [46, 2], [0, -48]] as const;
// prettier-ignore
const REGION_SHIFTS = [[0, 0], [0, 22], [0, -22], [0, 44], [0, -44], [60, 0], [-60, 0], [0, 66], [0, -66]] as const;

const moved = (from: Point, x: number, y: number): Point => ({ x: from.x + x, y: from.y + y });

class Lettering {
  readonly placed: Placed[] = [];
  readonly clearings: Clearing[] = [];
  private readonly claims: Claims;
  private readonly crowds = new Map<Hex, number>();
  /** Map units to a pixel of a word, and of a disc. */
  private readonly word: number;
  private readonly disc: number;

  constructor(
    private readonly scene: Scene,
    private readonly sizes: Sizes,
  ) {
    this.claims = new Claims(CELL / sizes.zoom);
    this.word = sizes.words / sizes.zoom;
    this.disc = sizes.discs / sizes.zoom;
    if (scene.party) this.claims.take(around(middleOf(scene.frame, scene.party.hex), 21 * this.disc));
  }

  /** A place or the route's end lies under the token, and all else stands aside. Far out, a crowded disc is left off. */
  putDisc(looks: Looks, kind: Marker['look'] | 'goal' | 'camp' | 'ghost'): Spot | null {
    const { hex, sprite } = looks;
    const underParty = hex === this.scene.party?.hex;
    const central = kind === 'place' || kind === 'goal' || (kind !== 'pin' && !underParty);
    const crowd = this.crowds.get(hex) ?? (central ? 0 : 1);
    const [x, y] = crowd === 0 ? [0, 0] : ASIDE[(crowd - 1) % ASIDE.length]!;
    const reach = this.disc * (kind === 'pin' ? 0.62 : 1);
    const at = moved(middleOf(this.scene.frame, hex), x * reach, y * reach);
    const radius = (underParty && crowd === 0 ? 22 : sprite.width / 2) * this.disc;
    const spare = kind !== 'goal' && kind !== 'ghost';
    if (spare && this.sizes.zoom < FAR_ZOOM && !this.claims.isFree(around(at, radius * 3))) return null;
    this.crowds.set(hex, crowd + 1);
    this.claims.take(around(at, radius));
    this.placed.push({ ...looks, at, size: this.sizes.discs });
    if (kind === 'place') this.clearings.push({ from: at, to: at, radius: 17 });
    return { hex, at, radius };
  }

  /** Puts a tag or a sign on the first side of a disc that has room. */
  putBeside({ hex, at, radius }: Spot, sprite: Sprite, sides: 'sideways' | 'above'): void {
    const [across, down] = [(sprite.width / 2) * this.word, (sprite.height / 2) * this.word];
    const gap = radius + 2 * this.word;
    const sideways = [moved(at, gap + across, 0), moved(at, -gap - across, 0)];
    // A disc that stands aside to the west has its tag on that side too, off the middle of the hex.
    if (at.x < middleOf(this.scene.frame, hex).x) sideways.reverse();
    const upright = [moved(at, 0, -gap - down), moved(at, 0, gap + down)];
    const spots = sides === 'above' ? [...upright, ...sideways] : [...sideways, ...upright];
    const spot = spots.find((each) => this.claims.isFree(around(each, across, down)));
    if (!spot) return;
    this.claims.take(around(spot, across, down));
    this.placed.push({ hex, sprite, at: spot, size: this.sizes.words });
  }

  namePlace({ hex, at, radius }: Spot, name: string): void {
    const sprite = nameSprite(name, 'place', 0, false);
    const [down, across] = [radius + 10 * this.word, radius + (sprite.width / 2 + 1) * this.word];
    const spots = [moved(at, 0, down), moved(at, 0, -down), moved(at, across, 0), moved(at, -across, 0)];
    this.write({ hex, sprite, fogged: nameSprite(name, 'place', 0, true) }, sprite.length, 0, spots);
  }

  nameRegion({ name, hex, angle }: Region): void {
    const { word, scene } = this;
    const far = this.sizes.zoom < FAR_ZOOM;
    const sprite = nameSprite(name, 'region', angle, false);
    const [map, half] = [boxOfFrame(scene.frame), (sprite.width / 2) * word];
    const spots = REGION_SHIFTS.slice(0, far ? 1 : undefined)
      .map(([x, y]) => moved(middleOf(scene.frame, hex), x * word, y * word))
      .map(({ x, y }) => ({ x: clamp(x, map.left + half, map.right - half), y }));
    const looks = { hex, sprite, fogged: nameSprite(name, 'region', angle, true) };
    this.write(looks, sprite.length + (far ? 40 : 0), angle, spots);
  }

  /** A slanted name claims a row of small boxes, since its bounding box would claim far too much. */
  private write(looks: Looks, length: number, degrees: number, spots: Point[]): void {
    const { word, claims } = this;
    const [reach, angle, steps] = [(length / 2 - 9) * word, (degrees * Math.PI) / 180, Math.ceil(length / 32)];
    const along = (at: Point, share: number) =>
      moved(at, Math.cos(angle) * reach * share, Math.sin(angle) * reach * share);
    const boxesAt = (at: Point) =>
      degrees === 0
        ? [around(at, (length / 2) * word, 9 * word)]
        : Array.from({ length: steps * 2 + 1 }, (_, n) => around(along(at, n / steps - 1), 10 * word));
    const at = spots.find((spot) => boxesAt(spot).every((box) => claims.isFree(box)));
    if (!at) return;
    for (const box of boxesAt(at)) claims.take(box);
    this.placed.push({ ...looks, at, size: this.sizes.words });
    this.clearings.push({ from: along(at, -1), to: along(at, 1), radius: 9 });
  }
}

/** Puts down every disc, then each name where it covers no disc and no other name. A name with no room is left out. */
export function layOut(scene: Scene, sizes: Sizes): { placed: Placed[]; clearings: Clearing[] } {
  const { markers, destination, believed, camps = [] } = scene;
  const lettering = new Lettering(scene, sizes);
  const end = destination ? scene.route?.at(-1) : undefined;
  const goal = markers.find(({ hex, look, name }) => hex === end && look !== 'pin' && name === destination?.title);
  const goalSpot =
    end === undefined
      ? null
      : lettering.putDisc({ hex: end, sprite: discSprite('goal', goal?.glyph ?? 'cross-mark') }, 'goal');

  const putMarkers = (places: boolean) =>
    markers.flatMap((marker) => {
      const { hex, look, glyph, name } = marker;
      if ((look === 'place') !== places || marker === goal) return [];
      const fogged = places ? discSprite('veiled', glyph) : undefined;
      const spot = lettering.putDisc({ hex, sprite: discSprite(look, glyph), fogged }, look);
      return spot && name ? [{ spot, name }] : [];
    });
  const places = putMarkers(true);
  const ghost =
    typeof believed === 'number' &&
    lettering.putDisc({ hex: believed, sprite: discSprite('ghost', 'flying-flag') }, 'ghost');
  const nights = [...new Set(camps.map(({ hex }) => hex))].flatMap((hex) => {
    const spot = hex === end ? null : lettering.putDisc({ hex, sprite: discSprite('camp', 'camping-tent') }, 'camp');
    const labels = camps.filter((camp) => camp.hex === hex).map(({ label }) => label);
    return spot ? [{ spot, name: labels.length > 1 ? `${labels[0]} to ${labels.at(-1)}` : labels[0]! }] : [];
  });
  const tagged = [...nights, ...putMarkers(false)];

  if (ghost) lettering.putBeside(ghost, tagSprite('They think they are here'), 'sideways');
  if (goalSpot && destination)
    lettering.putBeside(goalSpot, signSprite(destination.title, destination.detail), 'above');
  if (sizes.zoom >= 0.25) for (const { spot, name } of places) lettering.namePlace(spot, name);
  if (sizes.zoom >= 0.5) for (const { spot, name } of tagged) lettering.putBeside(spot, tagSprite(name), 'sideways');
  for (const region of scene.labels) lettering.nameRegion(region);
  return lettering;
}
