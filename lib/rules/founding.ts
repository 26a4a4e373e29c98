import type { Atlas } from '@/lib/atlas/atlas';
import { KNOWLEDGE } from '@/lib/atlas/chunks';
import { generateAtlas } from '@/lib/atlas/generate/generate';
import { emptyCampaign } from '@/lib/campaign/changes';
import type { Campaign } from '@/lib/campaign/records';
import { distance, within } from '@/lib/hex/hex';
import type { Founding } from '@/lib/protocol/commands/settings';
import { defaultSettings, type Settings } from '@/lib/terms/settings';
import { learn, lookAround } from './chart';
import { freshDay } from './dawn';
import { layOutAtlas } from './new-map';
import { addTraveller } from './newcomer';
import { routeThrough } from './route';
import { SAMPLE_PARTY } from './sample-party';

/** How many hexes round its home a party has explored. It has seen one hex further. */
const HOME_COUNTRY = 2;
/** The first destination is at least this many hexes off, so that the first day is a whole one. */
const FIRST_TRIP = 5;

/** A campaign at its first dawn, with nobody in the party. */
export function campaignOn(
  atlas: Atlas,
  settings: Settings,
  room: { name: string; code: string; secret: string },
): Campaign {
  const campaign = emptyCampaign({
    room: { ...room, locked: false, removed: [], screens: [] },
    settings,
    map: { id: 'first', frame: atlas.frame, backdrop: null },
    party: {
      position: { hex: atlas.start, from: null, miles: 0 },
      ahead: null,
      drift: null,
      daysLost: null,
      delay: 0,
      shortcut: 0,
      route: [],
      routeShared: false,
      proposal: null,
      footsteps: [],
      mode: 'pass',
      pace: 'normal',
      conditions: [],
      speedFactor: 1,
      explorers: null,
      watch: null,
      nextWeather: null,
      rations: { food: 1, water: 1 },
      shortages: [],
      stores: {
        food: 40,
        improvedFood: 0,
        water: 20,
        waterCapacity: 20,
        feed: 0,
        parchment: 20,
        brew: 0,
        purse: 1000,
        mapValue: 0,
        goods: { alchemist: 0, woodcarver: 0, herbalism: 0, poisoner: 0, components: 0 },
      },
      bearings: false,
      scouted: null,
      postponed: null,
      lastReveal: null,
    },
    day: freshDay(1, 'clear'),
    yesterday: null,
    met: [],
    history: { undo: null, redo: null, rewinds: 0 },
  });
  layOutAtlas(campaign, { ...atlas, chunks: { ...atlas.chunks } });
  return campaign;
}

function exploreHomeCountry(campaign: Campaign): void {
  const home = within(campaign.party.position.hex, HOME_COUNTRY);
  lookAround(campaign, HOME_COUNTRY + 1);
  for (const hex of home) learn(campaign, hex, KNOWLEDGE.explored);
  for (const place of Object.values(campaign.places)) if (home.includes(place.hex)) place.hidden = false;
}

export function foundCampaign(
  { name, ruleset, edition, sampleParty, danger = 100, map }: Founding,
  { code, secret, newId }: { code: string; secret: string; newId(): string },
  atlas = generateAtlas(map),
): Campaign {
  const campaign = campaignOn(
    atlas,
    { ...defaultSettings(ruleset), edition, danger, climate: map.climate },
    { name, code, secret },
  );
  exploreHomeCountry(campaign);
  if (!sampleParty) return campaign;

  for (const { sheet, roles } of SAMPLE_PARTY)
    addTraveller(campaign, newId(), structuredClone(sheet)).role = roles[ruleset];
  const away = ({ hex }: { hex: number }) => distance(atlas.start, hex);
  const sights = atlas.landmarks.filter((landmark) => away(landmark) >= FIRST_TRIP).sort((a, b) => away(a) - away(b));
  const destination = sights.find(({ kind }) => kind === 'feature') ?? sights[0];
  campaign.party.route = (destination && routeThrough(campaign, campaign.chunks, atlas.start, [destination.hex])) ?? [];
  return campaign;
}
