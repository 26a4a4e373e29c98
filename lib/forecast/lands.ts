import type { Campaign } from '@/lib/campaign/campaign';
import { isVisited, trekOnMap } from '@/lib/campaign/maps';
import type { Trek } from '@/lib/travel/trek';
import { outsetFor } from './outset';

/** What a forecast needs of one map. */
export type Land = Pick<Trek, 'map' | 'chunks' | 'regions' | 'key' | 'finds' | 'movers'>;

/** By id, the maps that an asker's trip may cross. Players get only the entrances that a party has been through. */
export function landsFor(campaign: Campaign, trek: Trek, gm: boolean): Record<string, Land> {
  const ids = Object.keys(campaign.maps).filter((id) => gm || isVisited(campaign, id));
  return Object.fromEntries(
    ids.sort().map((id) => {
      const { map, chunks, regions, key, finds, movers } = outsetFor(trekOnMap(campaign, id, trek), gm);
      const open = Object.entries(map.entrances ?? {}).filter(([, { taken, hidden }]) => gm || (taken && !hidden));
      return [id, { map: { ...map, entrances: Object.fromEntries(open) }, chunks, regions, key, finds, movers }];
    }),
  );
}
