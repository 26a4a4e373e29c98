import type { Point } from '@/lib/hex/layout';
import { PALETTE } from '@/lib/terms/palette';
import {
  alongCurve,
  between,
  boxRound,
  fillWith,
  holds,
  PITCH,
  strokeWith,
  widened,
  type Box,
  type Pen,
} from '../geometry';

type Curve = [from: Point, bend: Point, to: Point];

const gap = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** A smooth line by way of the points, as one curve for each point in view. It breaks where the party was moved. */
function curvesThrough(points: readonly Point[], view: Box): Curve[] {
  const near = widened(view, PITCH);
  const halfway = (point: Point, other?: Point) =>
    other && gap(point, other) < PITCH * 1.8 ? between(point, other) : point;
  return points.flatMap((point, n): Curve[] =>
    holds(near, point) ? [[halfway(point, points[n - 1]), point, halfway(point, points[n + 1])]] : [],
  );
}

function trace(pen: Pen, curves: Curve[]): void {
  pen.beginPath();
  curves.forEach(([from, bend, to], n) => {
    if (n === 0 || gap(curves[n - 1]![2], from) > 0.01) pen.moveTo(from.x, from.y);
    pen.quadraticCurveTo(bend.x, bend.y, to.x, to.y);
  });
}

/** In each of these the pen is in map units, and `weight` is map units to a pixel of line at the usual size. */
export function drawFootsteps(pen: Pen, points: readonly Point[], view: Box, weight: number): void {
  const curves = curvesThrough(points, view);
  trace(pen, curves);
  strokeWith(pen, '#f8eed2b3', 6.5 * weight);
  for (const [from, bend, to] of curves) {
    const dots = Math.round((gap(from, bend) + gap(bend, to)) / (8.5 * weight));
    const straight = from === bend || to === bend;
    for (let dot = 0; dot < dots; dot++) {
      const share = (dot + 0.5) / dots;
      const { x, y } = straight ? between(from, to, share) : alongCurve(from, bend, to, share);
      pen.beginPath();
      pen.arc(x, y, 2 * weight, 0, Math.PI * 2);
      fillWith(pen, PALETTE['ember-ink']);
    }
  }
}

export function drawRoute(pen: Pen, points: readonly Point[], view: Box, weight: number): void {
  trace(pen, curvesThrough(points, view));
  strokeWith(pen, PALETTE.panel, 7.5 * weight);
  strokeWith(pen, PALETTE.ember, 4 * weight);
}

/** It is traced whole, so that its dashes fall in the same places whatever part of it is being drawn. */
export function drawProposal(pen: Pen, points: readonly Point[], weight: number): void {
  trace(pen, curvesThrough(points, boxRound(points)));
  pen.setLineDash([8 * weight, 10 * weight]);
  strokeWith(pen, PALETTE.panel, 6.5 * weight);
  strokeWith(pen, PALETTE.paper, 3.2 * weight);
  pen.setLineDash([]);
}
