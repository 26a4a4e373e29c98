import { createNoise2D } from 'simplex-noise';
import type { Random } from '@/lib/dice/random';
import { distance, neighbours, type Hex } from '@/lib/hex/hex';
import { centreOf, hexesOf, inFrame, squareOf, type Frame } from '@/lib/hex/layout';
import type { TerrainId } from '@/lib/terms/terrain';

/** One hex of a map in the making. */
export interface Plot {
  hex: Hex;
  /** Its place in the country's plots. Arrays by this are several times quicker than maps by plot. */
  index: number;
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
  /** Solid, so that the map has no hex here. */
  rock: boolean;
  region: number;
}

export interface Country {
  plots: Plot[];
  plotAt: (hex: Hex) => Plot | undefined;
  random: Random;
  /** The usual width of a range or a forest, in hexes. It shrinks on a small map, which would otherwise hold only one. */
  grain: number;
}

export function blankCountry(frame: Frame, random: Random): Country {
  const plots = hexesOf(frame).map((hex, index): Plot => {
    const { x, y } = centreOf(frame, hex, 1 / Math.sqrt(3));
    return {
      hex,
      index,
      x,
      y,
      around: [],
      terrain: 'plains',
      inland: 0,
      height: 0,
      downstream: null,
      river: false,
      lake: false,
      rock: false,
      region: 0,
    };
  });
  const country: Country = {
    plots,
    plotAt: (hex) => {
      const { column, row } = squareOf(frame, hex);
      return inFrame(frame, hex) ? plots[row * frame.columns + column] : undefined;
    },
    random,
    grain: Math.min(16, 2.4 * plots.length ** 0.23),
  };
  for (const plot of plots)
    plot.around = neighbours(plot.hex)
      .map(country.plotAt)
      .filter((next) => next !== undefined);
  return country;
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
  // With each plot's place packed under its score, the sort needs no comparator and is far quicker.
  const count = plots.length;
  const keys = new Float64Array(plots.map((plot, place) => Math.round(-score(plot) * 1e6) * count + place)).sort();
  return plots.map((_, rank) => plots[keys[rank]! - Math.floor(keys[rank]! / count) * count]!);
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

/** By plot index, the steps from the nearest source, or -1 where none can reach. */
export function spread(
  { plots }: Country,
  sources: readonly Plot[],
  passes: (to: Plot, from: Plot) => boolean,
): Int16Array {
  const steps = new Int16Array(plots.length).fill(-1);
  const queue = [...sources];
  for (const plot of sources) steps[plot.index] = 0;
  for (const plot of queue) {
    for (const next of plot.around) {
      if (steps[next.index]! >= 0 || !passes(next, plot)) continue;
      steps[next.index] = steps[plot.index]! + 1;
      queue.push(next);
    }
  }
  return steps;
}

/** Splits the country into unbroken patches of one kind, largest first. */
export function patchesOf({ plots }: Country, kindOf: (plot: Plot) => unknown): Plot[][] {
  const kinds = plots.map(kindOf);
  const claimed = new Uint8Array(plots.length);
  const patches: Plot[][] = [];
  for (const first of plots) {
    if (claimed[first.index]) continue;
    claimed[first.index] = 1;
    const patch = [first];
    for (const plot of patch) {
      for (const next of plot.around) {
        if (claimed[next.index] || kinds[next.index] !== kinds[first.index]) continue;
        claimed[next.index] = 1;
        patch.push(next);
      }
    }
    patches.push(patch);
  }
  return patches.sort((a, b) => b.length - a.length);
}
