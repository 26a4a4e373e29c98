import * as z from 'zod';
import { Backdrop } from '@/lib/atlas/records';
import type { Campaign } from '@/lib/campaign/campaign';
import { mapNamed, partiesOn } from '@/lib/campaign/maps';
import { hasSeveralParties, partyName } from '@/lib/campaign/parties';
import { between, id, name } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import { mapName } from '@/lib/terms/maps';
import { MAP_CLIMATES } from '@/lib/terms/weather';
import { setHexMiles } from '@/lib/travel/changing-rules';
import { fleetOf } from '@/lib/travel/vessels/fleet';
import { command, limit, PREPARATION } from '../handler';
import { climateFor, drawMap, eraseMap, redirectEntrances } from '../map-records';
import { checkAtlas, typedAtlas } from './map';

const climate = z.enum(MAP_CLIMATES);
const hexMiles = between(0.1, 100);

function refuseNamesake({ maps }: Campaign, name: string, own?: string): void {
  if (Object.entries(maps).some(([id, map]) => id !== own && mapName(map).toLowerCase() === name.toLowerCase()))
    refuse('not-now', `There is already a map called ${name}.`);
}

export const MAPS = {
  /** Opens it on the GM's Map tab. The party stays where it is. */
  'maps.add': command({
    ...PREPARATION,
    fields: z.strictObject({
      name,
      atlas: typedAtlas,
      backdrop: Backdrop.optional(),
      climate: climate.optional(),
      hexMiles: hexMiles.optional(),
    }),
    step: 'Add a map',
    edit({ campaign, trek, newId }, { name, atlas, backdrop = null, ...given }) {
      const { climate = climateFor(atlas, trek.map), hexMiles = trek.ruleset.hexMiles } = given;
      checkAtlas(atlas);
      limit(Object.keys(campaign.maps).length + 1, LIMITS.maps, 'maps');
      refuseNamesake(campaign, name);
      const { frame, start } = atlas;
      const id = (campaign.openMap = newId());
      drawMap(campaign, id, { name, frame, start, backdrop, hexMiles, climate, palette: trek.map.palette }, atlas);
    },
  }),
  /** With null, the Map tab follows the party. */
  'maps.open': command({
    fields: z.strictObject({ map: id.nullable() }),
    who: 'gm',
    step: null,
    edit({ campaign, trek }, { map }) {
      if (map !== null) mapNamed(campaign, map);
      campaign.openMap = map === trek.party.map ? null : map;
    },
  }),
  'maps.remove': command({
    ...PREPARATION,
    fields: z.strictObject({ map: id }),
    step: 'Delete a map',
    edit({ campaign }, { map }) {
      const called = mapName(mapNamed(campaign, map));
      const [party] = partiesOn(campaign, map);
      if (party) {
        const who = hasSeveralParties(campaign) ? partyName(campaign, party) : 'A party';
        refuse('not-now', `${who} is on ${called}. Move it to another map first.`);
      }
      const moored = Object.values(campaign.parties)
        .flatMap(fleetOf)
        .find(({ mooring }) => mooring?.map === map);
      if (moored) refuse('not-now', `${moored.name} lies on ${called}. Fetch or remove that vessel first.`);
      eraseMap(campaign, map);
      redirectEntrances(campaign, map, () => null);
      if (campaign.openMap === map) campaign.openMap = null;
    },
  }),
  'map.describe': command({
    ...PREPARATION,
    fields: z.strictObject({ name, climate, hexMiles }),
    step: 'Change a map’s details',
    play({ campaign, trek }, { name, climate, hexMiles }) {
      refuseNamesake(campaign, name, trek.party.map);
      trek.map = { ...trek.map, name, climate };
      setHexMiles(trek, hexMiles);
    },
  }),
};
