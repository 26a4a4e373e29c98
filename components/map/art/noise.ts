import { createNoise2D } from 'simplex-noise';
import { seededRandom, type Random } from '@/lib/dice/random';
import type { Hex } from '@/lib/hex/hex';
import type { Point } from '@/lib/hex/layout';

// The art depends on position alone. Seeding it from the generator's seed would give the unseen world away.
const simplex = createNoise2D(seededRandom(1));

export const randomFor = (hex: Hex, purpose: number): Random =>
  seededRandom(Math.imul(hex, 0x632be5ab) + purpose * 7919);

/** Fractal noise from about -1 to 1. Each `strand` is unlike the others. */
export function noise(x: number, y: number, wavelength: number, strand: number, octaves = 2): number {
  let sum = 0;
  for (let octave = 0, weight = 0.68, size = wavelength; octave < octaves; octave++, weight /= 2, size /= 2.1) {
    sum += weight * simplex(x / size + strand * 37.3, y / size + octave * 11.9);
  }
  return sum;
}

export const wobbled = ({ x, y }: Point, wavelength: number, amplitude: number, strand: number): Point => ({
  x: x + amplitude * noise(x, y, wavelength, strand),
  y: y + amplitude * noise(x, y, wavelength, strand + 1),
});

export function smoothstep(low: number, high: number, value: number): number {
  const share = Math.min(1, Math.max(0, (value - low) / (high - low)));
  return share * share * (3 - 2 * share);
}
