import { terrainAt } from '@/lib/atlas/chunks';
import type { Campaign } from '@/lib/campaign/campaign';
import { withRulesOnEveryMap } from '@/lib/campaign/maps';
import { everyParty, openTrips, partiesAbroad, partyName, withoutParty } from '@/lib/campaign/parties';
import { trekOf, withTrek } from '@/lib/campaign/treks';
import { seededDice } from '@/lib/dice/dice';
import type { Hex } from '@/lib/hex/hex';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import { companyFor, FIRST, HOME } from '@/lib/terms/parties';
import { putCallAway } from '@/lib/travel/calls/calls';
import { addRollToLog } from '@/lib/travel/checks/rolls';
import { pageSoFar } from '@/lib/travel/day/dawn';
import { reckonAgain } from '@/lib/travel/day/reckoning';
import { placeParty } from '@/lib/travel/movement/position';
import { routeThrough } from '@/lib/travel/movement/route';
import { travellerNamed, travellerPresent } from '@/lib/travel/named';
import { whereabouts } from '@/lib/travel/navigation/belief';
import { chartOf } from '@/lib/travel/navigation/chart';
import { correctDriftAtOnce } from '@/lib/travel/navigation/drift';
import { recoverAtHome, showNextNews, sleepAtHome } from '@/lib/travel/parties/at-home';
import {
  emptyBeside,
  everything,
  handOver,
  isAbandoned,
  living,
  moveTraveller,
  nextFreeDay,
  refuseWhileBusy,
  type Leaving,
} from '@/lib/travel/parties/dividing';
import { catchUp, compareBearings, shareHex, waitUntil } from '@/lib/travel/parties/meeting-up';
import { note, whoIs } from '@/lib/travel/play';
import type { EventOf } from '@/lib/travel/records/event';
import { freshDay } from '@/lib/travel/records/day';
import { newParty } from '@/lib/travel/records/party';
import type { Traveller } from '@/lib/travel/records/traveller';
import { ringClocks } from '@/lib/travel/time/countdowns';
import { weatherFound } from '@/lib/travel/time/weather';
import { canEnter } from '@/lib/travel/travellers/animals';
import { present } from '@/lib/travel/travellers/travellers';
import { copyOf, type Trek } from '@/lib/travel/trek';
import { fleetOf, ruleOf } from '@/lib/travel/vessels/fleet';
import { isWithinReach } from '@/lib/travel/vessels/mooring';
import type { Actor } from './actor';
import { travellersOf } from './admission';
import { playOf } from './at-the-table';
import { limit, type Regrouping } from './handler';
import { keepOthersInStep } from './other-parties';
import { partyOf, trekFor } from './whose-party';

// What makes, ends and merges parties. Each takes a campaign and gives another.

export const partyNamed = (campaign: Campaign, id: string): Trek =>
  id in campaign.parties
    ? copyOf(trekOf(campaign, id))
    : refuse('missing', 'That party has joined another, or come home.');

/** Puts treks back in turn. Where they share a map, the last one's is kept. */
export function withTreks({ campaign, dice }: Regrouping, ...treks: [id: string, trek: Trek][]): Campaign {
  return treks.reduce((sofar, [id, trek]) => {
    if (sofar.parties[id] || Object.keys(trek.travellers).length > 0)
      reckonAgain(playOf(sofar, id, trek, dice), null, true);
    return withTrek(sofar, id, trek);
  }, campaign);
}

function noteRegrouping(trek: Trek, how: EventOf<'party.regrouped'>['how'], travellers: readonly Traveller[]): void {
  note(trek, { type: 'party.regrouped', how, who: travellers.map(whoIs), where: whereabouts(trek) });
}

/** Its last page is written, and its records go. `trek` is what is left of it once it has handed everything over. */
function disbanded(campaign: Campaign, id: string, trek: Trek): Campaign {
  return withoutParty(withTrek(campaign, id, trek, [pageSoFar(trek)]), id);
}

/** A party's id follows from its number, so that undoing a split and splitting again gives it the same dice. */
function withNewVolume(campaign: Campaign, name: string): { campaign: Campaign; id: string } {
  const number = everyParty(campaign).length;
  limit(partiesAbroad(campaign).length + 1, LIMITS.parties, 'parties out at once');
  limit(number + 1, LIMITS.volumes, 'parties in all its history');
  const id = `party-${number}`;
  return { id, campaign: { ...campaign, volumes: { ...campaign.volumes, [id]: { name, number } } } };
}

const nameFor = (trek: Trek, { travellers }: Leaving): string =>
  `${travellerNamed(trek, travellers[0]!)
    .sheet.name.slice(0, LIMITS.nameLength - 8)
    .toWellFormed()}’s party`;

export function split(at: Regrouping, fromId: string, name: string, leaving: Leaving): Campaign {
  const from = partyNamed(at.campaign, fromId);
  if (fromId === HOME) refuse('not-now', 'Those at home set out instead.');
  refuseWhileBusy(from, partyName(at.campaign, fromId));
  const { campaign, id } = withNewVolume(at.campaign, name || nameFor(from, leaving));
  for (const traveller of leaving.travellers) travellerPresent(from, traveller);
  const to = emptyBeside(from);
  handOver(from, to, id, leaving);
  if (present(from).length === 0) refuse('not-now', 'Somebody has to stay, or it is no split.');
  if (![from, to].every((trek) => canEnter(trek, trek.party.position.hex)))
    refuse('not-now', 'On open water, each party needs a vessel of its own or wings.');
  noteRegrouping(from, 'left', present(to));
  noteRegrouping(to, 'left', present(to));
  return withTreks({ ...at, campaign }, [id, to], [fromId, from]);
}

/**
 * The older party takes in the younger, unless it is abandoned. If the one that waits is interrupted, they are not
 * joined yet.
 */
export function join(at: Regrouping, one: string, other: string): Campaign {
  let { campaign } = at;
  const [first, second] = [one, other].map((id) => partyNamed(campaign, id)) as [Trek, Trek];
  if (one === other || one === HOME || other === HOME) refuse('not-now', 'It takes two parties that are out to join.');
  if (!shareHex(first.party, second.party)) refuse('not-now', 'To join, both parties must be in the same hex.');
  refuseWhileBusy(first, partyName(campaign, one));
  refuseWhileBusy(second, partyName(campaign, other));

  const [lateId, late, day] =
    first.day.number < second.day.number ? [one, first, second.day.number] : [other, second, first.day.number];
  if (late.day.number < day && !isAbandoned(late)) {
    const waiting = playOf(campaign, lateId, late, at.dice);
    const { heirs } = late.party;
    waitUntil(waiting, day);
    campaign = keepOthersInStep(campaign, withTrek(campaign, lateId, late, waiting.pages), lateId, heirs, at.dice);
    if (campaign.ruleset !== at.campaign.ruleset) campaign = withRulesOnEveryMap(at.campaign, campaign, heirs);
    if (late.day.stop || late.day.number < day) return { ...campaign, spotlight: lateId };
  }

  const [keptId, goneId] = partiesAbroad(campaign)
    .filter((id) => id === one || id === other)
    .sort((a, b) => Number(isAbandoned(trekOf(campaign, a))) - Number(isAbandoned(trekOf(campaign, b)))) as [
    string,
    string,
  ];
  const [kept, gone] = [partyNamed(campaign, keptId), partyNamed(campaign, goneId)];
  for (const trek of [kept, gone]) putCallAway(trek);
  const newcomers = present(gone);
  compareBearings(kept, gone);
  if (newcomers.length > 0) for (const trek of [kept, gone]) noteRegrouping(trek, 'joined', newcomers);
  kept.party.boosts.push(
    ...gone.party.boosts.filter(({ name }) => !kept.party.boosts.some((had) => had.name === name)),
  );
  handOver(gone, kept, keptId, everything(gone));
  if (newcomers.length > 0) catchUp(playOf(campaign, keptId, kept, at.dice), gone);
  return { ...withTreks({ ...at, campaign: disbanded(campaign, goneId, gone) }, [keptId, kept]), spotlight: keptId };
}

/** Home as it is, or else a new one in a hex of the trek's map. */
export function homeFor(campaign: Campaign, trek: Trek, hex = trek.party.position.hex): Trek {
  if (HOME in campaign.parties) return partyNamed(campaign, HOME);
  const home = emptyBeside(copyOf(trek));
  home.day = freshDay(trek.day.number, trek.day.weather);
  // Every party that sets out begins with the home's plan, so the hardships of one journey are not kept in it.
  const { conditions, speedFactor, rations, shortages } = newParty(trek.party.map, trek.party.position);
  Object.assign(home.party, { conditions, speedFactor, rations, shortages });
  placeParty(home, hex);
  return home;
}

/** The first party to come home makes its hex the home. */
export function comeHome(at: Regrouping, id: string): Campaign {
  const trek = partyNamed(at.campaign, id);
  if (id === HOME) refuse('not-now', 'They are at home already.');
  refuseWhileBusy(trek, partyName(at.campaign, id));
  correctDriftAtOnce(trek);
  if (terrainAt(trek.chunks, trek.party.position.hex) === 'water') refuse('not-now', 'Home has to be on land.');
  const home = homeFor(at.campaign, trek);
  if (!shareHex(home.party, trek.party)) refuse('not-now', 'The party has to travel to the home hex first.');
  if (HOME in at.campaign.parties) home.chunks = trek.chunks;
  if (!isAbandoned(trek)) noteRegrouping(trek, 'came-home', present(trek));
  const { day } = trek;
  if (day.phase !== 'dawn')
    for (const traveller of present(trek)) sleepAtHome(playOf(at.campaign, id, trek, at.dice), traveller, day.number);
  if (nextFreeDay(trek) > home.day.number) {
    home.day = freshDay(nextFreeDay(trek), day.weather);
    home.day.weather = weatherFound(home, at.dice);
    ringClocks(home, day.number);
  }
  const page = { ...trek, rolls: { ...trek.rolls } };
  for (const traveller of present(trek)) if (trek.rolls[traveller.id]) addRollToLog(page, traveller);
  handOver(trek, home, HOME, everything(trek));
  return { ...withTreks({ ...at, campaign: disbanded(at.campaign, id, trek) }, [HOME, home]), spotlight: HOME };
}

export const homeOf = (campaign: Campaign): Trek =>
  HOME in campaign.parties ? partyNamed(campaign, HOME) : refuse('not-now', 'This campaign has no home yet.');

/** Takes a new party out of `home`, on the latest day on which any of its members came back. */
export function leaveHome(home: Trek, id: string, leaving: Leaving): Trek {
  const trek = emptyBeside(home);
  const dates = leaving.travellers.flatMap((traveller) => travellerPresent(home, traveller).homeSince ?? []);
  trek.day = freshDay(dates.length > 0 ? Math.max(...dates) : home.day.number, home.day.weather);
  handOver(home, trek, id, leaving);
  // A ship is boarded where the route takes to the water, but a canoe or an airship has to be taken from the start.
  const carried = fleetOf(trek.party).find((vessel) => {
    const { portable, flies } = ruleOf(trek, vessel);
    return (portable || flies) && isWithinReach(trek, vessel);
  });
  if (carried) carried.mooring = null;
  return trek;
}

export function setOut(at: Regrouping, name: string, leaving: Leaving, via: readonly Hex[] = []): Campaign {
  const home = homeOf(at.campaign);
  const { campaign, id } = withNewVolume(at.campaign, name || nameFor(home, leaving));
  const trek = leaveHome(home, id, leaving);
  const { party, day } = trek;
  day.weather = weatherFound(trek, at.dice);
  recoverAtHome(playOf(campaign, id, trek, at.dice));
  party.route = routeThrough(trek, chartOf(trek), party.position.hex, via) ?? [];
  party.routeShared = party.route.length > 0;
  ringClocks(trek, day.number - 1);
  // The party now has the card for this dawn's clocks, so it is not left at home to be read again.
  if (home.day.stop?.kind === 'clock' && home.day.number === day.number)
    showNextNews(playOf(campaign, HOME, home, at.dice));
  noteRegrouping(trek, 'set-out', present(trek));
  return { ...withTreks({ ...at, campaign }, [id, trek], [HOME, home]), spotlight: id };
}

/** The GM's correction: one traveller changes party with nothing but the sheet, wherever the two parties are. */
export function transfer(at: Regrouping, traveller: string, toId: string): Campaign {
  const fromId = travellerNamed(at.campaign, traveller).party!;
  if (fromId === toId) return at.campaign;
  const [from, to] = [partyNamed(at.campaign, fromId), partyNamed(at.campaign, toId)];
  if (fromId !== HOME) refuseWhileBusy(from, partyName(at.campaign, fromId));
  if (toId !== HOME) refuseWhileBusy(to, partyName(at.campaign, toId));
  moveTraveller(from, to, traveller, toId);
  if (fromId === HOME)
    recoverAtHome(
      playOf(at.campaign, toId, to, at.dice),
      present(to).filter(({ id }) => id === traveller),
    );
  return withTreks(at, [fromId, from], [toId, to]);
}

/**
 * Besides their share of the stores, travellers take their mounts, their share of the animals that nobody rides, and
 * a vessel if the route is known to cross water.
 */
export function usualKit(home: Trek, travellers: readonly string[], route: readonly Hex[]): Leaving {
  const chart = chartOf(home);
  const wet = route.some((hex) => terrainAt(chart, hex) === 'water');
  const vessel = wet && fleetOf(home.party).find((each) => isWithinReach(home, each));
  const mounts = new Set(travellers.flatMap((id) => home.travellers[id]!.mount ?? []));
  const ridden = new Set(living(home).map(({ mount }) => mount));
  const spare = Object.keys(home.animals).filter((id) => !ridden.has(id) && !home.animals[id]!.away);
  const pack = spare.slice(0, Math.floor((spare.length * travellers.length) / living(home).length));
  return { travellers, animals: [...mounts, ...pack], vessels: vessel ? [vessel.id] : [] };
}

/** The trek that an asker's forecast is about. At home, it is that of the party which would set out for the hex, which is null if it is on another map. */
export function trekToForecast(campaign: Campaign, actor: Actor, destination: Hex | null): Trek {
  if (partyOf(campaign, actor) !== HOME) return trekFor(campaign, actor);
  const home = homeOf(campaign);
  const trips = openTrips(campaign);
  const own = actor.as === 'player' ? travellersOf(campaign, actor.login).map(({ id }) => id) : [];
  const company = companyFor(
    destination,
    trips,
    own,
    present(home).map(({ id }) => id),
  );
  const route = trips.find((trip) => trip.route.at(-1) === destination)?.route ?? [];
  const way =
    route.length > 0 || destination === null
      ? route
      : routeThrough(home, chartOf(home), home.party.position.hex, [destination]);
  const trek = leaveHome(home, FIRST, usualKit(home, company, way ?? []));
  Object.assign(trek.party, { route, routeShared: true });
  // The campaign's own dice would tell how saves that are yet to be rolled will fall.
  recoverAtHome(playOf(campaign, FIRST, trek, seededDice(1)));
  return trek;
}
