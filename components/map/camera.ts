import { knownHexes } from '@/lib/atlas/chunks';
import { distance } from '@/lib/hex/hex';
import type { Point } from '@/lib/hex/layout';
import { around, boxOfFrame, boxRound, clamp, middleOf, PITCH, widened, type Box } from './geometry';
import type { Scene } from './scene';

/** The map point in the middle of the window, and CSS pixels to a map unit. */
export interface Camera extends Point {
  zoom: number;
}

/** The canvas in CSS pixels, with the margins that other things cover. */
export interface Viewport {
  width: number;
  height: number;
  inset: Box;
}

const CLOSEST_ZOOM = 3;
/** Hexes from the party beyond which a following camera lets known country go. */
const FOLLOW_REACH = 9;
const ROOM_ROUND_PARTY = 2.5 * PITCH;

export const pointUnder = (camera: Camera, { width, height }: Viewport, { x, y }: Point): Point => ({
  x: camera.x + (x - width / 2) / camera.zoom,
  y: camera.y + (y - height / 2) / camera.zoom,
});

const boxInView = (camera: Camera, { width, height }: Viewport): Box =>
  around(camera, width / 2 / camera.zoom, height / 2 / camera.zoom);

/** The part of the view that nothing covers. */
export function clearBox(camera: Camera, viewport: Viewport): Box {
  const { width, height, inset } = viewport;
  return boxRound([
    pointUnder(camera, viewport, { x: inset.left, y: inset.top }),
    pointUnder(camera, viewport, { x: width - inset.right, y: height - inset.bottom }),
  ]);
}

export const centredOn = (point: Point, zoom: number, { inset }: Viewport): Camera => ({
  x: point.x - (inset.left - inset.right) / 2 / zoom,
  y: point.y - (inset.top - inset.bottom) / 2 / zoom,
  zoom,
});

/** The zoom moves in steps, so that a little more known country seldom means painting everything again. */
export function fitted(box: Box, viewport: Viewport, closest = CLOSEST_ZOOM): Camera {
  const { width, height, inset } = viewport;
  const exact = Math.min(
    Math.max(40, width - inset.left - inset.right) / (box.right - box.left),
    Math.max(40, height - inset.top - inset.bottom) / (box.bottom - box.top),
  );
  const zoom = Math.min(closest, 2 ** (Math.floor(Math.log2(exact) * 6) / 6));
  return centredOn({ x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 }, zoom, viewport);
}

/** The known country round the party, with the first stretch of its route and whatever it has marked in the fog. */
export function countryRound({ frame, chunks, party, route = [], markers, fog, focus }: Scene): Box {
  if (focus?.length) return widened(boxRound(focus.map((hex) => middleOf(frame, hex))), PITCH * 2.5);
  const marked = fog === 'cloud' ? markers.map(({ hex }) => hex) : [];
  const hexes = party
    ? [party.hex, ...knownHexes(chunks), ...route, ...marked].filter((hex) => distance(hex, party.hex) <= FOLLOW_REACH)
    : knownHexes(fog === 'cloud' ? chunks : {});
  if (hexes.length === 0) return boxOfFrame(frame);
  const box = widened(boxRound(hexes.map((hex) => middleOf(frame, hex))), PITCH * 0.7);
  const spare = Math.max(0, PITCH * 6 - (box.bottom - box.top)) / 2;
  return { ...box, top: box.top - spare, bottom: box.bottom + spare };
}

/** The shift nearest to none that lies from `low` to `high`; halfway, if no shift can meet both. */
export const leastShift = (low: number, high: number): number => (low > high ? (low + high) / 2 : clamp(0, low, high));

/** Moves a view toward a goal until it is well in sight, but only as far as keeps the party well in sight too. */
export function leaning(camera: Camera, viewport: Viewport, party: Point, goal: Point): Camera {
  const inner = widened(clearBox(camera, viewport), -ROOM_ROUND_PARTY);
  const shift = (low: number, high: number, from: number, to: number) =>
    low < from && from < high ? clamp(leastShift(to - high, to - low), from - high, from - low) : 0;
  return {
    x: camera.x + shift(inner.left, inner.right, party.x, goal.x),
    y: camera.y + shift(inner.top, inner.bottom, party.y, goal.y),
    zoom: camera.zoom,
  };
}

/** Fits the country round the party. Rather than go below `leastZoom` it lets the edges go, and keeps the party well in. */
export function following(scene: Scene, viewport: Viewport, leastZoom: number): Camera {
  const box = countryRound(scene);
  const whole = fitted(box, viewport, Infinity);
  if (whole.zoom >= leastZoom || !scene.party) return whole;
  const camera = centredOn({ x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 }, leastZoom, viewport);
  const inner = widened(clearBox(camera, viewport), -ROOM_ROUND_PARTY);
  const party = middleOf(scene.frame, scene.party.hex);
  camera.x -= leastShift(inner.left - party.x, inner.right - party.x);
  camera.y -= leastShift(inner.top - party.y, inner.bottom - party.y);
  return camera;
}

/** Zooms so that the map point under `anchor` stays there, and no further out than shows all of `bounds`. */
export function zoomedAbout(camera: Camera, viewport: Viewport, anchor: Point, factor: number, bounds: Box): Camera {
  const furthest = Math.min(0.5, camera.zoom, fitted(bounds, viewport).zoom);
  const zoom = clamp(camera.zoom * factor, furthest, CLOSEST_ZOOM);
  const held = pointUnder(camera, viewport, anchor);
  const kept = camera.zoom / zoom;
  return { x: held.x + (camera.x - held.x) * kept, y: held.y + (camera.y - held.y) * kept, zoom };
}

export const keptWithin = (camera: Camera, bounds: Box): Camera => ({
  x: clamp(camera.x, bounds.left, bounds.right),
  y: clamp(camera.y, bounds.top, bounds.bottom),
  zoom: camera.zoom,
});

/** How map units fall on a canvas: pixel = unit × scale − origin. The origin is whole, so tiles are copied unblurred. */
export interface Lens {
  scale: number;
  origin: Point;
  box: Box;
}

export function lensOf(camera: Camera, viewport: Viewport, pixelRatio: number): Lens {
  const box = boxInView(camera, viewport);
  const scale = camera.zoom * pixelRatio;
  return { scale, box, origin: { x: Math.round(box.left * scale), y: Math.round(box.top * scale) } };
}

/** The map units that fall on some of a canvas's pixels. */
export const boxUnder = ({ scale, origin }: Lens, { left, top, right, bottom }: Box): Box => ({
  left: (left + origin.x) / scale,
  top: (top + origin.y) / scale,
  right: (right + origin.x) / scale,
  bottom: (bottom + origin.y) / scale,
});

export const project = ({ scale, origin }: Lens, { x, y }: Point): Point => ({
  x: x * scale - origin.x,
  y: y * scale - origin.y,
});
