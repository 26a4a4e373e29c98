import type { Belts, Land } from './climates';
import { bestFirst, isLand, swell, type Country, type Plot } from './country';

/** The heights at which each kind of ground begins. */
const UPLAND = 0.64;
const CRAGS = 0.81;
const MOUNTAINS = 0.87;
const SUMMITS = 0.965;

function layBelts(plots: Plot[], belts: Belts, wetness: (plot: Plot) => number): void {
  const driestFirst = bestFirst(plots, (plot) => -wetness(plot));
  let percent = 0;
  for (const [terrain, share] of belts) {
    const from = Math.round((plots.length * percent) / 100);
    percent += share;
    for (const plot of driestFirst.slice(from, Math.round((plots.length * percent) / 100))) plot.terrain = terrain;
  }
}

/** A lone hex takes the commonest terrain of the lower ground round it. */
function mergeSpecks(plots: Plot[]): void {
  for (const plot of plots) {
    if (plot.around.some((next) => next.terrain === plot.terrain)) continue;
    const others = plot.around.filter((next) => isLand(next) && next.height < MOUNTAINS);
    const [commonest] = bestFirst(others, (a) => others.filter((b) => b.terrain === a.terrain).length);
    if (commonest) plot.terrain = commonest.terrain;
  }
}

/** Gives every land plot its terrain, by height and wetness. */
export function growCover({ plots, random, grain }: Country, climate: Land): void {
  const land = plots.filter(isLand);
  const between = (from: number, to: number) => land.filter((plot) => plot.height >= from && plot.height < to);
  const rain = swell(random, grain * 1.15);
  const seepage = swell(random, grain);
  const beaches = swell(random, grain);
  const watered = (plot: Plot) => plot.around.filter((next) => next.river || next.lake).length;
  // In dry country a river is a green ribbon; in wet country it makes little odds.
  const wetness = (plot: Plot) => rain(plot) + (watered(plot) * 0.04) / climate.rainfall ** 1.5;

  const lowland = between(0, UPLAND);
  layBelts(lowland, climate.lowland, wetness);
  layBelts(between(UPLAND, CRAGS), climate.upland, wetness);
  for (const plot of between(CRAGS, Infinity)) {
    plot.terrain = plot.height >= SUMMITS ? 'high-mountains' : plot.height >= MOUNTAINS ? 'mountains' : climate.crags;
  }
  for (const plot of lowland) if (plot.inland === 1 && beaches(plot) > -0.35) plot.terrain = 'coast';

  const sodden = bestFirst(
    lowland,
    (plot) => seepage(plot) + wetness(plot) * 0.5 + watered(plot) * 0.08 - plot.height * 1.5,
  );
  for (const plot of sodden.slice(0, Math.round(land.length * climate.swamp))) plot.terrain = 'swamp';
  mergeSpecks(between(0, MOUNTAINS));
}
