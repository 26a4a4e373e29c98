import { klona } from 'klona/json';
import { LIMITS } from '@/lib/input/limits';
import { refuseFor } from '@/lib/input/obstacles';
import { HOME } from '@/lib/terms/parties';
import { eachStore, shareOf } from '@/lib/terms/shares';
import { putCallAway } from '../calls/calls';
import { changeThrow, checkSubject, throwOf } from '../checks/throws';
import { assignRole } from '../duties/roles';
import { animalNamed, travellerNamed, vesselNamed } from '../named';
import { encounterOf, HAIR } from '../play';
import { newParty } from '../records/party';
import type { Stores } from '../records/stores';
import type { Traveller } from '../records/traveller';
import type { Vessel } from '../records/vessel';
import { isDaylight } from '../time/clock';
import { shareSightings } from '../time/sightings';
import { enrol, present, strikeOff } from '../travellers/travellers';
import { copyOf, type Trek } from '../trek';
import { fleetOf, inHand } from '../vessels/fleet';
import { mooringHere } from '../vessels/mooring';

/** Who and what goes from one party to another. Without `stores`, they take their share by the head. */
export interface Leaving {
  travellers: readonly string[];
  animals: readonly string[];
  vessels: readonly string[];
  /** By vessel: how many go, of a group that is divided. */
  counts?: Readonly<Record<string, number>> | undefined;
  stores?: Stores | undefined;
}

export const living = ({ travellers }: Trek): Traveller[] => Object.values(travellers).filter(({ dead }) => !dead);

/** Everyone in it is dead, away or gone, so its day cannot be played. */
export const isAbandoned = (trek: Trek): boolean => present(trek).length === 0;

/** Parties part and meet by day, with nothing waiting for the GM. One that is abandoned would wait for ever. */
export function refuseWhileBusy(trek: Trek, name: string): void {
  const { day } = trek;
  if (encounterOf(trek)) refuseFor('party.in-encounter', name);
  if (isAbandoned(trek)) return putCallAway(trek);
  if (day.call?.hardship) refuseFor('party.owes-saves', name);
  if (!isDaylight(trek)) refuseFor('party.in-camp', name);
  if (day.due.length > 0 || day.stop?.kind === 'd100' || day.stop?.kind === 'death') refuseFor('party.has-due', name);
  putCallAway(trek);
}

/** A party of nobody that owns nothing, at the same place and time as another. */
export function emptyBeside(trek: Trek): Trek {
  const { party, day } = copyOf(trek);
  const { course, delay, pace, conditions, speedFactor, rations, shortages, footsteps, heirs } = party;
  return {
    ...trek,
    party: {
      ...newParty(party.map, party.position),
      ...{ course, delay, pace, conditions, speedFactor, rations, shortages, footsteps },
      ...(heirs && { heirs }),
      stores: eachStore(party.stores, party.stores, () => 0),
    },
    day: {
      ...day,
      stop: day.phase === 'dawn' ? null : { kind: 'paused' },
      ...{ freshFood: 0, foundWater: 0, morningRoles: {}, events: [], rolls: [] },
    },
    yesterday: null,
    travellers: {},
    animals: {},
    rolls: {},
    throws: {},
  };
}

/** A roll that has been made counts, so its dice go along if it is the same day in both parties. */
function carryRoll(from: Trek, to: Trek, id: string): void {
  const roll = from.rolls[id];
  const morning = from.day.morningRoles[id];
  if (from.day.number !== to.day.number) return;
  if (morning) to.day.morningRoles[id] = morning;
  if (!roll) return;
  const subject = checkSubject(id, roll.occurrence);
  const { faces, yields, typed } = roll;
  to.rolls[id] = roll;
  changeThrow(to, subject, typed ? throwOf(from, subject) : { faces, yields, carried: true });
}

/** It keeps its role if there is room in it, and its mount if that has gone ahead of it. */
export function moveTraveller(from: Trek, to: Trek, id: string, party: string): void {
  const traveller = { ...travellerNamed(from, id), party };
  const holders = Object.values(to.travellers).filter(({ role }) => role === traveller.role).length;
  enrol(to, traveller);
  if (party !== HOME) carryRoll(from, to, id);
  if (holders >= (to.ruleset.roles[traveller.role ?? '']?.most ?? Infinity)) assignRole(to, traveller, null);
  if (!to.animals[traveller.mount ?? '']) traveller.mount = null;
  if (party === HOME) Object.assign(traveller, { away: false, homeSince: nextFreeDay(from) });
  else if (Object.keys(to.travellers).length > LIMITS.travellers) refuseFor('travellers.too-many');

  strikeOff(from, id);
  delete from.rolls[id];
  delete from.day.morningRoles[id];
  const { party: left } = from;
  if (left.watch === id) left.watch = null;
  if (left.explorers?.some((explorer) => explorer === id)) left.explorers = null;
  left.watches = Object.fromEntries(Object.entries(left.watches).filter(([, watcher]) => watcher !== id));
}

/** The first day that the party has not begun. */
export const nextFreeDay = ({ day }: Trek): number => day.number + (day.phase === 'dawn' ? 0 : 1);

function moveStores({ party: from }: Trek, { party: to }: Trek, taken: Stores): void {
  const left = eachStore(from.stores, taken, (all, part) => {
    if (part > all + HAIR) refuseFor('stores.too-few', part, all);
    return Math.max(0, all - part);
  });
  if (taken.water > taken.waterCapacity + HAIR) refuseFor('skins.too-few-taken');
  if (left.water > left.waterCapacity + HAIR) refuseFor('skins.too-few-left');
  from.stores = left;
  to.stores = eachStore(to.stores, taken, (had, part) => had + part);
}

function liesWith(trek: Trek, one: Vessel, other: Vessel): boolean {
  const [a, b] = [one.mooring ?? mooringHere(trek), other.mooring ?? mooringHere(trek)];
  return a.map === b.map && a.hex === b.hex;
}

/** The parts of a divided group keep its id, and are one group again when they are brought together. */
function addVessel(trek: Trek, vessel: Vessel): void {
  const fleet = fleetOf(trek.party);
  const rest = fleet.find(({ id }) => id === vessel.id);
  if (rest && liesWith(trek, rest, vessel) && rest.count + vessel.count <= LIMITS.vesselsAlike) {
    trek.party.vessels = fleet.map((each) => (each === rest ? { ...rest, count: rest.count + vessel.count } : each));
    return;
  }
  let { id } = vessel;
  for (let part = 2; fleet.some((each) => each.id === id); part++) id = `${vessel.id.slice(0, 40)}-${part}`;
  trek.party.vessels = [...fleet, { ...vessel, id }];
  if (trek.party.vessels.length > LIMITS.vessels) refuseFor('vessels.too-many');
}

/** A party goes with one vessel at most, and those at home go with none, so any other is left lying here. */
function moveVessel(from: Trek, to: Trek, id: string, party: string, wanted = Infinity): void {
  const vessel = klona(vesselNamed(from, id));
  const left = Math.max(0, vessel.count - wanted);
  if (party === HOME || inHand(fleetOf(to.party))) vessel.mooring ??= { ...mooringHere(from), justLeft: false };
  from.party.vessels = fleetOf(from.party).flatMap((each) =>
    each.id !== id ? each : left > 0 ? { ...each, count: left } : [],
  );
  if (from.party.vessels.length === 0) delete from.party.vessels;
  addVessel(to, { ...vessel, count: vessel.count - left });
}

/** Moves travellers and their things between two treks, with their news of movers. `party` is the id of the one that they go to. */
export function handOver(from: Trek, to: Trek, party: string, leaving: Leaving): void {
  const { travellers, animals, vessels, counts, stores } = leaving;
  const heads = travellers.filter((id) => !travellerNamed(from, id).dead).length;
  moveStores(from, to, stores ?? shareOf(from.party.stores, heads, living(from).length));
  for (const id of animals) {
    to.animals[id] = animalNamed(from, id);
    delete from.animals[id];
  }
  if (Object.keys(to.animals).length > LIMITS.animals) refuseFor('animals.too-many');
  for (const id of vessels) moveVessel(from, to, id, party, counts?.[id]);
  shareSightings(from, to);
  for (const id of travellers) moveTraveller(from, to, id, party);
  for (const traveller of Object.values(from.travellers))
    if (animals.includes(traveller.mount ?? '')) traveller.mount = null;
}

export const everything = ({ travellers, animals, party }: Trek): Leaving => ({
  travellers: Object.keys(travellers),
  animals: Object.keys(animals),
  vessels: fleetOf(party).map(({ id }) => id),
  stores: party.stores,
});
