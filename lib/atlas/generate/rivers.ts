import TinyQueue from 'tinyqueue';
import type { Random } from '@/lib/dice/random';
import { atEdge, bestFirst, isLand, spaced, type Country, type Plot } from './country';

const LAND_PER_SPRING = 60;
const LAND_PER_LAKE = 170;
const SHORTEST_RIVER = 4;
/** Ground this many steps from the sea may drain off the edge of the map instead. */
const FAR_INLAND = 16;

/**
 * The climb from the nearest outlet to each plot. Every plot but an outlet has a neighbour with less, so a river that
 * keeps to a falling climb leaves a hollow by the lowest part of its rim and never loops.
 */
function climbs(plots: Plot[]): Float64Array {
  const outlets = plots.filter((plot) =>
    isLand(plot) ? atEdge(plot) && plot.inland > FAR_INLAND : plot.around.some(isLand),
  );
  const climb = new Float64Array(plots.length).fill(Infinity);
  for (const plot of outlets) climb[plot.index] = 0;
  const frontier = new TinyQueue(
    outlets.map((plot) => ({ plot, level: 0 })),
    (a, b) => a.level - b.level,
  );
  for (let low = frontier.pop(); low; low = frontier.pop()) {
    for (const plot of low.plot.around) {
      if (!isLand(plot) || climb[plot.index]! < Infinity) continue;
      const level = low.level + 0.1 + plot.height ** 3 * 2;
      climb[plot.index] = level;
      frontier.push({ plot, level });
    }
  }
  return climb;
}

/** A river's next plot: low ground for choice, and seldom straight on. Null where it leaves the map. */
function meander(course: Plot[], climb: Float64Array, random: Random): Plot | null {
  const here = course.at(-1)!;
  // Joining the first water in reach keeps two rivers from running side by side.
  const mouth =
    here.around.find((plot) => !isLand(plot)) ?? here.around.find((plot) => plot.river && plot.height <= here.height);
  if (mouth) return mouth;
  const before = course.at(-2);
  const awkwardness = (plot: Plot) =>
    (before && plot.hex - here.hex === here.hex - before.hex ? 0.12 : 0) +
    (before?.around.includes(plot) ? 1 : 0) +
    (atEdge(plot) && plot.inland <= FAR_INLAND ? 0.3 : 0);
  const falls = here.around.filter((plot) => climb[plot.index]! < climb[here.index]!);
  return bestFirst(falls, (plot) => random() * 0.2 - plot.height - awkwardness(plot))[0] ?? null;
}

/** `rainfall` scales the number of rivers and lakes, and is 1 in temperate country. */
export function runRivers({ plots, random }: Country, rainfall: number): void {
  const land = plots.filter(isLand);
  const climb = climbs(plots);
  const heights = land.filter((plot) => plot.height > 0.6 && plot.height < 0.93 && !atEdge(plot));
  const springs = spaced(
    bestFirst(heights, (plot) => plot.height + Math.min(plot.inland, 12) / 30 + random() * 0.4),
    Math.ceil((land.length * rainfall) / (LAND_PER_SPRING + land.length / 300)),
    4,
  );

  for (const spring of springs) {
    const course: Plot[] = [];
    let next: Plot | null = spring;
    while (next && isLand(next) && !next.river) {
      course.push(next);
      next = meander(course, climb, random);
    }
    if (course.length < SHORTEST_RIVER) continue;
    course.forEach((plot, step) => {
      plot.river = true;
      plot.downstream = course[step + 1] ?? next;
    });
  }

  const basins = land.filter((plot) => plot.inland > 1 && plot.height < 0.8 && !atEdge(plot));
  const lakes = spaced(
    bestFirst(basins, (plot) => random() + (plot.river ? 0.25 : 0)),
    Math.ceil((land.length * rainfall) / LAND_PER_LAKE),
    5,
  );
  for (const plot of lakes) plot.lake = true;
}
