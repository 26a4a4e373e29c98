import * as z from 'zod';
import { terrainAt, type Chunks } from '@/lib/atlas/chunks';
import type { Hex } from '@/lib/hex/hex';
import { between, hex, id } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import { dropDeadEnds } from '@/lib/travel/movement/dead-ends';
import { onwardOf, setOnward } from '@/lib/travel/movement/entrances';
import { placeParty } from '@/lib/travel/movement/position';
import { refuseLongRoute, routeThrough } from '@/lib/travel/movement/route';
import { believedPosition } from '@/lib/travel/navigation/belief';
import { correctDriftAtOnce, redrawChart } from '@/lib/travel/navigation/drift';
import { canEnter } from '@/lib/travel/travellers/animals';
import type { Trek } from '@/lib/travel/trek';
import { shiftVesselsWithParty } from '@/lib/travel/vessels/mooring';
import { applyWhatIf, WhatIf } from '@/lib/travel/what-if';
import { command } from '../handler';

/** Hexes to pass through in turn; the quickest way is found between each. */
export const via = z.array(hex).max(LIMITS.routeHexes);

export const spot = z.strictObject({ map: id, hex });

export function plot(trek: Trek, map: Chunks, sofar: readonly Hex[], via: readonly Hex[]): Hex[] {
  const rest = routeThrough(trek, map, sofar.at(-1) ?? believedPosition(trek.party).hex, via, undefined, sofar);
  if (!rest) refuse('not-now', 'There is no way there: open water, solid rock or the edge of the map bars it.');
  refuseLongRoute(sofar.length + rest.length);
  return [...sofar, ...rest];
}

export function takeRoute(trek: Trek, route: Hex[], shared: boolean): void {
  const { party } = trek;
  Object.assign(party, { route, routeShared: shared });
  setOnward(trek, onwardOf(trek));
  dropDeadEnds(trek);
  party.proposals = party.proposals.filter((proposal) => proposal.route.length === 0);
  if (route.length > 0 && party.mode === 'camp') party.mode = 'pass';
}

export const ROUTE = {
  /** An empty `via` clears the route. */
  'route.set': command({
    fields: z.strictObject({ via, extend: z.boolean().optional() }),
    who: 'gm',
    step: 'Set the route',
    play: ({ trek }, { via, extend }) =>
      takeRoute(trek, plot(trek, trek.chunks, extend ? trek.party.route : [], via), false),
  }),
  /** Sets out on a route just as it was forecast: passing through, and with the changes that were supposed. */
  'route.take': command({
    fields: z.strictObject({ via, onward: z.array(spot).max(LIMITS.entrancesOnARoute).optional(), whatIf: WhatIf }),
    who: 'gm',
    step: 'Take the forecast route',
    play({ trek }, { via, onward, whatIf }) {
      applyWhatIf(trek, whatIf);
      trek.party.mode = 'pass';
      setOnward(trek, onward);
      takeRoute(trek, plot(trek, trek.chunks, [], via), false);
      if (onward?.length && !trek.party.onward)
        refuse('missing', 'The entrance on that route has been changed or removed.');
    },
  }),

  /** Puts the party in a hex with its bearings, and with the hex crossed unless `miles` says how many are made. */
  'party.move': command({
    fields: z.strictObject({ hex, miles: between(0, 1000).optional() }),
    who: 'gm',
    step: 'Move the party',
    play({ trek }, { hex, miles }) {
      const { party } = trek;
      if (terrainAt(trek.chunks, hex) === null) refuse('not-now', 'That hex is off the map.');
      if (!canEnter(trek, hex)) refuse('not-now', 'The party needs a vessel or wings to be on open water.');
      if (hex === party.position.hex && miles !== undefined) {
        party.position.miles = Math.min(miles, trek.map.hexMiles);
        return;
      }
      if (trek.day.due.some(({ kind }) => kind === 'meeting'))
        refuse('not-now', 'This hex has more to show. End or drop what was found here first.');
      const destination = party.route.slice(-1);
      redrawChart(trek);
      shiftVesselsWithParty(trek, hex);
      placeParty(trek, hex, miles);
      party.route = routeThrough(trek, trek.chunks, hex, destination) ?? [];
      party.routeShared = false;
    },
  }),
  /** Ends being lost or adrift, or makes the party lost. */
  'party.orient': command({
    fields: z.strictObject({ lost: z.boolean() }),
    who: 'gm',
    step: 'Correct the party’s bearings',
    play({ trek }, { lost }) {
      const { party, day } = trek;
      const underWay = day.phase !== 'dawn';
      const days = party.course.kind === 'lost' ? party.course.days : 0;
      correctDriftAtOnce(trek);
      party.course = lost
        ? { kind: 'lost', days: Math.max(days, underWay ? 1 : 0), today: underWay }
        : { kind: 'sure' };
      party.delay = 0;
      day.navigated = underWay && !lost ? { hex: party.position.hex } : null;
    },
  }),
};
