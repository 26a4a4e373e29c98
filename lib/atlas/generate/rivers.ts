import TinyQueue from 'tinyqueue';
import { atEdge, bestFirst, isLand, spaced, type Country, type Plot } from './country';

const LAND_PER_SPRING = 60;
const LAND_PER_LAKE = 170;
const SHORTEST_RIVER = 4;
/** Ground this many steps from the sea may drain off the edge of the map instead. */
const FAR_INLAND = 24;

/**
 * Where rain on each plot runs next. Working up from the outlets, lowest ground first, gives a hollow a way out over
 * the lowest part of its rim.
 */
function drainage({ plots, random, grain }: Country): Map<Plot, Plot | null> {
  const outlets = plots.filter((plot) => !isLand(plot) || (atEdge(plot) && plot.inland > FAR_INLAND));
  const drains = new Map<Plot, Plot | null>(outlets.map((plot) => [plot, null]));
  const reached = (plot: Plot, spent: number) => ({
    plot,
    level: spent + (0.15 + plot.height ** 2) * (0.4 + random()) + (atEdge(plot) ? grain / 10 : 0),
  });
  const frontier = new TinyQueue(
    outlets.map((plot) => reached(plot, 0)),
    (a, b) => a.level - b.level,
  );
  for (let low = frontier.pop(); low; low = frontier.pop()) {
    for (const next of low.plot.around) {
      if (drains.has(next)) continue;
      drains.set(next, low.plot);
      frontier.push(reached(next, low.level));
    }
  }
  return drains;
}

/** `rainfall` scales the number of rivers and lakes, and is 1 in temperate country. */
export function runRivers(country: Country, rainfall: number): void {
  const { plots, random } = country;
  const land = plots.filter(isLand);
  const drains = drainage(country);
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
      // Joining the first river in reach keeps two from running side by side.
      next = next.around.find((plot) => plot.river) ?? drains.get(next) ?? null;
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
