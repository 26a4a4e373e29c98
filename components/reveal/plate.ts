import { createNoise2D } from 'simplex-noise';
import { seededRandom, type Random } from '@/lib/dice/random';

/** The picture is drawn on a plate of this size, and scaled to its screen. */
export const WIDTH = 1920;
export const HEIGHT = 1080;
/** The heart of the glow, where the silhouette stands. */
export const HEART = { x: 1450, y: 540 };

export type Noise = (x: number, y: number) => number;

/** Seeded by the encounter's name, so that every screen draws the same picture. */
export const chanceOf = (name: string): Random =>
  seededRandom([...name].reduce((seed, letter) => Math.imul(seed, 31) + letter.codePointAt(0)!, 7));

/** Three octaves, from about −1 to 1. */
export function fractalNoise(random: Random): Noise {
  const noise = createNoise2D(random);
  return (x, y) => (noise(x, y) + noise(x * 2.1 + 9, y * 2.1) * 0.5 + noise(x * 4.3, y * 4.3 + 9) * 0.25) / 1.4;
}
