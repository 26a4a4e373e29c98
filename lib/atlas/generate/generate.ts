import { seededRandom } from '@/lib/dice/random';
import type { Frame, Layout } from '@/lib/hex/layout';
import type { Climate } from '@/lib/terms/weather';
import type { Atlas } from '../atlas';
import { chunkOf, hexInChunk, packLayer, setLink, terrainCode, type Chunks } from '../chunks';
import { LANDS } from './climates';
import { blankCountry, type Country, type Plot } from './country';
import { growCover } from './cover';
import { digCaverns } from './caverns';
import { scatterIslands, withHarbours } from './islands';
import { createNamer } from './namer';
import { nameRegions } from './regions';
import { floodSea, raiseLand } from './relief';
import { runRivers } from './rivers';
import { buildRoads } from './roads';
import { nameSettlements, raiseSights, settle } from './settlements';

export interface AtlasOrder {
  seed: string;
  /** Each from 8 to `LIMITS.mapSide`. */
  columns: number;
  rows: number;
  climate: Climate;
  layout: Layout;
  /** Without it, a mainland with a coast. */
  shape?: 'mainland' | 'archipelago' | 'caverns' | undefined;
}

/** FNV-1a. */
const seedNumber = (seed: string) =>
  [...seed].reduce((hash, letter) => Math.imul(hash ^ letter.codePointAt(0)!, 0x01000193), 0x811c9dc5);

/** Whole layers at once, since writing hex by hex would copy each chunk hundreds of times. */
function packPlots({ plots, plotAt }: Country, chunks: Chunks): void {
  for (const key of new Set(plots.map((plot) => chunkOf(plot.hex)))) {
    for (const [layer, valueOf] of [
      ['terrain', (plot: Plot) => terrainCode(plot.rock ? null : plot.terrain)],
      ['lake', (plot: Plot) => Number(plot.lake)],
      ['region', (plot: Plot) => plot.region],
    ] as const) {
      const packed = packLayer((slot) => {
        const plot = plotAt(hexInChunk(key, slot));
        return plot ? valueOf(plot) : 0;
      });
      if (packed) chunks[key] = { ...chunks[key], [layer]: packed };
    }
  }
}

function shapeSurface(country: Country, chunks: Chunks, climate: Climate, islands: boolean) {
  (islands ? scatterIslands : floodSea)(country);
  raiseLand(country);
  runRivers(country, LANDS[climate].rainfall);
  growCover(country, LANDS[climate]);

  for (const plot of country.plots) if (plot.downstream) setLink(chunks, 'river', plot.hex, plot.downstream.hex, true);
  const inland = settle(country);
  const roads = buildRoads(country, inland, chunks);
  const towns = islands ? withHarbours(country, inland) : inland;

  const name = createNamer(country.random);
  const landmarks = [...nameSettlements(towns, name), ...raiseSights(country, towns, roads, name)];
  return { regions: nameRegions(country, landmarks, name), landmarks, start: towns[0]!.hex };
}

/** The same order always gives the same map. Its coast and ranges depend on the seed and size, not the climate. */
export function generateAtlas({ seed, columns, rows, climate, layout, shape }: AtlasOrder): Atlas {
  const frame: Frame = { orientation: layout.orientation, offset: layout.offset, left: 0, top: 0, columns, rows };
  const country = blankCountry(frame, seededRandom(seedNumber(seed.trim())));
  const chunks: Chunks = {};
  const named =
    shape === 'caverns' ? digCaverns(country, chunks) : shapeSurface(country, chunks, climate, shape === 'archipelago');
  packPlots(country, chunks);
  return { frame, chunks, ...named };
}
