import type { Random } from '@/lib/dice/random';
import { MOODS, type Mood } from './moods';
import { fractalNoise, HEART, HEIGHT, WIDTH, type Noise } from './plate';

/** A point on an engraved line, and the room between that line and the next. */
type Point = { x: number; y: number; room: number };

const SPACING = 7;
const STEP = 6;
/** Nothing left of this glows: the words go there. */
const LEFT = 915;
const REACH = 780;

const steps = <Step>(from: number, to: number, by: number, make: (at: number) => Step): Step[] =>
  Array.from({ length: Math.floor((to - from) / by) + 1 }, (_, n) => make(from + n * by));

const across = (room: number, overhang: number, lift: (x: number, y: number) => number): Point[][] =>
  steps(-overhang, HEIGHT + overhang, room, (y) =>
    steps(LEFT, WIDTH + STEP, STEP, (x) => ({ x, y: y + lift(x, y), room })),
  );

const fromHeart = (angle: number, radius: number, room: number): Point => ({
  x: HEART.x + Math.cos(angle) * radius,
  y: HEART.y + Math.sin(angle) * radius,
  room,
});

const RAYS = 150;
const TURN = Math.PI * 2;

const STROKES = {
  waves: (noise) => across(SPACING, 30, (x, y) => noise(x / 900, y / 700) * 16),
  slashes: (noise) => across(11, 420, (x, y) => (HEART.x - x) * 0.62 + noise(x / 1400, y / 260) * 7),
  zigzags: (noise) => across(9, 40, (x, y) => Math.abs(((x - LEFT) % 72) - 36) * 0.7 + noise(x / 800, y / 600) * 14),
  rings: () =>
    steps(4, REACH, 8, (radius) =>
      steps(0, TURN + 0.1, Math.min(0.1, STEP / radius), (angle) => fromHeart(angle, radius, 8)),
    ),
  rays: () =>
    steps(0, TURN, TURN / RAYS, (angle) =>
      steps(0, REACH, STEP, (radius) => fromHeart(angle, radius, (radius * TURN) / RAYS + 0.6)),
    ),
} satisfies Record<string, (noise: Noise) => Point[][]>;

/** For each ink: the glow at which its line begins, the glow at which it is widest, and its share of the room then. */
const LAYS = [
  { from: 0.02, to: 0.34, widest: 0.66 },
  { from: 0.26, to: 0.72, widest: 1.06 },
  { from: 0.6, to: 1.12, widest: 1.08 },
] as const;

/** Fills a line that swells and thins along its length. */
function swell(pen: CanvasRenderingContext2D, line: Point[], widths: number[]): void {
  const edge = (n: number, side: number) => {
    const [before, here, after] = [line[n - 1] ?? line[n]!, line[n]!, line[n + 1] ?? line[n]!];
    const [dx, dy] = [after.x - before.x, after.y - before.y];
    const out = (side * widths[n]!) / 2 / Math.hypot(dx, dy);
    pen.lineTo(here.x - dy * out, here.y + dx * out);
  };
  for (let first = 0; first < line.length; first++) {
    if (widths[first] === 0) continue;
    let last = first;
    while (last < line.length - 1 && widths[last]! > 0) last++;
    const start = Math.max(0, first - 1);
    pen.beginPath();
    for (let n = start; n <= last; n++) edge(n, 1);
    for (let n = last; n >= start; n--) edge(n, -1);
    pen.fill();
    first = last;
  }
}

/** Engraves the sky: lines that thicken with a clouded glow. */
export function engraveSky(pen: CanvasRenderingContext2D, mood: Mood, random: Random): void {
  const { strokes, inks, turmoil } = MOODS[mood];
  const noise = fractalNoise(random);
  const glowAt = ({ x, y }: Point) => {
    const out = Math.hypot((x - HEART.x) / (x < HEART.x ? 545 : 640), (y - HEART.y) / 640);
    const cloud = noise(x / 330 + noise(x / 500, y / 300) * 0.4, y / 190) * 0.3 * turmoil;
    return (1.2 * (1 - out ** 1.35) + cloud * Math.min(1, out * 1.5 + 0.2)) * Math.min(1, Math.max(0, x - LEFT) / 160);
  };

  const lines = STROKES[strokes](noise).map((line) => ({ line, glows: line.map(glowAt) }));
  LAYS.forEach(({ from, to, widest }, ink) => {
    pen.fillStyle = inks[ink]!;
    for (const { line, glows } of lines) {
      const share = (glow: number) => Math.min(1, Math.max(0, (glow - from) / (to - from))) * widest;
      swell(
        pen,
        line,
        glows.map((glow, n) => share(glow) * line[n]!.room),
      );
    }
  });
}
