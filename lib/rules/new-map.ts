import type { Atlas } from '@/lib/atlas/atlas';
import type { Campaign } from '@/lib/campaign/records';
import { placeKey } from '@/lib/terms/places';
import { settled } from './play';
import { placeParty } from './position';

/** Replaces the whole map, and puts the party at its start. */
export function layOutAtlas(campaign: Campaign, { frame, chunks, regions, landmarks, start }: Atlas): void {
  const places = landmarks.map((landmark) => [
    placeKey(landmark.hex, landmark.kind),
    { ...landmark, text: '', secret: '', clues: [], hidden: landmark.hidden ?? false, meeting: null },
  ]);
  Object.assign(campaign, {
    map: { id: campaign.map.id, frame, backdrop: null },
    chunks,
    regions,
    places: Object.fromEntries(places),
    surveys: {},
  });
  Object.assign(campaign.party, { drift: null, scouted: null });
  const due = settled(campaign.day.due).filter((next) => next.kind === 'stop' && next.stop.kind === 'death');
  Object.assign(campaign.day, { hoursIn: [], crossed: [], due });
  // A table for the old map's regions has nowhere to be used.
  for (const [id, use] of Object.entries(campaign.tableUses)) if (use.regions.length > 0) delete campaign.tableUses[id];
  placeParty(campaign, start);
}
