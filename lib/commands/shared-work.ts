import { CHUNK_HEXES, hexInChunk, LAYERS, packLayer, slotValue, type Chunk } from '@/lib/atlas/chunks';
import type { Campaign } from '@/lib/campaign/campaign';
import { kindOf, type Change } from '@/lib/campaign/changes';
import { within } from '@/lib/hex/hex';
import type { Party } from '@/lib/travel/records/party';

// One party's day can be undone from under another's later steps only where those do not depend on it. Parties often
// write to the same chunk of a map, so chunks are compared, and taken back, hex by hex.

const chunksOf = ({ before, after }: Change) => [(before ?? {}) as Chunk, (after ?? {}) as Chunk] as const;

type Test = (was: Chunk, is: Chunk, slot: number) => boolean;

const isChanged: Test = (was, is, slot) =>
  LAYERS.some((layer) => slotValue(was[layer], slot) !== slotValue(is[layer], slot));
const isRevealed: Test = (was, is, slot) => !slotValue(was.known, slot) && slotValue(is.known, slot) > 0;

/** Each as `MAP/HEX`. */
const hexesThat = (test: Test, changes: readonly Change[]): Set<string> =>
  new Set(
    changes.flatMap((change) => {
      if (kindOf(change.key) !== 'chunks') return [];
      const [, map, chunk] = change.key.split('/');
      return Array.from({ length: CHUNK_HEXES }, (_, slot) => slot)
        .filter((slot) => test(...chunksOf(change), slot))
        .map((slot) => `${map}/${hexInChunk(Number(chunk), slot)}`);
    }),
  );

/** The hexes within `radius` of any that a party entered. It changes nothing by coming to one that is known already. */
const hexesPassed = (radius: number, changes: readonly Change[]): Set<string> =>
  new Set(
    changes.flatMap(({ key, before, after }) => {
      if (kindOf(key) !== 'parties' || !before || !after) return [];
      const [was, is] = [before as Party, after as Party];
      if (was.map === is.map && was.position.hex === is.position.hex) return [];
      const entered = [...is.footsteps.filter((hex) => !was.footsteps.includes(hex)), is.position.hex];
      return entered.flatMap((hex) => within(hex, radius).map((near) => `${is.map}/${near}`));
    }),
  );

/** How some later changes depend on a day's, in words that follow "has since". Null if they do not. */
export function whatIsShared({ settings }: Campaign, day: readonly Change[], later: readonly Change[]): string | null {
  if (
    !hexesThat(isChanged, day).isDisjointFrom(hexesThat(isChanged, later).union(hexesPassed(0, later))) ||
    !hexesThat(isRevealed, day).isDisjointFrom(hexesPassed(settings.sight, later))
  )
    return 'been in or seen country that was explored that day';
  const keys = new Set(day.map(({ key }) => key));
  const isShared = ({ key }: Change) => kindOf(key) !== 'chunks' && keys.has(key);
  return later.some(isShared) ? 'changed a place or something else that was changed that day' : null;
}

/** A chunk as it is `now`, with only what one change did to it put back. */
export function chunkTakenBack(change: Change, now: unknown): Chunk {
  const [was, became] = chunksOf(change);
  const chunk: Chunk = {};
  for (const layer of LAYERS) {
    const packed = packLayer((slot) => {
      const old = slotValue(was[layer], slot);
      return old === slotValue(became[layer], slot) ? slotValue((now as Chunk | null)?.[layer], slot) : old;
    });
    if (packed) chunk[layer] = packed;
  }
  return chunk;
}
