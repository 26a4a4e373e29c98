import { deepEqual } from 'fast-equals';
import { original } from 'mutative';
import * as z from 'zod';
import { terrainAt } from '@/lib/atlas/chunks';
import type { Entrance, Spot } from '@/lib/atlas/records';
import type { Campaign } from '@/lib/campaign/campaign';
import { mapNamed } from '@/lib/campaign/maps';
import { mapRecords, ownedBy, withTrek } from '@/lib/campaign/treks';
import { hex, id, name } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import { mapName } from '@/lib/terms/maps';
import { takeDue } from '@/lib/travel/day/phases';
import { findOnEntering } from '@/lib/travel/key/finding';
import { comeOut, entranceHere, leaveMap, setOnward, uncoverEntrance } from '@/lib/travel/movement/entrances';
import { routeThrough } from '@/lib/travel/movement/route';
import { watchForMovers } from '@/lib/travel/time/sightings';
import { canEnter } from '@/lib/travel/travellers/animals';
import { copyOf } from '@/lib/travel/trek';
import { command, PREPARATION, refuseDuringEncounter, type Editing, type Playing } from '../handler';
import { spot, takeRoute } from './route';

function refuseOffMap(campaign: Campaign, { map, hex }: Spot): void {
  const called = mapName(mapNamed(campaign, map));
  if (terrainAt(ownedBy(campaign, 'chunks', map), hex) === null) refuse('not-now', `That hex is not on ${called}.`);
}

function putEntrance(campaign: Campaign, from: Spot, entrance: Entrance): void {
  const entrances = (campaign.maps[from.map]!.entrances ??= {});
  entrances[from.hex] = entrance;
  if (Object.keys(entrances).length > LIMITS.entrances)
    refuse('too-many', `A map can have at most ${LIMITS.entrances} entrances.`);
}

/** The first half of changing maps. `arrive` is played on the new one. */
function depart({ campaign, trek, partyId }: Editing, to: Spot, by: Entrance | null): void {
  const whole = original(campaign);
  refuseOffMap(whole, to);
  refuseDuringEncounter(trek);
  if (trek.day.stop?.kind === 'd100') refuse('not-now', 'Roll the d100 first.');
  if (trek.day.due.some(({ kind }) => kind === 'meeting'))
    refuse('not-now', 'This hex has more to show. End or drop what was found here first.');
  const leaving = copyOf(trek);
  leaveMap(leaving, mapRecords(whole, to.map), to.hex, by);
  const left = withTrek(whole, partyId, leaving);
  const party = { ...leaving.party, map: to.map, position: { hex: to.hex, from: null, miles: 0 } };
  const beyond = { ...leaving, ...mapRecords(left, to.map), party };
  const back = by && entranceHere(beyond)?.to;
  if (back?.map === trek.party.map) uncoverEntrance(beyond, back.hex === trek.party.position.hex);
  Object.assign(campaign, withTrek(left, partyId, beyond), { openMap: null });
}

/** The next step of the day may leave this hex, so whatever is here is noticed now. */
function meetMovers(playing: Playing): void {
  const { day } = playing.trek;
  const waiting = day.due.length;
  watchForMovers(playing.trek, day.hours);
  // A clock's card has been read by now, and a secret one must not hold back what the table would see.
  const isFree = !day.stop || day.stop.kind === 'paused' || day.stop.kind === 'clock';
  if (day.due.length > waiting && isFree) takeDue(playing);
}

function arrive(playing: Playing): void {
  const { trek } = playing;
  const { hex } = trek.party.position;
  if (!canEnter(trek, hex)) refuse('not-now', 'That leads to open water, so the party needs a vessel or wings.');
  comeOut(trek, hex);
  findOnEntering(playing);
  meetMovers(playing);
  const [next, ...later] = trek.party.onward?.[0]?.map === trek.party.map ? trek.party.onward : [];
  setOnward(trek, later);
  if (next) takeRoute(trek, routeThrough(trek, trek.chunks, hex, [next.hex]) ?? [], false);
}

export const ENTRANCES = {
  /** With `back`, the hex that it leads to gets an entrance that leads here, unless it has one already. */
  'entrance.set': command({
    ...PREPARATION,
    fields: z.strictObject({ hex, name, hidden: z.boolean(), to: spot, back: z.boolean().optional() }),
    step: 'Make an entrance',
    edit({ campaign, trek }, { hex, name, hidden, to, back }) {
      const from = { map: trek.party.map, hex };
      if (to.map === from.map) refuse('not-now', 'An entrance leads to another map.');
      for (const each of [from, to]) refuseOffMap(original(campaign), each);
      const old = trek.map.entrances?.[hex];
      putEntrance(campaign, from, { name, hidden, to, ...(old?.taken && deepEqual(old.to, to) && { taken: true }) });
      if (back && !campaign.maps[to.map]!.entrances?.[to.hex]) putEntrance(campaign, to, { name, hidden, to: from });
    },
  }),
  'entrance.remove': command({
    ...PREPARATION,
    fields: z.strictObject({ hex }),
    step: 'Remove an entrance',
    edit: ({ campaign, trek }, { hex }) => delete campaign.maps[trek.party.map]!.entrances?.[hex],
  }),
  /** Takes the entrance in the party's hex. `from` is the map that it is on, so that a second tap cannot bring it back. */
  'party.enter': command({
    fields: z.strictObject({ from: id }),
    who: 'gm',
    step: 'Take an entrance',
    edit(editing, { from }) {
      if (from !== editing.trek.party.map) refuse('stale', 'That tap came too late: the party has left that map.');
      const entrance = entranceHere(editing.trek) ?? refuse('missing', 'There is no entrance in the party’s hex.');
      depart(editing, entrance.to, entrance);
    },
    play: arrive,
  }),
  /** Puts the party on another map, with no entrance. */
  'party.transfer': command({
    fields: spot,
    who: 'gm',
    step: 'Move the party to another map',
    edit(editing, to) {
      if (to.map === editing.trek.party.map) refuse('stale', 'The party is already on that map.');
      depart(editing, to, null);
    },
    play: arrive,
  }),
};
