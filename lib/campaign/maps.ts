import { refuse } from '@/lib/input/refusals';
import { carryRulesToMap } from '@/lib/travel/changing-rules';
import { newParty, type Heir } from '@/lib/travel/records/party';
import { copyOf, type Trek } from '@/lib/travel/trek';
import type { Campaign } from './campaign';
import { mapRecords, trekOf, withMap } from './treks';

/** A hex that is on no map. */
const NOWHERE = 0;

export const hasMap = ({ maps }: Campaign, id: string | null): id is string => id !== null && Object.hasOwn(maps, id);

export const mapNamed = (campaign: Campaign, id: string) =>
  hasMap(campaign, id) ? campaign.maps[id]! : refuse('missing', 'That map has been deleted or replaced.');

/** A map in the shape that rules and views take, with an empty party that stands nowhere on it. */
export const unpeopled = (campaign: Campaign, id: string): Trek => ({
  ...trekOf(campaign),
  ...mapRecords(campaign, id),
  party: newParty(id, { hex: NOWHERE, from: null, miles: mapNamed(campaign, id).hexMiles }),
  travellers: {},
  animals: {},
  rolls: {},
});

/** A party's trek if it is on that map, or if no map is given. Otherwise the map alone. */
export function trekOnMap(campaign: Campaign, id: string | undefined, trek = trekOf(campaign)): Trek {
  return id === undefined || id === trek.party.map ? trek : unpeopled(campaign, id);
}

/** The ids of the parties that are on a map. */
export const partiesOn = ({ parties }: Campaign, map: string): string[] =>
  Object.keys(parties).filter((id) => parties[id]!.map === map);

/** Whether players may look at a map. */
export const isVisited = (campaign: Campaign, id: string): boolean =>
  hasMap(campaign, id) && (campaign.maps[id]!.visited === true || partiesOn(campaign, id).length > 0);

/** New rules have taken effect on the maps that parties are on. This brings every other map's terrains into line with them. */
export function withRulesOnEveryMap(before: Campaign, after: Campaign, heirs: Heir[] = []): Campaign {
  return Object.keys(after.maps).reduce((campaign, id) => {
    if (partiesOn(after, id).length > 0) return campaign;
    const trek = copyOf({ ...unpeopled(campaign, id), ruleset: before.ruleset });
    carryRulesToMap(trek, after.ruleset, heirs);
    return withMap(campaign, trek);
  }, after);
}
