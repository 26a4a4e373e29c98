import type { Atlas } from '@/lib/atlas/atlas';
import type { Entrance, HexMap } from '@/lib/atlas/records';
import type { Campaign } from '@/lib/campaign/campaign';
import type { Hex } from '@/lib/hex/hex';
import { regionsMap } from '@/lib/terms/maps';
import { placesOf } from '@/lib/travel/new-trek';

// Each of these changes a draft of the campaign, to keep whatever refers to a map in step with it.

/** Takes regions that are going out of the uses of tables. */
export function unuseRegions({ tableUses }: Campaign, map: string, isGoing: (region: number) => boolean): void {
  for (const [id, use] of Object.entries(tableUses)) {
    if (regionsMap(use) !== map || !use.regions.some(isGoing)) continue;
    use.regions = use.regions.filter((region) => !isGoing(region));
    // An empty list would put the table to use everywhere.
    if (use.regions.length === 0) delete tableUses[id];
  }
}

/** Gives each entrance that leads to a map a new end, or with null takes it away. */
export function redirectEntrances({ maps }: Campaign, map: string, end: (hex: Hex) => Entrance['to'] | null): void {
  for (const { entrances = {} } of Object.values(maps)) {
    for (const [hex, entrance] of Object.entries(entrances)) {
      if (entrance.to.map !== map) continue;
      const to = end(entrance.to.hex);
      if (to) entrance.to = to;
      else delete entrances[hex];
    }
  }
}

/** Notes and pins are outside undo, so they are kept in case the map comes back. */
export function eraseMap(campaign: Campaign, map: string): void {
  for (const kind of ['maps', 'chunks', 'regions', 'places', 'surveys', 'key', 'finds', 'movers'] as const)
    delete campaign[kind][map];
  unuseRegions(campaign, map, () => true);
}

export function drawMap(campaign: Campaign, id: string, map: HexMap, atlas: Atlas): void {
  campaign.maps[id] = map;
  campaign.chunks[id] = atlas.chunks;
  campaign.regions[id] = atlas.regions;
  campaign.places[id] = placesOf(atlas);
}
