import { distance } from '@/lib/hex/hex';
import { cheapestPath, type StepCost } from '@/lib/hex/path';
import type { TerrainId } from '@/lib/terms/terrain';
import { linked, setLink, type Chunks } from '../chunks';
import { atEdge, bestFirst, type Country, type Plot } from './country';

/** The labour of building across a hex; any other terrain costs 1.5. */
const LABOUR: Partial<Record<TerrainId, number>> = {
  farmland: 1,
  plains: 1,
  prairie: 1,
  coast: 1.2,
  'deep-forest': 2.5,
  jungle: 2.5,
  'rugged-hills': 3,
  'barren-hills': 2.5,
  swamp: 5,
  mountains: 6,
  'high-mountains': 14,
  water: Infinity,
};
const ALONG_A_ROAD = 0.85;

/** Pairs of towns with no third town nearer to both. They join every town, and leave a few loops. */
export function neighbourlyPairs(towns: Plot[]): [Plot, Plot][] {
  const apart = (a: Plot, b: Plot) => Math.hypot(a.x - b.x, a.y - b.y);
  return towns.flatMap((a, place) =>
    towns
      .slice(place + 1)
      .filter((b) => !towns.some((c) => Math.max(apart(a, c), apart(b, c)) < apart(a, b)))
      .map((b): [Plot, Plot] => [a, b]),
  );
}

/** Joins the towns by road, and runs a highway from the first to the farthest. Returns the plots built on. */
export function buildRoads({ plots, plotAt, random }: Country, towns: Plot[], chunks: Chunks): Set<Plot> {
  const labour = plots.map((plot) => {
    const obstacles = (plot.river ? 1.5 : 0) + (plot.lake ? 6 : 0) + (atEdge(plot) ? 1 : 0);
    return (LABOUR[plot.terrain] ?? 1.5) + obstacles + random() * 0.6;
  });
  const built = new Set<Plot>();
  const cost: StepCost = (from, to, side) => {
    if (linked(chunks, 'road', from, side)) return ALONG_A_ROAD;
    const site = plotAt(to);
    return (site ? labour[site.index]! : Infinity) + (linked(chunks, 'river', from, side) ? 3 : 0);
  };
  const lay = (a: Plot, b: Plot, way: 'road' | 'highway', stepCost: StepCost) => {
    let from = a.hex;
    for (const to of cheapestPath(a.hex, b.hex, stepCost, ALONG_A_ROAD)!) {
      // A link is a road or a highway, never both.
      setLink(chunks, 'road', from, to, way === 'road');
      setLink(chunks, 'highway', from, to, way === 'highway');
      built.add(plotAt(to)!);
      from = to;
    }
  };

  for (const [a, b] of neighbourlyPairs(towns)) lay(a, b, 'road', cost);
  const start = towns[0]!;
  const farthest = bestFirst(towns, (town) => distance(town.hex, start.hex))[0]!;
  lay(start, farthest, 'highway', (from, to, side) => (linked(chunks, 'road', from, side) ? 1 : Infinity));
  return built;
}
