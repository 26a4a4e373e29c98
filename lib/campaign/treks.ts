import type { Dice } from '@/lib/dice/dice';
import { FIRST } from '@/lib/terms/parties';
import type { KeySummary } from '@/lib/travel/key/outlines';
import type { JournalPage } from '@/lib/travel/records/day';
import { isWeatherDie } from '@/lib/travel/time/weather';
import type { Trek } from '@/lib/travel/trek';
import type { Campaign, OwnedKind } from './campaign';
import { FIRST_VOLUME, pageNumber } from './records/volume';

// The rules play one party's trek. These take a trek out of a campaign, and put it back.

const NONE = Object.freeze({});

export const NO_ENTRIES: KeySummary = { entries: 0, written: 0, characters: 0, digest: 0 };

/** What one map or party has of a kind. A campaign holds nothing under an owner that has none. */
export const ownedBy = <Name extends OwnedKind>(
  campaign: Campaign,
  kind: Name,
  owner: string,
): Campaign[Name][string] => (campaign[kind][owner] ?? NONE) as Campaign[Name][string];

const memberships = new WeakMap<Campaign['travellers'], Record<string, Trek['travellers']>>();

/** The same travellers always give the same object, so that views can tell at a glance that nothing has changed. */
function membersOf({ travellers }: Campaign, party: string): Trek['travellers'] {
  let parties = memberships.get(travellers);
  if (!parties) memberships.set(travellers, (parties = {}));
  return (parties[party] ??= Object.fromEntries(
    Object.entries(travellers).filter(([, traveller]) => traveller.party === party),
  ));
}

/** The part of a trek that is its map. */
export const mapRecords = (campaign: Campaign, id: string) => ({
  map: campaign.maps[id]!,
  chunks: ownedBy(campaign, 'chunks', id),
  regions: ownedBy(campaign, 'regions', id),
  key: ownedBy(campaign, 'key', id),
  keySummary: campaign.keySummaries && (campaign.keySummaries[id] ?? NO_ENTRIES),
  finds: ownedBy(campaign, 'finds', id),
  surveys: ownedBy(campaign, 'surveys', id),
  movers: ownedBy(campaign, 'movers', id),
});

/** It shares the campaign's records, so it is for reading. To play it, take a `copyOf` it. */
export function trekOf(campaign: Campaign, id = campaign.spotlight): Trek {
  const { ruleset, nextRuleset, settings, met, tables, tableUses, prepared, creatures } = campaign;
  const party = campaign.parties[id]!;
  const { map, chunks, regions, key, keySummary, finds, surveys, movers } = mapRecords(campaign, party.map);
  // Every command and view makes one of these, and spreading part of it in would take several times as long.
  return {
    ruleset,
    nextRuleset,
    othersUnderWay: Object.keys(campaign.days).some((other) => other !== id && campaign.days[other]!.phase !== 'dawn'),
    settings,
    map,
    chunks,
    regions,
    key,
    keySummary,
    finds,
    surveys,
    movers,
    calendar: campaign.calendar,
    clocks: campaign.clocks,
    party,
    day: campaign.days[id]!,
    yesterday: campaign.yesterdays[id] ?? null,
    travellers: membersOf(campaign, id),
    animals: ownedBy(campaign, 'animals', id),
    rolls: ownedBy(campaign, 'rolls', id),
    throws: ownedBy(campaign, 'throws', id),
    met,
    tables,
    tableUses,
    prepared,
    creatures,
  };
}

const withOne = <Value>(records: Record<string, Value>, id: string, value: Value): Record<string, Value> =>
  records[id] === value ? records : { ...records, [id]: value };

/** The campaign with one map as a trek has left it. */
export function withMap(campaign: Campaign, trek: Trek): Campaign {
  const { party } = trek;
  return {
    ...campaign,
    maps: withOne(campaign.maps, party.map, trek.map),
    chunks: withOne(campaign.chunks, party.map, trek.chunks),
    regions: withOne(campaign.regions, party.map, trek.regions),
    key: withOne(campaign.key, party.map, trek.key),
    finds: withOne(campaign.finds, party.map, trek.finds),
    surveys: withOne(campaign.surveys, party.map, trek.surveys),
    movers: withOne(campaign.movers, party.map, trek.movers),
  };
}

/** The campaign with a party's rolls and throws as its trek has left them. */
export const withRolls = (campaign: Campaign, id: string, { rolls, throws }: Trek): Campaign => ({
  ...campaign,
  rolls: withOne(campaign.rolls, id, rolls),
  throws: withOne(campaign.throws, id, throws),
});

/** The campaign as a party's trek has left it, with the pages of any days that ended. */
export function withTrek(campaign: Campaign, id: string, trek: Trek, pages: readonly JournalPage[] = []): Campaign {
  const { ruleset, nextRuleset, settings, met, tables, tableUses, party, yesterday } = trek;
  const travellers = { ...campaign.travellers, ...trek.travellers };
  for (const member in membersOf(campaign, id)) if (!trek.travellers[member]) delete travellers[member];
  const numbered = pages.map((page) => [pageNumber(campaign.volumes[id] ?? FIRST_VOLUME, page.day), page]);
  return {
    ...withMap(campaign, trek),
    ruleset,
    nextRuleset,
    settings,
    calendar: trek.calendar,
    clocks: trek.clocks,
    parties: withOne(campaign.parties, id, party),
    days: withOne(campaign.days, id, trek.day),
    yesterdays: yesterday ? withOne(campaign.yesterdays, id, yesterday) : campaign.yesterdays,
    travellers,
    animals: withOne(campaign.animals, id, trek.animals),
    rolls: withOne(campaign.rolls, id, trek.rolls),
    throws: withOne(campaign.throws, id, trek.throws),
    met,
    tables,
    tableUses,
    journal: pages.length > 0 ? { ...campaign.journal, ...Object.fromEntries(numbered) } : campaign.journal,
  };
}

/** But for the weather's, each party has dice of its own, so that one's play changes no die of another's. The first party's keys are bare. */
export const partyDice = (dice: Dice, party: string): Dice =>
  party === FIRST ? dice : (sides, key) => dice(sides, isWeatherDie(key) ? key : `${party}|${key}`);
