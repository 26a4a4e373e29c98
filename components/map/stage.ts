import type { Hex } from '@/lib/hex/hex';
import type { Point } from '@/lib/hex/layout';
import {
  boxUnder,
  centredOn,
  clearBox,
  countryRound,
  fitted,
  following,
  keptWithin,
  leaning,
  leastShift,
  lensOf,
  pointUnder,
  zoomedAbout,
  type Camera,
  type Viewport,
} from './camera';
import {
  between,
  boxOfFrame,
  boxOfHexes,
  boxRound,
  clamp,
  hexAtPoint,
  holds,
  middleOf,
  RADIUS,
  widened,
  type Box,
} from './geometry';
import { onFont } from './overlay/fonts';
import { Overlay, sizesAt, type Moment } from './overlay/overlay';
import { alongWalk, hasJumped, standingPoint, walkBetween, type Walk } from './overlay/token';
import { Repaints } from './repaints';
import type { Scene } from './scene';
import { TileCache } from './tiles/tile-cache';
import { TILE } from './tiles/tile-job';

const FOG_CLEARS_MS = 900;
const REDUCED_FADE_MS = 150;
const GLIDE_MS = 260;
/** A party on the move is kept this far from the edge, so that its next camps show and no card covers it. */
const ROOM_AHEAD = 0.4;
/** A wheel or a pinch has to rest this long before the country is painted at its new scale. */
const ZOOM_SETTLES_MS = 140;
/** CSS pixels by which a line or a sprite may reach past where it is said to be. */
const OVERHANG = 8;
const NOWHERE: Box = { left: 0, top: 0, right: 0, bottom: 0 };

export interface Staging {
  scene: Scene;
  follows: boolean;
  inset: Box;
  textScale: number;
  leastZoom: number;
  strollMs: number;
  leansClearOf: number | undefined;
  /** While the map is being painted on, changes show at once instead of fading in. */
  editing: boolean;
}

const reducedMotion = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

function differOnlyIn<Value extends object>(field: keyof Value, a: Value, b: Value): boolean {
  return (Object.keys({ ...a, ...b }) as (keyof Value)[]).every((key) => key === field || a[key] === b[key]);
}

/** Owns a map's canvas and camera, and draws at most once a frame, and only what has changed. */
export class Stage {
  private readonly pen: CanvasRenderingContext2D;
  private readonly overlay = new Overlay(() => this.redraw());
  private readonly tiles: TileCache;
  private readonly repaints = new Repaints();
  private readonly spare = new OffscreenCanvas(1, 1);
  private readonly listening = new AbortController();
  private readonly resizes = new ResizeObserver(() => this.resize());
  private readonly ignoreFonts = onFont(() => this.reletter());
  private size = { width: 0, height: 0, pixelRatio: 1 };
  /** Where the camera is or, during a glide, will end. */
  private camera: Camera = { x: 0, y: 0, zoom: 1 };
  private glide: { from: Camera; start: number; ms: number } | null = null;
  private walk: Walk | null = null;
  private marks: Pick<Moment, 'cursor' | 'stroke'> = {};
  private steered = false;
  private zoomedAt = -Infinity;
  private request = 0;
  private closed = false;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private staging: Staging,
    private readonly onZoom: (zoom: number) => void,
  ) {
    this.pen = canvas.getContext('2d', { alpha: false })!;
    this.tiles = new TileCache(this.overlay.countryOf(staging.scene), (box) => this.redraw(box));
    // eslint-disable-next-line browsers/floor -- A browser that wipes a canvas says so, and others need not.
    canvas.addEventListener('contextrestored', () => this.redraw(), { signal: this.listening.signal });
    this.resizes.observe(canvas);
  }

  close(): void {
    this.closed = true;
    cancelAnimationFrame(this.request);
    this.resizes.disconnect();
    this.listening.abort();
    this.ignoreFonts();
    this.tiles.clear();
  }

  show(staging: Staging): void {
    const [before, { scene, follows, editing }] = [this.staging.scene, staging];
    const now = performance.now();
    const token = this.walk ? alongWalk(this.walk, now).at : standingPoint(before);
    // The tiles say where the country has changed, which is all that a brush does.
    const isBrushwork =
      staging.editing &&
      before.chunks !== scene.chunks &&
      differOnlyIn('chunks', before, scene) &&
      differOnlyIn('scene', this.staging, staging);
    this.staging = staging;
    const jumped = hasJumped(before, scene);
    if (jumped) this.walk = null;
    const walk = token && !jumped ? walkBetween(before, scene, token, now) : null;
    const strollMs = walk && !reducedMotion() ? staging.strollMs : 0;
    this.tiles.show(this.overlay.countryOf(scene), editing ? 0 : Math.max(this.fadeMs, strollMs));
    if (walk) this.walk = reducedMotion() || editing ? null : { ...walk, ms: Math.max(walk.ms, strollMs) };

    if (follows) this.moveTo(this.home(), Math.max(FOG_CLEARS_MS, strollMs));
    else if (scene.party && scene.party.hex !== before.party?.hex) {
      // A party that moves just as the frame changes is on a new map.
      if (JSON.stringify(scene.frame) !== JSON.stringify(before.frame)) this.moveTo(this.home(), 0);
      else this.bringIntoView(scene.party.hex, FOG_CLEARS_MS, editing ? 0 : ROOM_AHEAD);
    }
    if (isBrushwork) this.askForFrame();
    else this.redraw();
  }

  mark(marks: Pick<Moment, 'cursor' | 'stroke'>): void {
    for (const hexes of [this.marks.cursor, marks.cursor])
      if (hexes) this.redraw(boxOfHexes(this.staging.scene.frame, hexes));
    if ('stroke' in marks) this.redraw();
    Object.assign(this.marks, marks);
  }

  /** The hex under a point of the canvas, or in the middle of the view. */
  hexAt(point: Point = this.middle): Hex {
    return hexAtPoint(this.staging.scene.frame, pointUnder(this.cameraAt(performance.now()), this.viewport, point));
  }

  panBy(x: number, y: number): void {
    const { zoom, ...at } = this.cameraAt(performance.now());
    this.steer({ x: at.x - x / zoom, y: at.y - y / zoom, zoom }, 0);
  }

  /** A zoom about a point follows the hand at once; one about the middle glides. */
  zoomBy(factor: number, anchor?: Point): void {
    if (anchor) this.zoomedAt = performance.now();
    this.steer(
      zoomedAbout(this.camera, this.viewport, anchor ?? this.middle, factor, this.bounds),
      anchor ? 0 : GLIDE_MS,
    );
  }

  centreOn(hex: Hex, ms = GLIDE_MS): void {
    this.steer(centredOn(middleOf(this.staging.scene.frame, hex), this.camera.zoom, this.viewport), ms);
  }

  /** Shows all of these hexes, with room round them for their labels. */
  fit(hexes: readonly Hex[]): void {
    const box = boxRound(hexes.map((hex) => middleOf(this.staging.scene.frame, hex)));
    this.steer(fitted(widened(box, RADIUS * 2.5), this.viewport, 1), GLIDE_MS);
  }

  /** `room` is the share of the view's shorter side that must lie beyond the hex, every way. */
  bringIntoView(hex: Hex, ms = GLIDE_MS, room = 0): void {
    const view = clearBox(this.camera, this.viewport);
    const clear = widened(view, -Math.max(RADIUS, room * Math.min(view.right - view.left, view.bottom - view.top)));
    if (!holds(clear, middleOf(this.staging.scene.frame, hex))) this.centreOn(hex, ms);
  }

  goHome(): void {
    this.moveTo(this.home(), GLIDE_MS);
  }

  private get viewport(): Viewport {
    return { ...this.size, inset: this.staging.inset };
  }

  private get middle(): Point {
    const { width, height, inset } = this.viewport;
    return { x: (width + inset.left - inset.right) / 2, y: (height + inset.top - inset.bottom) / 2 };
  }

  private get bounds(): Box {
    return boxOfFrame(this.staging.scene.frame);
  }

  private get fadeMs(): number {
    return reducedMotion() ? REDUCED_FADE_MS : FOG_CLEARS_MS;
  }

  private home(): Camera {
    const { scene, follows, leastZoom } = this.staging;
    const party = scene.party && middleOf(scene.frame, scene.party.hex);
    if (follows && scene.fog === 'none') return fitted(this.bounds, this.viewport, Infinity);
    if (follows) return following(scene, this.viewport, leastZoom);
    if (!party) return fitted(countryRound(scene), this.viewport, 1);
    if (scene.fog === 'cloud') {
      const camera = fitted(countryRound(scene), this.viewport, 1.26);
      return camera.zoom >= 0.6 ? camera : centredOn(party, 0.63, this.viewport);
    }
    // The GM's view stops at the map's edge where it can, since there is nothing to see beyond.
    const camera = centredOn(party, 1, this.viewport);
    const [map, clear] = [widened(this.bounds, -RADIUS), clearBox(camera, this.viewport)];
    camera.x += leastShift(map.left - clear.left, map.right - clear.right);
    camera.y += leastShift(map.top - clear.top, map.bottom - clear.bottom);
    return camera;
  }

  private opening(): Camera {
    const { scene, inset, leansClearOf } = this.staging;
    const { frame, party, route } = scene;
    const end = route?.at(-1);
    if (leansClearOf === undefined || !party || end === undefined) return this.home();
    const viewport = { ...this.size, inset: { ...inset, right: inset.right + leansClearOf } };
    return leaning(this.home(), viewport, middleOf(frame, party.hex), middleOf(frame, end));
  }

  private steer(camera: Camera, ms: number): void {
    if (this.size.width === 0) return;
    this.steered = true;
    this.moveTo(keptWithin(camera, this.bounds), ms);
  }

  private moveTo(camera: Camera, ms: number): void {
    const old = this.camera;
    if (camera.x === old.x && camera.y === old.y && camera.zoom === old.zoom) return;
    const start = performance.now();
    this.glide = ms > 0 && !reducedMotion() ? { from: this.cameraAt(start), start, ms } : null;
    this.camera = camera;
    if (camera.zoom !== old.zoom) this.onZoom(camera.zoom);
    this.askForFrame();
  }

  private cameraAt(now: number): Camera {
    if (!this.glide) return this.camera;
    const { from, start, ms } = this.glide;
    const share = 1 - (1 - clamp((now - start) / ms, 0, 1)) ** 3;
    return { ...between(from, this.camera, share), zoom: from.zoom + (this.camera.zoom - from.zoom) * share };
  }

  private resize(): void {
    const { canvas } = this;
    const { clientWidth: width, clientHeight: height } = canvas;
    if (width === 0 || height === 0) return;
    // A preview shrunk by a CSS transform needs only the pixels that it really covers.
    const shrunk = Math.min(1, canvas.getBoundingClientRect().width / width + 0.02);
    const pixelRatio = devicePixelRatio * shrunk;
    this.size = { width, height, pixelRatio };
    canvas.width = Math.round(width * pixelRatio);
    canvas.height = Math.round(height * pixelRatio);
    if (!this.steered) this.moveTo(this.opening(), 0);
    this.glide = null;
    this.repaints.spoil();
    this.draw();
  }

  private reletter(): void {
    this.overlay.reletter();
    this.show(this.staging);
  }

  /** Draws a box of map units again, or with no box, everything. */
  private redraw(box?: Box): void {
    this.repaints.spoil(box);
    this.askForFrame();
  }

  private askForFrame(): void {
    if (this.closed) return;
    this.request ||= requestAnimationFrame(() => {
      this.request = 0;
      if (this.size.width > 0) this.draw();
    });
  }

  /** Moves the picture by way of a second canvas, which is five times as fast as drawing a canvas on itself. */
  private slide({ x, y }: Point): void {
    const { canvas, spare } = this;
    const { width, height } = canvas;
    if (spare.width !== width || spare.height !== height) Object.assign(spare, { width, height });
    const pen = spare.getContext('2d', { alpha: false })!;
    pen.imageSmoothingEnabled = this.pen.imageSmoothingEnabled = false;
    pen.drawImage(canvas, 0, 0);
    this.pen.drawImage(spare, x, y);
    this.pen.imageSmoothingEnabled = true;
  }

  private draw(): void {
    const now = performance.now();
    const { scene, follows, textScale } = this.staging;
    const { viewport, pen } = this;
    const { pixelRatio } = this.size;
    if (this.glide && now >= this.glide.start + this.glide.ms) this.glide = null;
    if (this.walk && now >= this.walk.start + this.walk.ms) this.walk = null;

    const zooming = now < this.zoomedAt + ZOOM_SETTLES_MS;
    const waiting =
      zooming ||
      this.tiles.prepare(lensOf(this.camera, viewport, pixelRatio), this.camera.zoom, {
        margin: this.steered ? TILE * 0.75 : 0,
        rescaleFadeMs: follows ? this.fadeMs : 0,
      });
    const camera = this.cameraAt(now);
    const lens = lensOf(camera, viewport, pixelRatio);
    const moment = { ...this.marks, token: this.walk ? alongWalk(this.walk, now) : undefined };
    const overhang = OVERHANG * pixelRatio * Math.max(1, textScale);
    const { slide, parts } = this.repaints.take(lens, this.canvas, overhang);
    if (slide) this.slide(slide);
    let fading = false;
    // A tile that arrives out of view may be the last that a fade was waiting for, so the tiles are always asked.
    for (const part of parts.length > 0 ? parts : [NOWHERE]) {
      pen.save();
      pen.beginPath();
      pen.rect(part.left, part.top, part.right - part.left, part.bottom - part.top);
      pen.clip();
      const wanted = boxUnder(lens, widened(part, overhang));
      fading = this.tiles.draw(pen, lens, wanted, now, waiting) || fading;
      this.overlay.draw(pen, scene, lens, sizesAt(camera.zoom, textScale), moment, wanted);
      pen.restore();
    }

    const moving = zooming || fading || this.glide !== null || this.walk !== null;
    this.canvas.dataset.settled = String(!waiting && !moving);
    if (moving) this.redraw();
  }
}
