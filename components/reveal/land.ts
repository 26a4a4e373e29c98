import type { Random } from '@/lib/dice/random';
import { PALETTE } from '@/lib/terms/palette';
import { MOODS, type Mood } from './moods';
import { fractalNoise, HEART, HEIGHT, WIDTH } from './plate';

type Skyline = (x: number) => number;

/** Where the silhouette's feet are. */
const SUMMIT = 826;
const STEP = 4;

const ease = (value: number) => {
  const part = Math.min(1, Math.max(0, value));
  return part * part * (3 - 2 * part);
};

function ridge(pen: CanvasRenderingContext2D, skyline: Skyline, fill: string, rim: string, random: Random): void {
  pen.beginPath();
  for (let x = -STEP; x <= WIDTH + STEP; x += STEP) pen.lineTo(x, skyline(x));
  pen.strokeStyle = rim;
  pen.lineWidth = 3;
  pen.stroke();
  pen.lineTo(WIDTH + STEP, HEIGHT);
  pen.lineTo(-STEP, HEIGHT);
  pen.fillStyle = fill;
  pen.fill();

  // Slopes that face east are hatched, as the map's hills are.
  pen.save();
  pen.clip();
  pen.beginPath();
  for (let x = 0; x < WIDTH; x += 8) {
    if (skyline(x + 10) - skyline(x - 10) < 3) continue;
    const [top, length] = [skyline(x) + 6 + random() * 12, 25 + random() * 70];
    pen.moveTo(x, top);
    pen.lineTo(x - length * 0.45, top + length);
  }
  pen.strokeStyle = '#4d4131';
  pen.lineWidth = 1.2;
  pen.stroke();
  pen.restore();
}

/** Two ridges, the nearer rising to a knoll under the silhouette. */
export function drawLand(pen: CanvasRenderingContext2D, mood: Mood, random: Random): void {
  const { crags } = MOODS[mood];
  const noise = fractalNoise(random);
  const relief = (x: number, row: number) =>
    noise(x / 1100, row) * 26 + (Math.abs(noise(x / 300, row + 5)) - 0.35) * 62 * crags;

  ridge(pen, (x) => 985 - ease((x - 620) / 560) * 105 + relief(x, 0), '#211c16', '#4d4131', random);
  const knoll: Skyline = (x) => {
    const rise = 1 - ease((Math.abs(x - HEART.x) - 220) / (x < HEART.x ? 300 : 620));
    return 1052 - rise * (1052 - SUMMIT) + relief(x, 20) * (0.7 - rise * 0.55);
  };
  ridge(pen, knoll, PALETTE.table, PALETTE.table, random);
}
