import { chunkOf, hexInChunk, packLayer, slotValue, terrainCode, type Chunks } from '@/lib/atlas/chunks';
import type { Hex } from '@/lib/hex/hex';
import { hexesOf, inFrame, type Frame } from '@/lib/hex/layout';
import { BLANK_WRITING, markKey } from '@/lib/terms/key';
import type { TerrainId } from '@/lib/terms/terrain';
import { isBlind } from '@/lib/travel/checks/rolls';
import { changeThrow, checkSubject } from '@/lib/travel/checks/throws';
import { checksInPeriods } from '@/lib/travel/encounters/checks';
import { hasWords } from '@/lib/travel/key/outlines';
import { believedFootsteps, believedPosition } from '@/lib/travel/navigation/belief';
import { chartOf } from '@/lib/travel/navigation/chart';
import { emptyParts } from '@/lib/travel/new-trek';
import { freshDay, type Day } from '@/lib/travel/records/day';
import { DEFAULT_SETTINGS } from '@/lib/travel/records/settings';
import type { TrueHex } from '@/lib/travel/records/hexes';
import { newParty, type Party, type Position } from '@/lib/travel/records/party';
import { publicClocks } from '@/lib/travel/time/countdowns';
import { withoutCreatures } from '@/lib/travel/time/sightings';
import { copyOf, type Trek } from '@/lib/travel/trek';
import { believedFleet } from '@/lib/travel/vessels/fleet';
import { knownEntries, partyView } from '@/lib/views/country';
import { openRuleset, openSettings } from '@/lib/views/rules';

const standIns = new WeakMap<Trek['key'], Trek['key']>();

/** A forecast has no way to fetch an entry's text and no use for it, so it plays with entries that have none to speak of. */
const standInsFor = (key: Trek['key']): Trek['key'] =>
  standIns.getOrInsertComputed(key, () => {
    const entries = Object.entries(key).map(([id, entry]) => {
      const { hex, name, kind, found, range, chance } = entry;
      const text = hasWords(entry) ? '…' : '';
      return [id, { ...BLANK_WRITING, hex, name, ...(kind && { kind }), found, range, chance, text }];
    });
    return Object.fromEntries(entries);
  });

/** Of what the party knows of the key, only its settlements make a difference to a trip. */
function knownSettlements(trek: Trek): Trek['key'] {
  const towns = knownEntries(trek).filter(({ kind }) => kind === 'settlement');
  return Object.fromEntries(
    towns.map(({ hex, kind }) => [markKey(hex, kind), { ...BLANK_WRITING, hex, kind, found: 'charted' }]),
  );
}

/** The trek exactly as it stands, less its log and whatever is on the GM's card. */
function theTruth(trek: Trek): Trek {
  const truth = copyOf({
    ...trek,
    key: standInsFor(trek.key),
    keySummary: undefined,
    surveys: {},
    // A forecast gives the chance of meeting each mover, so it does not count its creatures among the encounters too.
    movers: withoutCreatures(trek.movers),
    yesterday: null,
    met: [],
    tables: {},
    tableUses: {},
    prepared: {},
    creatures: {},
  });
  const { party, day } = truth;
  Object.assign(party, { ahead: party.ahead?.meeting ? null : party.ahead, postponed: null });
  Object.assign(day, { stop: null, due: day.due.filter(({ kind }) => kind === 'd100'), events: [], rolls: [] });
  // A forecast has dice of its own, so the faces that the table has already rolled are laid down as if they were real.
  for (const [id, { occurrence, faces, yields }] of Object.entries(truth.rolls))
    changeThrow(truth, checkSubject(id, occurrence), { faces, yields });
  return truth;
}

function partyAsKnown(trek: Trek): Party {
  const { settings, party } = trek;
  const { route, destination } = partyView(trek);
  const { mode, pace, conditions, speedFactor, rations, shortages, stores } = party;
  return {
    // To the party, where it believes it is must be the truth.
    ...newParty(party.map, believedPosition(party) as Position<Hex>),
    ...{ mode, pace, conditions, speedFactor, rations, shortages, stores },
    ...(party.vessels && { vessels: believedFleet(party) }),
    course: party.course.kind === 'lost' ? party.course : { kind: 'sure' },
    delay: settings.blindNavigation ? 0 : party.delay,
    route: route.at(-1) === destination ? route : [],
    boosts: party.boosts.filter(({ from }) => !isBlind(trek, from)),
  };
}

function dayAsKnown({ ruleset, day, party }: Trek): Day {
  const steps = believedFootsteps(party);
  const believed = (hex: TrueHex): Hex => steps[party.footsteps.lastIndexOf(hex)] ?? believedPosition(party).hex;
  const { phase, hours, period, extraHours, forcedHours, miles, toiled, navigated, morningRoles, explorers } = day;
  const { freshFood, foundWater, refilled, supper, fed, borne, nightChecked } = day;
  return {
    ...freshDay(day.number, day.weather),
    ...{ phase, hours, period, extraHours, forcedHours, miles, toiled, morningRoles, explorers },
    ...{ freshFood, foundWater, refilled, supper, fed, borne, nightChecked },
    hoursIn: day.hoursIn.map(({ hex, hours }) => ({ hex: believed(hex), hours })),
    // When a check falls is a secret, so each is taken to be half-way through its period.
    checks: phase === 'dawn' ? [] : checksInPeriods(ruleset, () => 0.5).filter(({ hour }) => hour > hours),
    crossed: day.crossed.map(believed),
    navigated: navigated && 'hex' in navigated ? { hex: believed(navigated.hex) } : navigated,
  };
}

/** Built field by field, so that nothing which the party does not know can find its way in. */
function whatThePartyKnows(trek: Trek): Trek {
  const { hexMiles: _, climate: __, ...settings } = openSettings(trek);
  return {
    ...emptyParts(),
    ruleset: openRuleset(trek.ruleset),
    settings: { ...DEFAULT_SETTINGS, ...settings },
    map: trek.map,
    chunks: chartOf(trek),
    regions: {},
    key: knownSettlements(trek),
    calendar: trek.calendar,
    clocks: publicClocks(trek),
    party: partyAsKnown(trek),
    day: dayAsKnown(trek),
    travellers: trek.travellers,
    animals: trek.animals,
  };
}

/** The trek from which an asker's forecasts set out: what they may know of it, and passing through. */
export function outsetFor(trek: Trek, gm: boolean): Trek {
  const outset = gm ? theTruth(trek) : whatThePartyKnows(trek);
  outset.party.mode = 'pass';
  return outset;
}

/** The party's map with a guess in every blank hex, so that the rules can travel there. */
export function withGuesses(chart: Chunks, frame: Frame, terrain: TerrainId): Chunks {
  const guess = terrainCode(terrain);
  const guessed = { ...chart };
  for (const id of new Set(hexesOf(frame).map(chunkOf))) {
    const terrain = packLayer(
      (slot) => slotValue(chart[id]?.terrain, slot) || (inFrame(frame, hexInChunk(id, slot)) ? guess : 0),
    );
    guessed[id] = { ...chart[id], terrain };
  }
  return guessed;
}
