import { CHUNK_HEXES, hexInChunk, LAYERS, slotValue, type Chunks, type Layer } from '@/lib/atlas/chunks';
import type { Hex } from '@/lib/hex/hex';
import { around, boxRound, middleOf, PITCH, widened, type Box } from '../geometry';
import { ART_REACH, RIVER_GROWTH, type Clearing, type Country } from './tile-job';

/** The hexes that differ in each layer, chunk by chunk. A chunk that kept its identity is not looked into. */
export function changedHexes(before: Chunks, after: Chunks): { layer: Layer; hexes: Hex[] }[] {
  if (before === after) return [];
  const changes = [];
  for (const chunk of new Set([...Object.keys(before), ...Object.keys(after)].map(Number))) {
    if (before[chunk] === after[chunk]) continue;
    for (const layer of LAYERS) {
      const [old, now] = [before[chunk]?.[layer], after[chunk]?.[layer]];
      if (old === now) continue;
      const hexes: Hex[] = [];
      for (let slot = 0; slot < CHUNK_HEXES; slot++) {
        if (slotValue(old, slot) !== slotValue(now, slot)) hexes.push(hexInChunk(chunk, slot));
      }
      changes.push({ layer, hexes });
    }
  }
  return changes;
}

export const boxOfClearing = ({ from, to, radius }: Clearing): Box => widened(boxRound([from, to]), radius);

function movedClearings(before: readonly Clearing[], after: readonly Clearing[]): Clearing[] {
  if (before === after) return [];
  const keyOf = ({ from, to }: Clearing) => `${from.x} ${from.y} ${to.x} ${to.y}`;
  const missingFrom = (others: readonly Clearing[]) => {
    const keys = new Set(others.map(keyOf));
    return (clearing: Clearing) => !keys.has(keyOf(clearing));
  };
  return [...before.filter(missingFrom(after)), ...after.filter(missingFrom(before))];
}

const styleOf = ({ frame, fog, tint, backdrop, palette }: Country) =>
  JSON.stringify([frame, fog, tint ?? null, backdrop ?? null, palette ?? []]);

export interface Damage {
  /** Where the paint is out of date. */
  boxes: Box[];
  /** Hexes whose terrain changed. */
  repainted: Hex[];
  fogMoved: boolean;
}

export function damageBetween(before: Country, after: Country): Damage {
  const changes = changedHexes(before.chunks, after.chunks);
  const boxes = [
    ...changes.map(({ layer, hexes }) =>
      widened(
        boxRound(hexes.map((hex) => middleOf(after.frame, hex))),
        ART_REACH + (layer === 'river' ? RIVER_GROWTH * PITCH : 0),
      ),
    ),
    ...movedClearings(before.clearings, after.clearings).map((moved) => widened(boxOfClearing(moved), PITCH)),
  ];
  return {
    boxes: styleOf(before) === styleOf(after) ? boxes : [around({ x: 0, y: 0 }, Infinity)],
    repainted: changes.flatMap(({ layer, hexes }) => (layer === 'terrain' || layer === 'own' ? hexes : [])),
    fogMoved: changes.some(({ layer }) => layer === 'known'),
  };
}
