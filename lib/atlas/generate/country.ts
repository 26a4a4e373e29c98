import { createNoise2D } from 'simplex-noise';
import type { Random } from '@/lib/dice/random';
import { distance, neighbours, type Hex } from '@/lib/hex/hex';
import { centreOf, hexesOf, type Frame } from '@/lib/hex/layout';
import type { TerrainId } from '@/lib/rules/tables/terrain';

/** One hex of a map in the making. */
export interface Plot {
  hex: Hex;
  /** In hex widths. */
  x: number;
  y: number;
  /** Its neighbours on the map: fewer than six at the edge. */
  around: Plot[];
  terrain: TerrainId;
  /** Steps from the sea. */
  inland: number;
  /** The share of the land that lies lower, from 0 to 1. */
  height: number;
  /** Where its river goes next, if it has one that stays on the map. */
  downstream: Plot | null;
  river: boolean;
  lake: boolean;
  region: number;
}

export interface Country {
  plots: Plot[];
  random: Random;
  /** The usual width of a range or a forest, in hexes. It shrinks on a small map, which would otherwise hold only one. */
  grain: number;
}

export function blankCountry(frame: Frame, random: Random): Country {
  const plots = hexesOf(frame).map((hex): Plot => {
    const { x, y } = centreOf(frame, hex, 1 / Math.sqrt(3));
    return {
      hex,
      x,
      y,
      around: [],
      terrain: 'plains',
      inland: 0,
      height: 0,
      downstream: null,
      river: false,
      lake: false,
      region: 0,
    };
  });
  const byHex = new Map(plots.map((plot) => [plot.hex, plot]));
  for (const plot of plots) {
    plot.around = neighbours(plot.hex)
      .map((hex) => byHex.get(hex))
      .filter((next) => next !== undefined);
  }
  return { plots, random, grain: 2.4 * plots.length ** 0.23 };
}

export const isLand = (plot: Plot): boolean => plot.terrain !== 'water';
export const atEdge = (plot: Plot): boolean => plot.around.length < 6;

/** A fresh, smooth field from about -1 to 1, whose rises are about `width` hexes apart. */
export function swell(random: Random, width: number): (plot: Plot) => number {
  const noise = createNoise2D(random);
  const shift = random() * 100;
  return ({ x, y }) =>
    0.78 * noise(x / width + shift, y / width) + 0.22 * noise((2.3 * x) / width, (2.3 * y) / width + shift);
}

/** Highest score first. Each plot is scored once, so a score may be random. */
export function bestFirst(plots: readonly Plot[], score: (plot: Plot) => number): Plot[] {
  return plots
    .map((plot) => ({ plot, score: score(plot) }))
    .sort((a, b) => b.score - a.score)
    .map(({ plot }) => plot);
}

/** The first `count` candidates that keep `gap` steps from one another. */
export function spaced(candidates: readonly Plot[], count: number, gap: number): Plot[] {
  const chosen: Plot[] = [];
  for (const plot of candidates) {
    if (chosen.length >= count) break;
    if (chosen.every((other) => distance(other.hex, plot.hex) >= gap)) chosen.push(plot);
  }
  return chosen;
}

/** Steps from the nearest source to every plot that can be reached, nearest first. */
export function spread(sources: readonly Plot[], passes: (to: Plot, from: Plot) => boolean): Map<Plot, number> {
  const steps = new Map(sources.map((plot) => [plot, 0]));
  steps.forEach((count, plot) => {
    for (const next of plot.around) if (!steps.has(next) && passes(next, plot)) steps.set(next, count + 1);
  });
  return steps;
}

/** Splits plots into unbroken patches of one kind, largest first. */
export function patchesOf(plots: readonly Plot[], kindOf: (plot: Plot) => unknown): Plot[][] {
  const left = new Set(plots);
  const patches: Plot[][] = [];
  for (const first of left) {
    const kind = kindOf(first);
    const patch = [first];
    left.delete(first);
    for (const plot of patch) {
      for (const next of plot.around) if (kindOf(next) === kind && left.delete(next)) patch.push(next);
    }
    patches.push(patch);
  }
  return patches.sort((a, b) => b.length - a.length);
}
