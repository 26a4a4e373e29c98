import { cheapestPath } from '@/lib/hex/path';
import type { Atlas, Landmark } from '../atlas';
import { setLink, type Chunks } from '../chunks';
import { atEdge, bestFirst, spaced, swell, type Country, type Plot } from './country';
import { createNamer } from './namer';
import { neighbourlyPairs } from './roads';

const HALLS = {
  words:
    'Echo Drip Glimmer Sunless Whisper Fungus Garnet Flint Bat Cinder Quartz Blind Pale Slate Moth Amber Spore Hush',
  forms: ['The * Vault', '* Hall', 'The * Galleries', '* Hollow', 'The * Deeps', '* Grotto'],
};
const DWELLINGS = {
  words: 'Lamp Anvil Tallow Pick Ember Delver Wick Ore Coal Lode Plumb Winch',
  forms: ['*hold', '*delve', '* Shaft', '* Diggings', '*gate'],
};
const WONDERS = {
  words: 'Weeping Singing Frozen Broken Hanging Glowing Drowned Bottomless Painted Crooked',
  forms: ['The * Pillar', 'The * Stair', 'The * Well', 'The * Arch', 'The * Chimney'],
};

/** About how many hexes of the map there are to each hall. */
const ROCK_A_HALL = 60;
const MOST_HALLS = 150;

/** Hollows halls out of solid rock, and joins them all by winding tunnels. A hex of rock has no terrain. */
export function digCaverns(country: Country, chunks: Chunks): Pick<Atlas, 'regions' | 'landmarks' | 'start'> {
  const { plots, plotAt, random } = country;
  const count = Math.min(MOST_HALLS, Math.max(2, Math.round(plots.length / ROCK_A_HALL)));
  const gap = Math.sqrt(plots.length / count);
  const inner = plots.filter((plot) => !atEdge(plot) && !plot.around.some(atEdge));
  const hearts = spaced(bestFirst(inner, random), count, Math.max(3, Math.round(gap * 0.8)));
  const softness = swell(random, 3);
  const name = createNamer(random);
  const regions: Atlas['regions'] = {};
  const landmarks: Landmark[] = [];
  for (const plot of plots) plot.rock = true;

  const halls = hearts.map((heart, place) => {
    const reach = gap * (0.17 + random() * 0.2);
    const hall = new Set([heart]);
    for (const plot of hall)
      for (const next of plot.around)
        if (
          !next.region &&
          !atEdge(next) &&
          Math.hypot(next.x - heart.x, next.y - heart.y) < Math.max(1.1, reach * (1 + softness(next) * 0.6))
        )
          hall.add(next);
    for (const plot of hall) Object.assign(plot, { terrain: 'caverns', rock: false, region: place + 1 });
    return [...hall];
  });

  const labour = (plot?: Plot) =>
    !plot || atEdge(plot) ? Infinity : !plot.rock ? 1 : 2 + (1 + softness(plot)) ** 2 * 3;
  for (const [from, to] of neighbourlyPairs(hearts)) {
    const way = [from.hex, ...cheapestPath(from.hex, to.hex, (_, hex) => labour(plotAt(hex)), 1)!];
    const isStream = random() < 0.15;
    way.forEach((hex, step) => {
      Object.assign(plotAt(hex)!, { terrain: 'caverns', rock: false });
      if (isStream && step > 0) setLink(chunks, 'river', way[step - 1]!, hex, true);
    });
    to.lake ||= isStream;
  }

  halls.forEach((hall, place) => {
    const [south, north] = [bestFirst(hall, ({ y }) => y)[0]!, bestFirst(hall, ({ y }) => -y)[0]!];
    regions[place + 1] = { name: name(HALLS), hex: place % 2 ? hall[0]!.hex : south.hex, angle: 0 };
    if (place % 4 === 0)
      landmarks.push({ hex: north.hex, kind: 'settlement', name: name(DWELLINGS), glyph: 'village' });
    if (place % 4 === 2) landmarks.push({ hex: north.hex, kind: 'feature', name: name(WONDERS), glyph: 'stone-pile' });
  });
  return { regions, landmarks, start: hearts[0]!.hex };
}
