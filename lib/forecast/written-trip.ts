import { hexInChunk, KNOWLEDGE, packLayer, terrainCode, type Chunk } from '@/lib/atlas/chunks';
import type { Campaign } from '@/lib/campaign/records';
import { neighbour, type Hex } from '@/lib/hex/hex';
import { hoursLeft } from '@/lib/rules/clock';
import { campaignOn } from '@/lib/rules/founding';
import { addTraveller } from '@/lib/rules/newcomer';
import { HAIR } from '@/lib/rules/play';
import { groundAhead, isCrossed } from '@/lib/rules/position';
import { dcsOn, rateOn, type Dcs } from '@/lib/rules/rate';
import { rollTheRest } from '@/lib/rules/rolls';
import { ANIMAL_NEEDS, MOUNTS, OFFERED_SPEED } from '@/lib/rules/tables/animals';
import { SKILLS } from '@/lib/rules/tables/characters';
import { roleRule } from '@/lib/rules/tables/rulesets';
import { defaultSettings } from '@/lib/terms/settings';
import { BLANK_SHEET } from '@/lib/terms/sheet';
import { AMPLE } from './odds';
import { copyOf, type Guide, type Trip } from './trip';
import type { Leg, TripFile } from './trip-file';

// A file has no map, so one is laid in front of the party as it goes: for each hex that it is about to enter, a whole
// chunk of that kind of country, with the party in the middle. A drift to either side then finds the same kind.

/** Chunks are used in turn. No party enters this many hexes in a day, and yesterday's no longer matter. */
const PLOTS = 256;
const MIDDLE_SLOT = 8 * 16 + 8;
const EVERY_SIDE = 0b111111;

const middleOf = (plot: number): Hex => hexInChunk(plot, MIDDLE_SLOT);
const everywhere = (value: number) => packLayer(() => value);

const countryOf = ({ terrain, way, explored }: Leg): Chunk => ({
  terrain: everywhere(terrainCode(terrain)),
  known: everywhere(explored ? KNOWLEDGE.explored : KNOWLEDGE.travelled),
  ...(way !== 'trackless' && { [way]: everywhere(EVERY_SIDE) }),
});

const explores = ({ explore, explored }: Leg) => explore && !explored;

/** Puts the party just outside a fresh hex. Its route runs on past that hex, since the guide says when it has arrived. */
function standBefore({ chunks, party, settings }: Campaign, country: Chunk, plot: number): void {
  const hex = middleOf(plot);
  chunks[plot] = country;
  party.position = { hex, from: null, miles: settings.hexMiles };
  party.route = [neighbour(hex, 0), neighbour(neighbour(hex, 0), 0)];
}

function guideAlong(legs: readonly Leg[], countries: readonly Chunk[]): Guide {
  let [next, plots] = [0, 0];
  let entering = false;
  let toExplore = false;
  return (play) => {
    const { campaign } = play;
    const { party } = campaign;
    if (entering) {
      // A hex that was drifted into is crossed, and then the one that was meant is tried again.
      if (!party.drift) toExplore = explores(legs[next++]!);
      party.drift = null;
      entering = false;
    }
    if (toExplore && party.delay === 0) {
      toExplore = false;
      party.mode = 'explore';
      rollTheRest(play);
    }
    if (!isCrossed(campaign)) return 'onward';
    if (next === legs.length) return 'arrived';
    entering = hoursLeft(campaign) > HAIR;
    if (entering) standBefore(campaign, countries[next]!, plots++ % PLOTS);
    return 'onward';
  };
}

function addMember(campaign: Campaign, member: TripFile['party'][number], place: number): void {
  const { name, speed, role = null, bonus, wis, armor, mount } = member;
  const id = `traveller-${place}`;
  const abilities = { ...BLANK_SHEET.abilities, wis };
  const skill = role && roleRule(campaign.settings.ruleset, role).skills[0]!;
  const skills = { ...BLANK_SHEET.skills };
  if (skill) skills[skill] = { training: 0, extra: bonus - abilities[SKILLS[skill].ability] };
  const sheet = { ...BLANK_SHEET, name: name || `Traveller ${place + 1}`, speed, abilities, skills, armour: armor };
  Object.assign(addTraveller(campaign, id, sheet), { role, skill, overruled: true, mount: mount ? id : null });
  if (!mount) return;
  const animal = MOUNTS[mount];
  campaign.animals[id] = {
    name: animal.name,
    gait: mount,
    speed: animal.speed ?? OFFERED_SPEED,
    capacity: animal.capacity ?? 0,
    load: 0,
    ...ANIMAL_NEEDS,
    away: false,
  };
}

/** The campaign that a file describes, and the way through it. */
export function writtenTrip(file: TripFile): Trip {
  const countries = file.route.map(countryOf);
  const outset = campaignOn(
    {
      frame: { orientation: 'pointy', offset: 'odd', left: 0, top: 0, columns: 1, rows: 1 },
      chunks: { 0: countries[0]! },
      regions: {},
      landmarks: [],
      start: middleOf(0),
    },
    { ...defaultSettings(file.ruleset), edition: file.edition, weather: false, sight: 0 },
    { name: '', code: '', secret: '' },
  );
  file.party.forEach((member, place) => addMember(outset, member, place));
  const { party } = outset;
  const water = file.water ?? AMPLE;
  Object.assign(party.stores, { food: file.food ?? AMPLE, water, waterCapacity: water, feed: AMPLE });
  party.pace = file.pace;
  party.conditions = [...new Set(file.conditions)];
  party.explorers = [];
  // Journey's rates take no notice of a walker's own speed.
  if (file.party.some(({ speed, mount }) => speed === 0 && !mount)) party.speedFactor = 0;
  standBefore(outset, countries[0]!, 0);
  return { outset, newGuide: () => guideAlong(file.route, countries) };
}

export interface LegFigures extends Dcs {
  milesPerHour: number;
}

/** A hex as the party would find it on the first morning. */
export function figuresOf({ outset }: Trip, leg: Leg): LegFigures {
  const campaign = copyOf(outset);
  standBefore(campaign, countryOf(leg), 0);
  if (explores(leg)) campaign.party.mode = 'explore';
  const ground = groundAhead(campaign);
  const { navigationDc, forageDc } = dcsOn(campaign, ground);
  return { milesPerHour: rateOn(campaign, ground).milesAnHour, navigationDc, forageDc };
}
