import { hexInChunk, KNOWLEDGE, packLayer, terrainCode, type Chunk } from '@/lib/atlas/chunks';
import { BLANK_SHEET } from '@/lib/character/blank-sheet';
import type { Sheet } from '@/lib/character/sheet';
import { neighbour, type Hex } from '@/lib/hex/hex';
import { vesselRules } from '@/lib/ruleset/vessels';
import { ANIMAL_NEEDS, MOUNTS, OFFERED_SPEED } from '@/lib/terms/animals';
import { isSkill, SKILLS } from '@/lib/terms/characters';
import type { TerrainId } from '@/lib/terms/terrain';
import { setHexMiles } from '@/lib/travel/changing-rules';
import { rollTheRest } from '@/lib/travel/checks/rolls';
import { dcOn } from '@/lib/travel/movement/ground';
import { groundAhead, isCrossed } from '@/lib/travel/movement/position';
import { rateOn } from '@/lib/travel/movement/rate';
import { driftOf } from '@/lib/travel/navigation/belief';
import { addTraveller, trekOn } from '@/lib/travel/new-trek';
import { HAIR } from '@/lib/travel/play';
import { DEFAULT_SETTINGS } from '@/lib/travel/records/settings';
import { changeStock, stockOf } from '@/lib/travel/survival/stock';
import { hoursLeft } from '@/lib/travel/time/clock';
import { copyOf, ownChunks, type Trek } from '@/lib/travel/trek';
import { fleetOf } from '@/lib/travel/vessels/fleet';
import { AMPLE } from './odds';
import type { Guide, Trip } from './trip';
import type { Leg, TripFile } from './trip-file';

// A file has no map, so one is laid in front of the party as it goes: for each hex that it is about to enter, a whole
// chunk of that kind of country, with the party in the middle. A drift to either side then finds the same kind.

/** Chunks are used in turn. No party enters this many hexes in a day, and yesterday's no longer matter. */
const PLOTS = 1024;
const MIDDLE_SLOT = 8 * 16 + 8;
const EVERY_SIDE = 0b111111;

const middleOf = (plot: number): Hex => hexInChunk(plot, MIDDLE_SLOT);
const everywhere = (value: number) => packLayer(() => value);

const countryOf = ({ ruleset, map }: Trek, { terrain, way, river, explored }: Leg): Chunk => ({
  terrain: everywhere(terrainCode(ruleset.terrains[terrain]!.like ?? (terrain as TerrainId))),
  own: everywhere(map.palette.indexOf(terrain) + 1),
  known: everywhere(explored ? KNOWLEDGE.explored : KNOWLEDGE.travelled),
  ...(way !== 'trackless' && { [way]: everywhere(EVERY_SIDE) }),
  ...(river && { river: everywhere(EVERY_SIDE) }),
  ...(river === 'upstream' && { flow: everywhere(EVERY_SIDE) }),
});

const explores = ({ explore, explored }: Leg) => explore && !explored;

/** Puts the party just outside a fresh hex. Its route runs on past that hex, since the guide says when it has arrived. */
function standBefore(trek: Trek, country: Chunk, plot: number): void {
  const { party, map } = trek;
  const hex = middleOf(plot);
  ownChunks(trek)[plot] = country;
  party.position = { hex, from: null, miles: map.hexMiles };
  party.route = [neighbour(hex, 0), neighbour(neighbour(hex, 0), 0)];
  // A file does not say where its ship lies, so one is waiting wherever the route takes to the water.
  for (const vessel of fleetOf(party)) vessel.mooring = null;
}

function guideAlong(legs: readonly Leg[], countries: readonly Chunk[]): Guide {
  let [next, plots] = [0, 0];
  /** The hex that the party was last put in, for as long as it has not left it. */
  let waitingIn: Hex | null = null;
  let toExplore = false;
  return (play) => {
    const { trek } = play;
    const { party } = trek;
    if (waitingIn !== null && waitingIn !== party.position.hex) {
      // A hex that was drifted into is crossed, and then the one that was meant is tried again.
      if (!driftOf(party)) toExplore = explores(legs[next++]!);
      party.course = { kind: 'sure' };
      waitingIn = null;
    }
    if (toExplore && party.delay === 0) {
      toExplore = false;
      party.mode = 'explore';
      rollTheRest(play);
    }
    if (!isCrossed(trek)) return 'onward';
    if (next === legs.length) return 'arrived';
    if (waitingIn === null && hoursLeft(trek) > HAIR) {
      standBefore(trek, countries[next]!, plots++ % PLOTS);
      waitingIn = party.position.hex;
    }
    return 'onward';
  };
}

function addMember(trek: Trek, member: TripFile['party'][number], place: number): void {
  const { name, speed, role = null, bonus, wis, armor, mount } = member;
  const id = `traveller-${place}`;
  const abilities = { ...BLANK_SHEET.abilities, wis };
  const skill = (role && trek.ruleset.roles[role]!.check?.skills[0]) || null;
  const skills: Sheet['skills'] = {};
  if (skill && isSkill(skill)) skills[skill] = { training: 0, extra: bonus - abilities[SKILLS[skill].ability] };
  else if (skill) abilities[skill] = bonus;
  const sheet = { ...BLANK_SHEET, name: name || `Traveller ${place + 1}`, speed, abilities, skills, armour: armor };
  Object.assign(addTraveller(trek, id, sheet), { role, skill, overruled: true, mount: mount ? id : null });
  if (!mount) return;
  const animal = MOUNTS[mount];
  trek.animals[id] = {
    name: animal.name,
    gait: mount,
    speed: animal.speed ?? OFFERED_SPEED,
    capacity: animal.capacity ?? 0,
    load: 0,
    ...ANIMAL_NEEDS,
    away: false,
  };
}

/** The trek that a file describes, and the way through it. */
export function writtenTrip(file: TripFile): Trip {
  const outset = trekOn(
    {
      frame: { orientation: 'pointy', offset: 'odd', left: 0, top: 0, columns: 1, rows: 1 },
      chunks: {},
      regions: {},
      landmarks: [],
      start: middleOf(0),
    },
    file.ruleset,
    { ...DEFAULT_SETTINGS, edition: file.edition, weather: false, sight: 0 },
  );
  setHexMiles(outset, file.hexMiles);
  const countries = file.route.map((leg) => countryOf(outset, leg));
  file.party.forEach((member, place) => addMember(outset, member, place));
  const { party } = outset;
  const water = file.water ?? AMPLE;
  Object.assign(party.stores, { food: file.food ?? AMPLE, water, waterCapacity: water, feed: AMPLE });
  for (const [supply, amount] of Object.entries(file.supplies))
    if (amount !== undefined) changeStock(outset, supply, amount - stockOf(outset, supply));
  party.pace = file.pace;
  party.conditions = [...new Set(file.conditions)];
  party.explorers = [];
  const rule = file.vessel && vesselRules(file.ruleset).kinds[file.vessel]!;
  if (rule)
    party.vessels = [{ id: 'vessel', name: rule.name, count: 1, kind: file.vessel!, asBought: rule, mooring: null }];
  const walks = !rule || (!rule.flies && file.route.some(({ terrain, river }) => terrain !== 'water' && !river));
  // Some rulesets' rates take no notice of a walker's own speed.
  if (walks && file.party.some(({ speed, mount }) => speed === 0 && !mount)) party.speedFactor = 0;
  standBefore(outset, countries[0]!, 0);
  return { outset, newGuide: () => guideAlong(file.route, countries) };
}

export interface LegFigures {
  navigationDc: number;
  forageDc: number;
  milesPerHour: number;
}

/** A hex as the party would find it on the first morning. */
export function figuresOf({ outset }: Trip, leg: Leg): LegFigures {
  const trek = copyOf(outset);
  standBefore(trek, countryOf(trek, leg), 0);
  if (explores(leg)) trek.party.mode = 'explore';
  const ground = groundAhead(trek);
  return {
    milesPerHour: rateOn(trek, ground).milesAnHour,
    navigationDc: dcOn(trek, ground, 'navigation'),
    forageDc: dcOn(trek, ground, 'forage'),
  };
}
