import TinyQueue from 'tinyqueue';
import { bestFirst, isLand, spread, swell, type Country } from './country';

/** Lets the sea in from one side, lowest ground first, so that it is one body and covers 16 to 24% of the map. */
export function floodSea(country: Country): void {
  const { plots, random, grain } = country;
  const bearing = random() * 2 * Math.PI;
  const [east, south] = [Math.cos(bearing), Math.sin(bearing)];
  const side = Math.sqrt(plots.length);
  const gulfs = swell(random, side * 0.6);
  const bays = swell(random, grain * 0.7);
  const ground = plots.map(
    (plot) => plot.x * east + plot.y * south + gulfs(plot) * side * 0.2 + bays(plot) * grain * 0.27,
  );
  const deepest = plots.reduce((a, b) => (ground[b.index]! < ground[a.index]! ? b : a));
  const shore = new TinyQueue([deepest], (a, b) => ground[a.index]! - ground[b.index]!);
  const queued = new Set([deepest]);

  for (let left = Math.round(plots.length * (0.16 + random() * 0.08)); left > 0; left--) {
    const plot = shore.pop()!;
    plot.terrain = 'water';
    for (const next of plot.around) {
      if (!queued.has(next)) shore.push(next);
      queued.add(next);
    }
  }
  const sea = plots.filter((plot) => !isLand(plot));
  spread(country, sea, isLand).forEach((steps, index) => (plots[index]!.inland = steps));
}

/** Ranges follow the lines where a field crosses zero, which makes them long and narrow; a second field breaks them. */
export function raiseLand({ plots, random, grain }: Country): void {
  const folds = swell(random, grain * 2.6);
  const uplift = swell(random, grain * 1.7);
  const land = bestFirst(
    plots.filter(isLand),
    (plot) => -Math.abs(folds(plot)) * 1.6 + uplift(plot) * 0.45 + Math.min(1, plot.inland / (grain * 0.7)) * 0.7,
  );
  land.forEach((plot, place) => (plot.height = 1 - place / land.length));
}
