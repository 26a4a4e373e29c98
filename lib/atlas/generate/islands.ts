import { atEdge, bestFirst, isLand, patchesOf, spaced, spread, swell, type Country, type Plot } from './country';

const LAND_SHARE = 0.34;
/** The fewest hexes that an island needs for a harbour. */
const PEOPLED = 5;

/** Raises islands round hearts that are spaced through the sea, with a strait between each and the next. */
export function scatterIslands(country: Country): void {
  const { plots, random, grain } = country;
  const count = Math.max(2, Math.round(plots.length ** 0.5 / 3.5));
  const offshore = spread(country, plots.filter(atEdge), () => true);
  const inner = plots.filter((plot) => offshore[plot.index]! >= 2);
  const gap = Math.sqrt(plots.length / count);
  const hearts = spaced(bestFirst(inner, random), count, Math.max(3, Math.round(gap * 0.7))).map((plot, place) => ({
    plot,
    size: place === 0 ? 1.5 : 0.6 + random() * 0.7,
  }));
  const bays = swell(random, grain * 0.5);
  const nearest = plots.map((plot) =>
    hearts
      .map((heart) => ({ heart, away: Math.hypot(plot.x - heart.plot.x, plot.y - heart.plot.y) / heart.size }))
      .reduce((a, b) => (b.away < a.away ? b : a)),
  );
  const dry = plots.filter(
    (plot) =>
      !atEdge(plot) &&
      plot.around.every((next) => next.index > plot.index || nearest[next.index]!.heart === nearest[plot.index]!.heart),
  );
  const highest = bestFirst(
    dry,
    (plot) => bays(plot) * 0.24 - nearest[plot.index]!.away / gap - 0.4 / offshore[plot.index]!,
  );
  const land = new Set(highest.slice(0, Math.round(plots.length * LAND_SHARE)));
  const sea = plots.filter((plot) => !land.has(plot));
  for (const plot of sea) plot.terrain = 'water';
  spread(country, sea, isLand).forEach((steps, index) => (plots[index]!.inland = steps));
}

/** The towns, and after them a harbour on each sizeable island that has no town on its shore. */
export function withHarbours(country: Country, towns: Plot[]): Plot[] {
  const harbours = patchesOf(country, isLand)
    .filter((patch) => isLand(patch[0]!) && patch.length >= PEOPLED)
    .filter((island) => !towns.some((town) => town.inland === 1 && island.includes(town)))
    .flatMap((island) =>
      bestFirst(
        island.filter((plot) => plot.inland === 1 && !plot.lake),
        (plot) => country.random() - plot.height,
      ).slice(0, 1),
    );
  return [...towns, ...harbours];
}
