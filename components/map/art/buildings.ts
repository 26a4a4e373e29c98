import type { Random } from '@/lib/dice/random';
import { fillWith, strokeWith, type Pen } from '../geometry';
import { INK, polygon } from './relief';

// Each of these stands on the origin, lit from the west and shaded on the east.

const ROOFS = [
  ['#c4704a', '#9c5034'],
  ['#b85f43', '#8f4530'],
  ['#cf8c58', '#a5683c'],
  ['#8794a0', '#636f7d'],
] as const;
const [WALL, SHADED_WALL] = ['#f3e7cb', '#c9b694'];

function inked(pen: Pen, colour: string, corners: [number, number][]): void {
  const outline = polygon(corners);
  fillWith(pen, colour, outline);
  strokeWith(pen, INK, 0.7, outline);
}

function opening(pen: Pen, x: number, foot: number, width: number, height: number): void {
  pen.beginPath();
  pen.roundRect(x - width / 2, foot - height, width, height, [width / 2, width / 2, 0, 0]);
  fillWith(pen, INK);
}

/** Its gable faces south-west, and its long side runs back into the shade. */
export function drawHouse(pen: Pen, width: number, random: Random): void {
  const [lit, shaded] = ROOFS[Math.floor(random() * ROOFS.length)]!;
  const [west, east] = [-width / 2, width / 2];
  const corner = west + width * (0.42 + random() * 0.16);
  const middle = (west + corner) / 2;
  const eaves = -width * (0.32 + random() * 0.2);
  const ridge = eaves - width * 0.32;
  const back = -width * 0.08;
  inked(pen, SHADED_WALL, [
    [corner, 0],
    [east, back],
    [east, eaves + back],
    [corner, eaves],
  ]);
  inked(pen, WALL, [
    [west, 0],
    [corner, 0],
    [corner, eaves],
    [middle, ridge],
    [west, eaves],
  ]);
  inked(pen, random() < 0.7 ? lit : shaded, [
    [middle, ridge],
    [east - (corner - middle), ridge + back],
    [east + 0.6, eaves + back],
    [corner, eaves + 0.4],
  ]);
  opening(pen, middle, 0, width * 0.13, width * 0.22);
}

export function drawTower(pen: Pen, height: number, random: Random): void {
  const [lit, shaded] = ROOFS[Math.floor(random() * ROOFS.length)]!;
  const half = height * 0.15;
  const [eaves, tip] = [-height * 0.6, -height * 0.98];
  const edge = half * 0.3;
  inked(pen, WALL, [
    [-half, -0.6],
    [edge, 0],
    [edge, eaves],
    [-half, eaves],
  ]);
  inked(pen, SHADED_WALL, [
    [edge, 0],
    [half, -1],
    [half, eaves],
    [edge, eaves],
  ]);
  inked(pen, lit, [
    [-half - 1, eaves],
    [0, tip],
    [edge, eaves + 0.8],
  ]);
  inked(pen, shaded, [
    [edge, eaves + 0.8],
    [0, tip],
    [half + 1, eaves],
  ]);
  opening(pen, -half * 0.35, eaves * 0.6, half * 0.4, height * 0.13);
}
