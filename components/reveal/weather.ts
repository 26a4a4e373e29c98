import type { Random } from '@/lib/dice/random';
import { PALETTE } from '@/lib/terms/palette';
import type { WeatherId } from '@/lib/terms/weather';
import { HEIGHT, WIDTH } from './plate';

interface Fall {
  count: number;
  /** A streak runs so far across and down. */
  run: readonly [number, number];
  width: number;
  opacity: number;
  /** It keeps to the ground, below this height. */
  below?: number;
}

const FALLS: Partial<Record<WeatherId, Fall>> = {
  rain: { count: 420, run: [-7, 48], width: 1.3, opacity: 0.34 },
  storm: { count: 420, run: [-15, 52], width: 1.3, opacity: 0.36 },
  gale: { count: 520, run: [-60, 44], width: 1.4, opacity: 0.38 },
  hurricane: { count: 760, run: [-130, 30], width: 1.6, opacity: 0.4 },
  frost: { count: 160, run: [0, 0.1], width: 3, opacity: 0.7 },
  snow: { count: 420, run: [0, 0.1], width: 7, opacity: 0.85 },
  blizzard: { count: 900, run: [-26, 9], width: 4, opacity: 0.7 },
  fog: { count: 260, run: [-560, 0], width: 46, opacity: 0.016, below: 700 },
};

/** The words keep to the left of this. */
const WORDS_END = 990;

const THUNDERY: readonly WeatherId[] = ['storm', 'gale', 'hurricane'];

/** Rain, snow or fog, thinning out towards the words. */
export function drawWeather(pen: CanvasRenderingContext2D, weather: WeatherId, random: Random): void {
  const fall = FALLS[weather];
  if (!fall) return;
  const { count, run, width, opacity, below = 0 } = fall;
  pen.strokeStyle = PALETTE.text;
  pen.lineCap = 'round';
  for (let n = 0; n < count; n++) {
    const x = WIDTH - run[0] - random() ** 1.3 * 1000;
    const y = below + random() * (HEIGHT - below);
    const size = 0.4 + random() * 0.6;
    pen.globalAlpha = opacity * size;
    pen.lineWidth = width * size;
    pen.beginPath();
    pen.moveTo(x, y);
    pen.lineTo(x + run[0] * size, y + run[1] * size);
    pen.stroke();
  }
}

/** The SVG paths of a bolt and its forks, if the weather has lightning in it. */
export function lightningOf(weather: WeatherId, random: Random): { path: string; width: number }[] {
  if (!THUNDERY.includes(weather)) return [];
  const clearOfWords = (x: number) => WORDS_END + Math.abs(x - WORDS_END);
  const bolt = (x: number, y: number, joints: number, lean: number) =>
    Array.from({ length: joints }, (_, n) =>
      n === 0
        ? ([x, y] as const)
        : ([(x = clearOfWords(x + lean + (random() - 0.5) * 52)), (y += 22 + random() * 34)] as const),
    );
  const trunk = bolt(1170, -10, 23, -5);
  const strokes = [
    { joints: trunk.slice(0, 11), width: 5.5 },
    { joints: trunk, width: 3 },
    { joints: bolt(...trunk[3]!, 6, -20), width: 2 },
    { joints: bolt(...trunk[9]!, 4, -16), width: 1.6 },
  ];
  return strokes.map(({ joints, width }) => ({ path: `M${joints.join('L')}`, width }));
}
