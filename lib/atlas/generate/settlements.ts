import type { TerrainId } from '@/lib/terms/terrain';
import type { Landmark } from '../atlas';
import { atEdge, bestFirst, isLand, patchesOf, spaced, spread, type Country, type Plot } from './country';
import type { Namer } from './namer';
import { SETTLEMENT_NAMES, SIGHTS } from './place-names';

/** How much people want to live on each terrain; any other counts as 0. */
const APPEAL: Partial<Record<TerrainId, number>> = {
  plains: 1,
  coast: 0.9,
  prairie: 0.9,
  'light-forest': 0.7,
  hills: 0.6,
  'medium-forest': 0.3,
  moor: 0.3,
  swamp: -1,
  desolation: -1,
  mountains: -2,
  'high-mountains': -3,
};
const ARABLE: readonly TerrainId[] = ['plains', 'prairie', 'light-forest'];

/** Sites on the mainland, so that roads can join them all. The first has the most land round it, and is the start. */
export function settle(country: Country): Plot[] {
  const { plots, random } = country;
  const mainland = patchesOf(country, isLand).find((patch) => isLand(patch[0]!))!;
  const count = Math.max(2, Math.round(mainland.length ** 0.7 / 10));
  const appeal = (plot: Plot) =>
    (APPEAL[plot.terrain] ?? 0) +
    (plot.river ? 0.5 : 0) +
    (plot.inland === 1 ? 0.3 : 0) -
    (atEdge(plot) ? 4 : 0) -
    (plot.around.some(atEdge) ? 0.7 : 0) +
    random();
  const ranked = bestFirst(
    mainland.filter((plot) => !plot.lake),
    appeal,
  );
  const towns = spaced(
    ranked.slice(0, Math.ceil(ranked.length * 0.7)),
    count,
    Math.max(3, Math.round(Math.sqrt(mainland.length / count) * 0.7)),
  );

  for (const town of towns) {
    const fields = town.around.filter((plot) => ARABLE.includes(plot.terrain) && random() < 0.8);
    for (const plot of fields) plot.terrain = 'farmland';
    if (town.terrain !== 'coast' && town.height < 0.64) town.terrain = 'farmland';
  }
  const middle = { x: (plots[0]!.x + plots.at(-1)!.x) / 2, y: (plots[0]!.y + plots.at(-1)!.y) / 2 };
  return bestFirst(
    towns,
    (town) =>
      town.around.filter((plot) => plot.terrain === 'farmland').length * 0.5 -
      Math.hypot(town.x - middle.x, town.y - middle.y) -
      (town.inland < 3 ? 3 : 0),
  );
}

function settlementKind(town: Plot, place: number): keyof typeof SETTLEMENT_NAMES {
  if (town.inland === 1) return place % 3 === 2 ? 'light' : 'port';
  if (town.height >= 0.64 || place % 5 === 1) return 'stronghold';
  return town.river ? 'crossing' : 'village';
}

export const nameSettlements = (towns: Plot[], name: Namer): Landmark[] =>
  towns.map((town, place) => {
    const kind = SETTLEMENT_NAMES[settlementKind(town, place)];
    return { hex: town.hex, kind: 'settlement', name: name(kind), glyph: kind.glyph };
  });

/** Towers, stones and ruins, out in the wild where they make a reason to leave the road. */
export function raiseSights(country: Country, towns: Plot[], roads: Set<Plot>, name: Namer): Landmark[] {
  const { plots, random } = country;
  const fromTown = spread(country, towns, isLand);
  const wild = plots.filter(
    (plot) => fromTown[plot.index]! >= 3 && !roads.has(plot) && !plot.lake && !plot.river && !atEdge(plot),
  );
  const sites = spaced(
    bestFirst(wild, random),
    Math.ceil(towns.length * 0.6),
    Math.max(4, Math.round(Math.sqrt(plots.length) / 12)),
  );
  const first = Math.floor(random() * SIGHTS.length);
  return sites.map((plot, place) => {
    const sight = SIGHTS[(first + place) % SIGHTS.length]!;
    return { hex: plot.hex, kind: 'feature', name: name(sight), glyph: sight.glyph };
  });
}
