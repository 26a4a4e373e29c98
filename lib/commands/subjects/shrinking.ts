import { original } from 'mutative';
import * as z from 'zod';
import { read } from '@/lib/atlas/chunks';
import { chunksWithin, shrunkFrame } from '@/lib/atlas/shrink';
import type { Campaign } from '@/lib/campaign/campaign';
import { partiesOn } from '@/lib/campaign/maps';
import { hasSeveralParties, partyName } from '@/lib/campaign/parties';
import { ownedBy, trekOf } from '@/lib/campaign/treks';
import { distance, type Hex } from '@/lib/hex/hex';
import { hexesOf, inFrame, type Frame } from '@/lib/hex/layout';
import { whole } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import { wholeKey } from '@/lib/travel/key/outlines';
import { driftOf } from '@/lib/travel/navigation/belief';
import type { Day } from '@/lib/travel/records/day';
import type { Party } from '@/lib/travel/records/party';
import type { Trek } from '@/lib/travel/trek';
import { fleetOf } from '@/lib/travel/vessels/fleet';
import { command, PREPARATION, refuseDuringEncounter } from '../handler';
import { redirectEntrances, unuseRegions } from '../map-records';

type IsCut = (hex: Hex) => boolean;

const cutting = whole(0, LIMITS.mapSide);

function refuseStranding(campaign: Campaign, map: string, isCut: IsCut): void {
  const mover = Object.values(ownedBy(campaign, 'movers', map)).find(({ route }) => route.some(isCut));
  if (mover) refuse('not-now', `The route of ${mover.name} crosses the part that would be cut off. Change it first.`);
  for (const [id, party] of Object.entries(campaign.parties)) {
    const moored = fleetOf(party).find(({ mooring }) => mooring?.map === map && isCut(mooring.hex));
    if (moored) refuse('not-now', `${moored.name} lies in the part that would be cut off.`);
    if (party.map !== map) continue;
    refuseDuringEncounter(trekOf(campaign, id));
    const called = hasSeveralParties(campaign) ? partyName(campaign, id) : 'The party';
    if (isCut(party.position.hex)) refuse('not-now', `${called} is in the part that would be cut off. Move it first.`);
    if (driftOf(party)) refuse('not-now', `${called} is astray. Correct its bearings first.`);
  }
}

function endAtEdge(planned: { route: Hex[] }, isCut: IsCut): void {
  const leaves = planned.route.findIndex(isCut);
  if (leaves >= 0) planned.route = planned.route.slice(0, leaves);
}

function keepInside(party: Party, day: Day, isCut: IsCut): void {
  endAtEdge(party, isCut);
  party.proposals = party.proposals.filter(({ route }) => !route.some(isCut));
  party.footsteps = party.footsteps.slice(party.footsteps.findLastIndex(isCut) + 1);
  if (party.position.from !== null && isCut(party.position.from)) party.position.from = null;
  day.hoursIn = day.hoursIn.filter(({ hex }) => !isCut(hex));
  day.crossed = day.crossed.filter((hex) => !isCut(hex));
}

/** A region whose name was written in the part that is cut off has it written in the nearest hex that it still has. */
function cutRegions(campaign: Campaign, { party, chunks, regions }: Trek, frame: Frame): void {
  const painted = Map.groupBy(hexesOf(frame), (hex) => read(chunks, 'region', hex));
  const kept = campaign.regions[party.map]!;
  for (const [key, { hex }] of Object.entries(regions)) {
    if (inFrame(frame, hex)) continue;
    const nearest = painted.get(Number(key))?.reduce((a, b) => (distance(hex, b) < distance(hex, a) ? b : a));
    if (nearest === undefined) delete kept[key];
    else kept[key]!.hex = nearest;
  }
  unuseRegions(campaign, party.map, (number) => !kept?.[number]);
}

export const SHRINKING = {
  /** Whatever is in the hexes goes with them, except pins, which are outside undo and are only hidden. */
  'map.shrink': command({
    ...PREPARATION,
    fields: z.strictObject({ left: cutting, right: cutting, top: cutting, bottom: cutting }),
    step: 'Shrink the map',
    edit({ campaign, trek }, edges) {
      const { map } = trek.party;
      const old = trek.map.frame;
      const frame = shrunkFrame(old, edges);
      if (frame.columns === old.columns && frame.rows === old.rows)
        refuse('malformed', 'Give at least one row or column to cut off.');
      if (frame.columns < 1 || frame.rows < 1) refuse('malformed', 'That would leave nothing of the map.');
      if (Math.max(frame.left, frame.top) > LIMITS.mapSide / 2)
        refuse(
          'too-large',
          `At most ${LIMITS.mapSide / 2} rows or columns can be cut from the north or the west in all.`,
        );
      const isCut = (hex: Hex) => !inFrame(frame, hex);
      refuseStranding(original(campaign), map, isCut);

      const drawn = campaign.maps[map]!;
      drawn.frame = frame;
      campaign.chunks[map] = chunksWithin(trek.chunks, old, frame);
      cutRegions(campaign, trek, frame);
      for (const [id, { hex }] of Object.entries(wholeKey(trek)))
        if (isCut(hex)) for (const kind of ['key', 'finds'] as const) delete campaign[kind][map]?.[id];
      for (const byHex of [campaign.surveys[map], drawn.entrances])
        for (const hex of Object.keys(byHex ?? {})) if (isCut(Number(hex))) delete byHex![hex];
      redirectEntrances(campaign, map, (hex) => (isCut(hex) ? null : { map, hex }));
      for (const id of partiesOn(campaign, map)) keepInside(campaign.parties[id]!, campaign.days[id]!, isCut);
      for (const [id, trip] of Object.entries(campaign.trips)) {
        if (trip.map === map) endAtEdge(trip, isCut);
        if (trip.route.length === 0) delete campaign.trips[id];
      }
    },
  }),
};
