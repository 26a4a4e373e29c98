import { read, terrainAt } from '@/lib/atlas/chunks';
import { neighbours, type Hex } from '@/lib/hex/hex';
import type { Point } from '@/lib/hex/layout';
import type { TerrainId } from '@/lib/terms/terrain';
import { between, clamp, hexAtPoint, middleOf } from '../geometry';
import type { Clearing } from '../tiles/tile-job';
import { randomFor } from './noise';
import type { Sheet } from './sheet';
import { bitmapOf, STAMPS, VARIANTS, type StampId } from './stamp-art';
import { LAKE_RADIUS, type Ways } from './ways';

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const GIANT = 1.6;
/** Map units that a stamp keeps from the middle of a sea hex beside it, which clears the furthest that a coast strays. */
const SEA_REACH = 50;

/** How many of each stamp a hex has. */
const SCATTERS: Record<TerrainId, Partial<Record<StampId, number>>> = {
  plains: { tuft: 3 },
  farmland: { fields: 1, wheat: 1 },
  prairie: { dryTuft: 4 },
  coast: { speck: 16 },
  'light-forest': { beech: 5 },
  'medium-forest': { beech: 8, pine: 3 },
  'deep-forest': { pine: 15, beech: 2 },
  hills: { hump: 4 },
  'rugged-hills': { crag: 4 },
  'barren-hills': { crag: 2, stones: 2 },
  mountains: { peak: 3 },
  'high-mountains': { summit: 2 },
  jungle: { palm: 11 },
  swamp: { reeds: 5 },
  moor: { fern: 4 },
  desert: { cactus: 1, dune: 3 },
  wasteland: { deadWood: 3 },
  desolation: { skull: 1, speck: 8 },
  tundra: { snowflake: 3 },
  water: {},
  caverns: { cave: 2, stalagmites: 3 },
  city: { house: 15, tower: 2 },
};

export interface Planting extends Point {
  id: StampId;
  variant: number;
  growth: number;
}

function distanceTo({ from, to }: Clearing, { x, y }: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const nearest = between(from, to, clamp(((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1), 0, 1));
  return Math.hypot(x - nearest.x, y - nearest.y);
}

/** A hex's stamps by their middles, on a jittered golden-angle spiral. */
function scatter({ frame, chunks }: Sheet, hex: Hex): Planting[] {
  const terrain = terrainAt(chunks, hex);
  if (!terrain) return [];
  const random = randomFor(hex, 1);
  const centre = middleOf(frame, hex);
  const seas = neighbours(hex).filter((other) => terrainAt(chunks, other) === 'water');
  const growth = read(chunks, 'giant', hex) ? GIANT : 1;
  if (terrain === 'water') {
    const luck = random();
    const open = neighbours(hex).every((other) => (terrainAt(chunks, other) ?? 'water') === 'water');
    return open && luck < 0.3 ? [{ ...centre, id: luck < 0.014 ? 'ship' : 'waves', variant: 4, growth }] : [];
  }
  const ids = Object.entries(SCATTERS[terrain]).flatMap(([id, count]) =>
    Array<StampId>(Math.ceil(count / growth ** 1.5)).fill(id as StampId),
  );
  const [turn, skip] = [random() * Math.PI * 2, Math.floor(random() * ids.length)];
  return ids
    .map((_, n) => {
      const id = ids[terrain === 'farmland' ? n : (n + skip) % ids.length]!;
      const reach = id === 'fields' ? 4 : (ids.length > 4 ? 35 : 30) * Math.sqrt((n + 0.5) / ids.length);
      // A few large stamps sit better evenly round the centre than on the start of a spiral.
      const angle = turn + n * (ids.length > 4 ? GOLDEN_ANGLE : (Math.PI * 2) / ids.length);
      const out = ids.length > 4 || id === 'fields' ? reach : 10 + reach / 2;
      const x = centre.x + out * Math.cos(angle) + (random() - 0.5) * 6;
      const y = centre.y + out * Math.sin(angle) + (random() - 0.5) * 6;
      return { x, y, id, variant: Math.floor(random() * VARIANTS), growth };
    })
    .filter(({ x, y, id }) =>
      seas.every((sea) => {
        const middle = middleOf(frame, sea);
        return Math.hypot(x - middle.x, y - middle.y) > SEA_REACH + STAMPS[id].size * 0.3;
      }),
    );
}

/** Copies a stamp to whole pixels, which is both quick and sharp. */
export function plant({ pen, scale }: Sheet, { x, y, id, variant, growth }: Planting): void {
  const bitmap = bitmapOf(id, variant, scale * growth);
  const left = Math.round(x * scale - bitmap.width / 2);
  const top = Math.round(footOf({ y, id, growth }) * scale - bitmap.height * 0.75);
  pen.drawImage(bitmap, left / scale, top / scale, bitmap.width / scale, bitmap.height / scale);
}

const footOf = ({ y, id, growth }: Pick<Planting, 'y' | 'id' | 'growth'>) =>
  y + STAMPS[id].size * growth * (id === 'hump' || id === 'crag' || id === 'cave' || id === 'dune' ? 0.17 : 0.33);

/** Draws from north to south, clear of water, roads, places and names. */
export function paintStamps(sheet: Sheet, ways: Ways): void {
  const { frame, clearings } = sheet;
  const courses = new Map<Hex, Point[]>();
  for (const { hex, points } of [...ways.river, ...ways.road, ...ways.highway]) {
    courses.set(hex, [...(courses.get(hex) ?? []), ...points]);
  }
  const lakes = ways.lakes.map((hex) => middleOf(frame, hex));
  const bare = [...clearings, ...lakes.map((lake) => ({ from: lake, to: lake, radius: LAKE_RADIUS + 3 }))];

  const hasRoom = (planting: Planting) => {
    const reach = STAMPS[planting.id].size * planting.growth * 0.42;
    const hex = hexAtPoint(frame, planting);
    const crossed = (near: Hex) =>
      courses.get(near)?.some(({ x, y }) => Math.hypot(x - planting.x, y - planting.y) < reach + 3);
    if (planting.id === 'fields') return !ways.river.some((course) => course.hex === hex) && !ways.lakes.includes(hex);
    return (
      bare.every((clearing) => distanceTo(clearing, planting) > clearing.radius + Math.min(reach * 0.8, 11)) &&
      ![hex, ...neighbours(hex)].some(crossed)
    );
  };
  const depthOf = (planting: Planting) => (planting.id === 'fields' ? -1e9 : footOf(planting));
  const plantings = sheet.hexes.flatMap((hex) => scatter(sheet, hex)).filter(hasRoom);
  for (const planting of plantings.sort((a, b) => depthOf(a) - depthOf(b) || a.x - b.x)) plant(sheet, planting);
}
