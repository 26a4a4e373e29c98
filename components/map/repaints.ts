import type { Point } from '@/lib/hex/layout';
import { project, type Lens } from './camera';
import { boxRound, overlap, widened, type Box } from './geometry';

/** The canvas's outermost pixels may lie just beyond the lens, so they are drawn afresh when they move inward. */
const RIM = 2;

export interface Repaint {
  /** How far to move what the canvas already shows, in pixels. */
  slide: Point | null;
  /** What is then left to draw, in whole pixels. */
  parts: Box[];
}

/** Keeps track of how much of the last frame still holds, so that a pan or a brush draws only a little of the next. */
export class Repaints {
  /** Null if nothing holds. */
  private shown: Lens | null = null;
  private spoilt: Box[] = [];

  /** Notes a change within a box of map units, or with no box, anywhere. */
  spoil(box?: Box): void {
    if (box) this.spoilt.push(box);
    else this.shown = null;
  }

  /** The work for a frame, which is then taken as done. `spare` pixels round each change allow for a line's width. */
  take(lens: Lens, { width, height }: { width: number; height: number }, spare: number): Repaint {
    const { shown } = this;
    const whole = { left: 0, top: 0, right: width, bottom: height };
    const changes = this.spoilt
      .splice(0)
      .map((box) => widened(boxRound(cornersOf(box).map((corner) => project(lens, corner))), spare))
      .filter((box) => overlap(box, whole));
    this.shown = lens;
    if (shown?.scale !== lens.scale) return { slide: null, parts: [whole] };

    const [x, y] = [shown.origin.x - lens.origin.x, shown.origin.y - lens.origin.y];
    if (Math.abs(x) / width + Math.abs(y) / height > 0.5) return { slide: null, parts: [whole] };
    const parts = changes.length > 0 ? [roundedOut(boxRound(changes.flatMap(cornersOf)))] : [];
    if (x !== 0) parts.push(x > 0 ? { ...whole, right: x + RIM } : { ...whole, left: width + x - RIM });
    if (y !== 0) parts.push(y > 0 ? { ...whole, bottom: y + RIM } : { ...whole, top: height + y - RIM });
    return { slide: x !== 0 || y !== 0 ? { x, y } : null, parts };
  }
}

const cornersOf = ({ left, top, right, bottom }: Box): Point[] => [
  { x: left, y: top },
  { x: right, y: bottom },
];

const roundedOut = ({ left, top, right, bottom }: Box): Box => ({
  left: Math.floor(left),
  top: Math.floor(top),
  right: Math.ceil(right),
  bottom: Math.ceil(bottom),
});
