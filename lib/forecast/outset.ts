import { chunkOf, hexInChunk, packLayer, slotValue, terrainCode, type Chunks } from '@/lib/atlas/chunks';
import { emptyCampaign } from '@/lib/campaign/changes';
import type { Party, Position } from '@/lib/campaign/party';
import type { Campaign } from '@/lib/campaign/records';
import type { Hex } from '@/lib/hex/hex';
import { hexesOf, inFrame, type Frame } from '@/lib/hex/layout';
import type { PlaceMark } from '@/lib/protocol/views';
import { chartOf } from '@/lib/rules/chart';
import { freshDay } from '@/lib/rules/dawn';
import { GUESSED_TERRAIN } from '@/lib/rules/ground';
import { believedPosition } from '@/lib/rules/position';
import { placeKey } from '@/lib/terms/places';
import { defaultSettings, type Settings } from '@/lib/terms/settings';
import { knownPlaces, partyView } from '@/lib/views/country';
import { houseRules } from '@/lib/views/table';

/** All in which the GM and the party may differ. */
interface Knowledge extends Pick<Party, 'delay' | 'shortcut' | 'bearings' | 'nextWeather'> {
  settings: Settings;
  chunks: Chunks;
  places: readonly PlaceMark[];
  position: Position;
  route: Hex[];
}

function theTruth({ settings, chunks, places, party }: Campaign): Knowledge {
  const { position, delay, shortcut, bearings, nextWeather } = party;
  const route = party.route.map((hex) => hex + (party.drift?.offset ?? 0));
  return { settings, chunks, places: Object.values(places), position, route, delay, shortcut, bearings, nextWeather };
}

function whatThePartyKnows(campaign: Campaign): Knowledge {
  const { settings, party } = campaign;
  const { route, destination } = partyView(campaign);
  return {
    settings: { ...defaultSettings(settings.ruleset), ...houseRules(settings) },
    chunks: chartOf(campaign),
    places: Object.values(knownPlaces(campaign)),
    position: believedPosition(party),
    route: route.at(-1) === destination ? route : [],
    delay: settings.blindNavigation ? 0 : party.delay,
    shortcut: 0,
    bearings: !settings.blindNavigation && party.bearings,
    nextWeather: null,
  };
}

/**
 * The campaign from which an asker's forecasts set out: built field by field from what they may know, with no secret,
 * no dice already cast, and nothing waiting on the GM.
 */
export function outsetFor(campaign: Campaign, gm: boolean): Campaign {
  const { settings, chunks, places, ...known } = gm ? theTruth(campaign) : whatThePartyKnows(campaign);
  const { party, day } = campaign;
  const outset = emptyCampaign({
    room: { name: '', code: '', secret: '', locked: false, removed: [], screens: [] },
    settings,
    map: { ...campaign.map, backdrop: null },
    party: {
      ...known,
      drift: null,
      daysLost: party.daysLost,
      routeShared: false,
      proposal: null,
      footsteps: [known.position.hex],
      mode: 'pass',
      pace: party.pace,
      conditions: party.conditions,
      speedFactor: party.speedFactor,
      explorers: null,
      watch: null,
      rations: party.rations,
      stores: party.stores,
      scouted: null,
      postponed: null,
      lastReveal: null,
    },
    day: {
      ...freshDay(day.number, day.weather),
      phase: day.phase,
      hours: day.hours,
      extraHours: day.extraHours,
      forcedHours: day.forcedHours,
      toiled: day.toiled,
      camping: day.camping,
      lost: day.lost,
      // Having made miles in this hex today, it has been let into it.
      navigated: day.miles > 0 && party.daysLost === null && known.position.miles > 0 ? known.position.hex : null,
      freshFood: day.freshFood,
      foundWater: day.foundWater,
      refilled: day.refilled,
      fed: day.fed,
    },
    yesterday: null,
    met: [],
    history: { undo: null, redo: null, rewinds: 0 },
  });
  for (const { hex, kind } of places) {
    if (kind !== 'settlement' && kind !== 'encounter') continue;
    const blank = { name: '', glyph: '', text: '', secret: '', clues: [], hidden: false, meeting: null };
    outset.places[placeKey(hex, kind)] = { hex, kind, ...blank };
  }
  return Object.assign(outset, { chunks, travellers: campaign.travellers, animals: campaign.animals });
}

/** The party's map with a guess in every blank hex, so that the rules can travel there. */
export function withGuesses(chart: Chunks, frame: Frame): Chunks {
  const guess = terrainCode(GUESSED_TERRAIN);
  const guessed = { ...chart };
  for (const id of new Set(hexesOf(frame).map(chunkOf))) {
    const terrain = packLayer(
      (slot) => slotValue(chart[id]?.terrain, slot) || (inFrame(frame, hexInChunk(id, slot)) ? guess : 0),
    );
    guessed[id] = { ...chart[id], terrain };
  }
  return guessed;
}
