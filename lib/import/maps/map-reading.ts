import type { Landmark } from '@/lib/atlas/atlas';
import type { Link } from '@/lib/atlas/chunks';
import type { Region } from '@/lib/atlas/records';
import { distance, type Hex } from '@/lib/hex/hex';
import type { Frame } from '@/lib/hex/layout';
import { LIMITS } from '@/lib/input/limits';
import type { TerrainId } from '@/lib/terms/terrain';
import { listed } from '@/lib/text/figures';
import { FileRefusal } from '../refusal';
import { briefly, quoted } from '../words';
import { matchTerrain } from './terrain-names';

/** One of the file's own names for a terrain. */
export interface FileTerrain {
  name: string;
  hexes: Hex[];
  suggested: TerrainId;
  /** False if the name told us nothing, and the suggestion is only a stand-in. */
  recognised: boolean;
}

export interface MapReading {
  kind: 'map';
  frame: Frame;
  /** The commonest first. */
  terrains: FileTerrain[];
  landmarks: Landmark[];
  labels: Region[];
  /** Points need not be neighbours, or on the map. */
  paths: { link: Link; points: Hex[] }[];
  problems: string[];
}

export type FoundMap = Omit<MapReading, 'kind' | 'terrains'> & { names: Map<Hex, string> };

const MOST_TERRAIN_NAMES = 500;
const MOST_PATH_STEPS = 200_000;

/** How far off the map a path may stray, in hexes, and still have coordinates that we can hold. */
const MARGIN = 100;
export const isNearMap = (column: number, row: number): boolean =>
  [column, row].every((n) => n >= -MARGIN && n < LIMITS.mapSide + MARGIN);

export function refuseSides(columns: number, rows: number): void {
  if (columns > LIMITS.mapSide || rows > LIMITS.mapSide) {
    throw new FileRefusal(
      `This map is ${columns} × ${rows} hexes: the limit is ${LIMITS.mapSide} × ${LIMITS.mapSide}.`,
    );
  }
}

export function linkNamed(words: string): Link | null {
  if (/highway/i.test(words)) return 'highway';
  if (/river|stream|canal|creek/i.test(words)) return 'river';
  return /road|trail|track|path/i.test(words) ? 'road' : null;
}

function refuseCount(count: number, most: number, what: string): void {
  if (count > most) throw new FileRefusal(`This map has too many ${what}: the limit is ${most.toLocaleString('en')}.`);
}

export function mapReading({ names, ...found }: FoundMap): MapReading {
  const hexesByName = new Map<string, Hex[]>();
  for (const [hex, name] of names) {
    if (!hexesByName.has(name)) hexesByName.set(name, []);
    hexesByName.get(name)!.push(hex);
  }
  const steps = found.paths.flatMap(({ points }) => points.slice(1).map((point, n) => distance(point, points[n]!)));
  refuseCount(
    steps.reduce((sum, step) => sum + step, 0),
    MOST_PATH_STEPS,
    'hexes of road and river',
  );
  refuseCount(hexesByName.size, MOST_TERRAIN_NAMES, 'terrain names');
  refuseCount(found.landmarks.length, LIMITS.places, 'places');
  refuseCount(found.labels.length, LIMITS.regions, 'labels');

  const terrains = [...hexesByName]
    .map(([name, hexes]): FileTerrain => {
      const match = matchTerrain(name);
      return { name, hexes, suggested: match ?? 'plains', recognised: match !== null };
    })
    .sort((a, b) => b.hexes.length - a.hexes.length);
  const unknown = terrains.filter((terrain) => !terrain.recognised).map((terrain) => quoted(terrain.name));
  const named = unknown.length > 6 ? [...unknown.slice(0, 5), `${unknown.length - 5} more`] : unknown;
  const problems = [...found.problems];
  if (named.length > 0) problems.unshift(`We know no terrain for ${listed(named)}, so plains are suggested.`);

  // A hex holds one settlement and one feature.
  const places = new Map<string, Landmark>();
  for (const landmark of found.landmarks) {
    const first = places.get(`${landmark.kind} ${landmark.hex}`);
    if (!first) places.set(`${landmark.kind} ${landmark.hex}`, landmark);
    else if (first.name !== landmark.name) {
      problems.push(`${quoted(landmark.name)} shares a hex with ${quoted(first.name)}, so it was left out.`);
    }
  }
  return { kind: 'map', ...found, landmarks: [...places.values()], terrains, problems: briefly(problems) };
}
