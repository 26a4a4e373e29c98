import { distance, within, type Hex } from '@/lib/hex/hex';
import type { TerrainId } from '@/lib/terms/terrain';
import type { Landmark } from '../atlas';
import type { Region } from '../records';
import { atEdge, bestFirst, patchesOf, spaced, spread, type Country, type Plot } from './country';
import type { Namer } from './namer';
import { REGION_NAMES } from './region-names';

const KINDS: Record<TerrainId, keyof typeof REGION_NAMES> = {
  plains: 'grass',
  city: 'grass',
  caverns: 'hills',
  farmland: 'grass',
  prairie: 'grass',
  coast: 'shore',
  'light-forest': 'forest',
  'medium-forest': 'forest',
  'deep-forest': 'forest',
  hills: 'hills',
  'rugged-hills': 'hills',
  'barren-hills': 'hills',
  mountains: 'mountains',
  'high-mountains': 'mountains',
  jungle: 'jungle',
  swamp: 'swamp',
  moor: 'moor',
  desert: 'desert',
  wasteland: 'waste',
  desolation: 'waste',
  tundra: 'tundra',
  water: 'sea',
};
const kindOf = (plot: Plot) => KINDS[plot.terrain];

/** Far enough under the limit to leave the GM room for their own. */
const MOST_REGIONS = 400;
/** In hexes. */
const LABEL_REACH = 3;
const STEEPEST_LABEL = 14;

/** Shares a patch that is too big for one name among hearts spaced through it. */
function divide(country: Country, patch: Plot[], size: number, depth: Int16Array): Plot[][] {
  const hearts = spaced(
    bestFirst(patch, (plot) => depth[plot.index]!),
    Math.round(patch.length / size),
    Math.sqrt(size),
  );
  if (hearts.length < 2) return [patch];
  const parts = new Map(hearts.map((heart) => [heart, [heart]]));
  spread(country, hearts, (to, from) => {
    if (kindOf(to) !== kindOf(from)) return false;
    const part = parts.get(from)!;
    part.push(to);
    parts.set(to, part);
    return true;
  });
  return hearts.map((heart) => parts.get(heart)!);
}

/** The deepest free hex near the middle, with the name leaning the way the region lies. */
function placeLabel(part: Plot[], depth: Int16Array, taken: Set<Hex>): Omit<Region, 'name'> | null {
  const mean = (of: (plot: Plot) => number) => part.reduce((sum, plot) => sum + of(plot), 0) / part.length;
  const [x, y] = [mean((plot) => plot.x), mean((plot) => plot.y)];
  const [spot] = bestFirst(
    part.filter((plot) => !taken.has(plot.hex) && !atEdge(plot)),
    (plot) =>
      depth[plot.index]! -
      Math.hypot(plot.x - x, plot.y - y) * 0.4 -
      (plot.river || plot.lake ? 0.8 : 0) -
      (plot.around.some(atEdge) ? 0.8 : 0),
  );
  if (!spot) return null;
  const lean = mean((plot) => (plot.x - x) * (plot.y - y)) / mean((plot) => (plot.x - x) ** 2 + (plot.y - y) ** 2);
  return { hex: spot.hex, angle: Math.round(lean * 2 * STEEPEST_LABEL) || 0 };
}

/** Names the larger stretches of like country, and sets `region` on their plots. */
export function nameRegions(country: Country, landmarks: Landmark[], name: Namer): Record<number, Region> {
  const { plots, grain } = country;
  const borders = plots.filter((plot) => atEdge(plot) || plot.around.some((next) => kindOf(next) !== kindOf(plot)));
  const depth = spread(country, borders, () => true);
  const parts = patchesOf(country, kindOf)
    .flatMap((patch) => divide(country, patch, kindOf(patch[0]!) === 'sea' ? grain ** 2 * 4 : grain ** 2 * 0.55, depth))
    .filter((part) => part.length >= grain * 0.55)
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_REGIONS);

  const taken = new Set<Hex>();
  // Writing is wide and low, so it needs more room along its line than above or below.
  const clear = (centre: Hex) => {
    const { y } = country.plotAt(centre)!;
    for (const hex of within(centre, LABEL_REACH)) {
      if (distance(hex, centre) <= 1 || Math.abs((country.plotAt(hex)?.y ?? y) - y) < 1) taken.add(hex);
    }
  };
  for (const landmark of landmarks) clear(landmark.hex);
  const regions: Region[] = [];
  // Narrow country has the fewest places for a name, so it chooses before the broad. The sea is never left out.
  const isSea = (part: Plot[]) => kindOf(part[0]!) === 'sea';
  for (const part of [...parts.filter(isSea), ...parts.filter((each) => !isSea(each)).reverse()]) {
    const label = placeLabel(part, depth, taken);
    if (!label) continue;
    regions.push({ name: name(REGION_NAMES[kindOf(part[0]!)]), ...label });
    clear(label.hex);
    for (const plot of part) plot.region = regions.length;
  }
  return Object.fromEntries(regions.map((region, place) => [place + 1, region]));
}
