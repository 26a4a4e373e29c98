import type { Atlas } from '@/lib/atlas/atlas';
import type { Sheet } from '@/lib/character/sheet';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import { FIRST } from '@/lib/terms/parties';
import { placeKey } from '@/lib/terms/places';
import type { Climate } from '@/lib/terms/weather';
import { adoptRuleset } from './changing-rules';
import { lookAround } from './navigation/chart';
import { freshDay } from './records/day';
import { newParty } from './records/party';
import { barePlace, type Place } from './records/place';
import type { Settings } from './records/settings';
import { newTraveller, type Traveller } from './records/traveller';
import type { Trek } from './trek';

export const placesOf = ({ landmarks }: Atlas): Record<string, Place> =>
  Object.fromEntries(
    landmarks.map((landmark) => [
      placeKey(landmark.hex, landmark.kind),
      barePlace({ ...landmark, hidden: landmark.hidden ?? false }),
    ]),
  );

/** A trek at its first dawn, with nobody in the party. */
export function trekOn(atlas: Atlas, ruleset: Ruleset, settings: Settings, climate: Climate = 'temperate'): Trek {
  const { hexMiles } = ruleset;
  const trek: Trek = {
    ruleset,
    nextRuleset: null,
    settings,
    map: { frame: atlas.frame, backdrop: null, hexMiles, climate, palette: [] },
    chunks: { ...atlas.chunks },
    regions: atlas.regions,
    places: placesOf(atlas),
    key: {},
    finds: {},
    surveys: {},
    movers: {},
    calendar: null,
    clocks: {},
    party: newParty(FIRST, { hex: atlas.start, from: null, miles: hexMiles }),
    day: freshDay(1, 'clear'),
    yesterday: null,
    travellers: {},
    animals: {},
    rolls: {},
    throws: {},
    met: [],
    tables: {},
    tableUses: {},
    prepared: {},
    creatures: {},
  };
  adoptRuleset(trek, ruleset);
  lookAround(trek);
  return trek;
}

export const addTraveller = ({ travellers }: Trek, id: string, sheet: Sheet): Traveller =>
  (travellers[id] = newTraveller(id, sheet, FIRST, travellers));
