import { original } from 'mutative';
import type { Atlas } from '@/lib/atlas/atlas';
import { terrainAt } from '@/lib/atlas/chunks';
import type { HexMap, Spot } from '@/lib/atlas/records';
import type { Campaign } from '@/lib/campaign/campaign';
import { wholeKeys } from '@/lib/campaign/outlined';
import type { Hex } from '@/lib/hex/hex';
import { regionsMap } from '@/lib/terms/maps';
import { fleetOf } from '@/lib/travel/vessels/fleet';
import { isBare } from '@/lib/travel/key/entries';
import { keyOf } from '@/lib/travel/new-trek';
import type { KeyEntry } from '@/lib/travel/records/key-entry';

// Each of these changes a draft of the campaign, to keep whatever refers to a map in step with it.

/** Takes regions that are going out of the uses of tables. */
export function unuseRegions({ tableUses }: Campaign, map: string, isGoing: (region: number) => boolean): void {
  for (const [id, use] of Object.entries(tableUses)) {
    if (regionsMap(use) !== map || !use.regions.some(isGoing)) continue;
    use.regions = use.regions.filter((region) => !isGoing(region));
    // A table with no regions is rolled everywhere, so one that loses its last region is switched off.
    if (use.regions.length === 0) delete tableUses[id];
  }
}

/** Gives each entrance that leads to a map a new end, or with null takes it away. */
export function redirectEntrances({ maps }: Campaign, map: string, end: (hex: Hex) => Spot | null): void {
  for (const { entrances = {} } of Object.values(maps)) {
    for (const [hex, entrance] of Object.entries(entrances)) {
      if (entrance.to.map !== map) continue;
      const to = end(entrance.to.hex);
      if (to?.map !== map) delete entrance.taken;
      if (to) entrance.to = to;
      else delete entrances[hex];
    }
  }
}

/** Vessels that lie on a map that is being replaced are brought to a hex of the new one. */
export function moorAfresh({ parties }: Campaign, old: string, { map, hex }: Spot): void {
  for (const vessel of Object.values(parties).flatMap(fleetOf))
    if (vessel.mooring?.map === old) vessel.mooring = { map, hex, believed: hex, justLeft: false };
}

/** For a new map that is given none: caverns are underground, and anything else is like the map that the GM has now. */
export function climateFor({ chunks, start }: Atlas, { climate }: HexMap): HexMap['climate'] {
  if (terrainAt(chunks, start) === 'caverns') return 'underground';
  return climate === 'underground' ? 'temperate' : climate;
}

/** Pins are outside undo, so they are kept in case the map comes back. */
export function eraseMap(campaign: Campaign, map: string): void {
  for (const kind of ['maps', 'chunks', 'regions', 'surveys', 'finds', 'movers'] as const) delete campaign[kind][map];
  delete wholeKeys(campaign)[map];
  unuseRegions(campaign, map, () => true);
}

export function drawMap(campaign: Campaign, id: string, map: HexMap, atlas: Atlas): void {
  campaign.maps[id] = map;
  campaign.chunks[id] = atlas.chunks;
  campaign.regions[id] = atlas.regions;
  // A new drawing of a map keeps what was written in it, and loses the names that came with the old drawing.
  const kept: Record<string, KeyEntry> = {};
  for (const [each, entry] of Object.entries(wholeKeys(original(campaign))[id] ?? {}))
    if (isBare(entry)) delete campaign.finds[id]?.[each];
    else kept[each] = entry;
  campaign.key[id] = keyOf(atlas, kept);
}
