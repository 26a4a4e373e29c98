import type { Random } from '@/lib/dice/random';
import type { Point } from '@/lib/hex/layout';
import { between, fillWith, strokeWith, traceLine, type Pen } from '../geometry';

// Each of these stands on the origin, lit from the west and hatched on the east.

export const INK = '#3d2b17';

function shape(points: Point[]): Path2D {
  const path = new Path2D();
  traceLine(path, points);
  return path;
}

export function polygon(corners: readonly (readonly [x: number, y: number])[]): Path2D {
  const path = shape(corners.map(([x, y]) => ({ x, y })));
  path.closePath();
  return path;
}

function hatch(pen: Pen, strokes: Point[][], colour: string, width: number): void {
  pen.beginPath();
  for (const stroke of strokes) traceLine(pen, stroke);
  strokeWith(pen, colour, width);
}

function fadingDown(pen: Pen, height: number, colour: string): CanvasGradient {
  const gradient = pen.createLinearGradient(0, -height, 0, 1);
  gradient.addColorStop(0.5, colour);
  gradient.addColorStop(1, `${colour}40`);
  return gradient;
}

export function drawHump(pen: Pen, width: number, random: Random): void {
  const height = width * (0.27 + random() * 0.08);
  const skew = 0.85 + random() * 0.25;
  const at = (share: number) => ({
    x: (share - 0.5) * width,
    y: -height * (0.62 * Math.sin(Math.PI * share ** skew) + 0.38 * Math.sin(Math.PI * share ** skew) ** 4),
  });
  const crest = Array.from({ length: 21 }, (_, n) => at(n / 20));
  pen.fillStyle = fadingDown(pen, height, '#e6cb8c');
  pen.fill(shape(crest));
  fillWith(pen, '#9c773d47', shape([...crest.slice(10), { x: width * 0.08, y: 0 }]));
  const strokes = [0.58, 0.66, 0.74, 0.82].map(at).map(({ x, y }) => [
    { x, y: y + 1.6 },
    { x: x - 1.6, y: y * 0.3 + 1 },
  ]);
  hatch(pen, strokes, `${INK}b3`, 0.65);
  strokeWith(pen, INK, 1.15, shape(crest));
}

export function drawCrag(pen: Pen, width: number, random: Random): void {
  const height = width * (0.38 + random() * 0.12);
  const outline = [
    [-0.5, 0],
    [-0.33, 0.45],
    [-0.2, 0.55],
    [-0.06, 1],
    [0.1, 0.72],
    [0.22, 0.76],
    [0.34, 0.3],
    [0.5, 0],
  ] as const;
  const crest = outline.map(([x, y]) => ({
    x: (x + (random() - 0.5) * 0.06) * width,
    y: -y * height * (0.9 + random() * 0.2),
  }));
  pen.fillStyle = fadingDown(pen, height, '#dbbb8b');
  pen.fill(shape(crest));
  fillWith(pen, '#7a55304d', shape([...crest.slice(3), { x: width * 0.04, y: 0 }]));
  const tops = [crest[4]!, crest[5]!, between(crest[5]!, crest[6]!), crest[6]!];
  hatch(
    pen,
    tops.map(({ x, y }) => [
      { x, y: y + 1.5 },
      { x: x - 2, y: y * 0.25 + 0.5 },
    ]),
    `${INK}b3`,
    0.65,
  );
  strokeWith(pen, INK, 1.15, shape(crest));
}

export function drawPeak(pen: Pen, width: number, random: Random, snowy: boolean): void {
  const height = width * (snowy ? 0.8 : 0.66) * (0.92 + random() * 0.2);
  const jitter = (by: number) => (random() - 0.5) * by * width;
  const summit = { x: jitter(0.14), y: -height };
  const slope = (foot: Point, rough: number) =>
    [0.26, 0.42, 0.7, 1].map((share, n) => {
      const { x, y } = between(summit, foot, share);
      return n === 3 ? foot : { x: x + (n % 2 ? 1 : -0.6) * rough * width * (0.4 + random()), y: y + jitter(0.04) };
    });
  const west = slope({ x: -width / 2, y: 0 }, -0.035);
  const east = slope({ x: width / 2, y: 0 }, 0.035);
  const ridge = slope({ x: width * 0.06, y: 2.5 }, 0.07);
  const skyline = [...west.toReversed(), summit, ...east];
  const body = shape([...skyline, ridge[3]!]);
  const shade = shape([summit, ...east, ...ridge.toReversed()]);

  fillWith(pen, snowy ? '#dcd6cb' : '#e2d3b5', body);
  fillWith(pen, snowy ? '#948f8c' : '#9a8871', shade);
  pen.save();
  pen.clip(shade);
  const strokes = Array.from({ length: Math.round(width / 2.7) }, (_, n) => [
    { x: n * 2.7 - width * 0.55, y: -height },
    { x: n * 2.7 - width * 0.1, y: 3 },
  ]);
  hatch(pen, strokes, `${INK}73`, 0.55);
  pen.restore();
  if (snowy) {
    const line = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((n) => ({
      x: (n / 8 - 0.5) * width * 0.7,
      y: -height * (n % 2 ? 0.52 : 0.64) + jitter(0.06),
    }));
    pen.save();
    pen.clip(shape([{ x: -width, y: -height * 2 }, ...line, { x: width, y: -height * 2 }]));
    fillWith(pen, '#fdfbf4', body);
    fillWith(pen, '#c5ced4', shade);
    pen.restore();
  }
  strokeWith(pen, `${INK}cc`, 0.7, shape([summit, ...ridge.slice(0, 3)]));
  strokeWith(pen, INK, 1.25, shape(skyline));
}

/** A knoll of bare rock, with a dark mouth that is hung with stalactites. */
export function drawCave(pen: Pen, width: number, random: Random): void {
  const height = width * (0.52 + random() * 0.1);
  const rough = (corners: [number, number][]) =>
    corners.map(([x, y]) => ({ x: (x + (random() - 0.5) * 0.04) * width, y: -y * height * (0.94 + random() * 0.12) }));
  const crest = rough([
    [-0.5, 0],
    [-0.42, 0.42],
    [-0.28, 0.8],
    [-0.08, 1],
    [0.14, 0.92],
    [0.3, 0.74],
    [0.42, 0.34],
    [0.5, 0],
  ]);
  fillWith(pen, '#cbc3cf', shape(crest));
  fillWith(pen, '#5d546b66', shape([...crest.slice(4), { x: width * 0.2, y: 0 }]));
  const strokes = [crest[5]!, between(crest[5]!, crest[6]!), crest[6]!].map(({ x, y }) => [
    { x: x - 0.5, y: y + 1.5 },
    { x: x - 1.5, y: y * 0.2 },
  ]);
  hatch(pen, strokes, `${INK}b3`, 0.65);
  const mouth = rough([
    [-0.28, 0],
    [-0.25, 0.36],
    [-0.17, 0.6],
    [-0.13, 0.38],
    [-0.08, 0.68],
    [-0.02, 0.44],
    [0.03, 0.66],
    [0.08, 0.46],
    [0.12, 0.52],
    [0.19, 0],
  ]);
  fillWith(pen, '#241d2b', shape(mouth));
  strokeWith(pen, INK, 1.15, shape(crest));
}

export function drawStalagmites(pen: Pen, width: number, random: Random): void {
  for (const [across, share] of [
    [-0.3, 0.55],
    [0.3, 0.7],
    [0, 1],
  ] as const) {
    const [x, half, foot] = [across * width, width * (0.1 + 0.1 * share), share - 1];
    const tip = { x: x + (random() - 0.5) * 1.5, y: -width * share * (0.8 + random() * 0.18) };
    const sides = [
      { x: x - half, y: foot },
      { x: x - half * 0.45, y: tip.y * 0.45 },
      tip,
      { x: x + half * 0.5, y: tip.y * 0.4 },
      { x: x + half, y: foot },
    ];
    fillWith(pen, '#d6cfd8', shape(sides));
    fillWith(pen, '#5d546b73', shape([...sides.slice(2), { x, y: foot }]));
    strokeWith(pen, INK, 0.8, shape(sides));
  }
}
