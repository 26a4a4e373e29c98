import { chunkOf, hexInChunk, packLayer, slotValue, terrainCode, type Chunks } from '@/lib/atlas/chunks';
import { emptyCampaign } from '@/lib/campaign/changes';
import type { Day } from '@/lib/campaign/day';
import type { Party } from '@/lib/campaign/party';
import type { Campaign } from '@/lib/campaign/records';
import type { Hex } from '@/lib/hex/hex';
import { hexesOf, inFrame, type Frame } from '@/lib/hex/layout';
import type { PlaceMark } from '@/lib/protocol/views';
import { chartOf } from '@/lib/rules/chart';
import { freshDay } from '@/lib/rules/dawn';
import { GUESSED_TERRAIN } from '@/lib/rules/ground';
import { believedFootsteps, believedPosition } from '@/lib/rules/position';
import { changeThrow, checkSubject } from '@/lib/rules/throws';
import { placeKey } from '@/lib/terms/places';
import { defaultSettings } from '@/lib/terms/settings';
import { knownPlaces, partyView } from '@/lib/views/country';
import { houseRules } from '@/lib/views/table';

/** All in which the GM and the party may differ. */
interface Knowledge extends Pick<Campaign, 'settings' | 'chunks' | 'party' | 'day' | 'rolls' | 'throws'> {
  places: readonly PlaceMark[];
}

/** The day exactly as it stands, less its log and whatever is on the GM's card. */
function theTruth({ settings, chunks, places, party, day, rolls, throws }: Campaign): Knowledge {
  const due = day.due.filter(({ kind }) => kind === 'd100');
  return {
    settings,
    chunks,
    places: Object.values(places),
    party: { ...party, ahead: party.ahead?.meeting ? null : party.ahead, postponed: null },
    day: { ...day, stop: null, due, encounter: null, events: [], rolls: [] },
    rolls,
    throws: { ...throws },
  };
}

function partyAsKnown(campaign: Campaign): Party {
  const { settings, party } = campaign;
  const { route, destination } = partyView(campaign);
  const position = believedPosition(party);
  return {
    position,
    ahead: null,
    drift: null,
    daysLost: party.daysLost,
    delay: settings.blindNavigation ? 0 : party.delay,
    shortcut: 0,
    route: route.at(-1) === destination ? route : [],
    routeShared: false,
    proposal: null,
    footsteps: [position.hex],
    mode: party.mode,
    pace: party.pace,
    conditions: party.conditions,
    speedFactor: party.speedFactor,
    explorers: null,
    watch: null,
    nextWeather: null,
    rations: party.rations,
    shortages: party.shortages,
    stores: party.stores,
    bearings: !settings.blindNavigation && party.bearings,
    scouted: null,
    postponed: null,
    lastReveal: null,
  };
}

function dayAsKnown({ day, party }: Campaign): Day {
  const steps = believedFootsteps(party);
  const believed = (hex: Hex) => steps[party.footsteps.lastIndexOf(hex)] ?? believedPosition(party).hex;
  return {
    ...freshDay(day.number, day.weather),
    phase: day.phase,
    hours: day.hours,
    extraHours: day.extraHours,
    forcedHours: day.forcedHours,
    miles: day.miles,
    hoursIn: day.hoursIn.map(({ hex, hours }) => ({ hex: believed(hex), hours })),
    crossed: day.crossed.map(believed),
    toiled: day.toiled,
    camping: day.camping,
    lost: day.lost,
    navigated: day.navigated === null ? null : believed(day.navigated),
    explorers: day.explorers,
    freshFood: day.freshFood,
    foundWater: day.foundWater,
    refilled: day.refilled,
    supper: day.supper,
    fed: day.fed,
  };
}

/** Built field by field, so that nothing which the party does not know can find its way in. */
const whatThePartyKnows = (campaign: Campaign): Knowledge => ({
  settings: { ...defaultSettings(campaign.settings.ruleset), ...houseRules(campaign.settings) },
  chunks: chartOf(campaign),
  places: Object.values(knownPlaces(campaign)),
  party: partyAsKnown(campaign),
  day: dayAsKnown(campaign),
  rolls: {},
  throws: {},
});

/** A forecast has dice of its own, so the faces that the table has already rolled are laid down as if they were real. */
function keepRolledFaces(outset: Campaign): void {
  for (const [id, { occurrence, faces, yields }] of Object.entries(outset.rolls))
    changeThrow(outset, checkSubject(id, occurrence), { faces, yields });
}

/** The campaign from which an asker's forecasts set out: what they may know, passing through, and with no secret. */
export function outsetFor(campaign: Campaign, gm: boolean): Campaign {
  const { places, party, ...known } = gm ? theTruth(campaign) : whatThePartyKnows(campaign);
  const outset = emptyCampaign({
    ...known,
    room: { name: '', code: '', secret: '', locked: false, removed: [], screens: [] },
    map: { ...campaign.map, backdrop: null },
    party: { ...party, mode: 'pass' },
    yesterday: null,
    met: [],
    history: { undo: null, redo: null, rewinds: 0 },
  });
  keepRolledFaces(outset);
  for (const { hex, kind } of places) {
    if (kind !== 'settlement' && kind !== 'encounter') continue;
    const blank = { name: '', glyph: '', text: '', secret: '', clues: [], hidden: false, meeting: null };
    outset.places[placeKey(hex, kind)] = { hex, kind, ...blank };
  }
  return Object.assign(outset, { travellers: campaign.travellers, animals: campaign.animals });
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
