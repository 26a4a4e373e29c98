import { original } from 'mutative';
import * as z from 'zod';
import type { Campaign } from '@/lib/campaign/campaign';
import { openTrips, signedUp } from '@/lib/campaign/parties';
import type { Trip } from '@/lib/campaign/records/trip';
import { id, line, name } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import { HOME } from '@/lib/terms/parties';
import { travellerPresent } from '@/lib/travel/named';
import { chartOf } from '@/lib/travel/navigation/chart';
import { command, limit, PREPARATION, type Editing } from '../handler';
import { refuseMapless } from '../mapless';
import { homeOf, setOut, usualKit } from '../regrouping';
import { newParty } from './parties';
import { plot, via } from './route';

const tripNamed = ({ trips }: Campaign, id: string): Trip =>
  trips[id] ?? refuse('missing', 'That trip has set out, or has been taken down.');

function refuseUnlessAtHome({ trek, partyId }: Editing, traveller: string): void {
  const { name } = travellerPresent(trek, traveller).sheet;
  if (partyId !== HOME) refuse('not-now', `${name} is not at home.`);
}

/** A trip lasts for as long as someone at home is signed up to it. */
function takeDownLapsed(campaign: Campaign): void {
  const open = openTrips(campaign);
  for (const id of Object.keys(campaign.trips)) if (!open.some((trip) => trip.id === id)) delete campaign.trips[id];
}

export const TRIPS = {
  /** Whoever posts a trip is the first to sign up to it. */
  'trip.post': command({
    fields: z.strictObject({ traveller: id, name, note: line.default(''), via }),
    who: 'seat',
    step: null,
    edit(editing, { traveller, name, note, via }) {
      const { campaign, trek, newId } = editing;
      refuseUnlessAtHome(editing, traveller);
      refuseMapless(campaign, editing.actor);
      // Plotted on the players' own map, so neither the route nor a refusal tells of what they have not seen.
      const route = plot(trek, chartOf(trek), [], via);
      if (route.length === 0) refuse('not-now', 'A trip has to lead away from home.');
      const open = openTrips(original(campaign));
      if (open.filter(({ travellers }) => travellers[0] === traveller).length >= LIMITS.tripsATraveller)
        refuse('too-many', `You have posted ${LIMITS.tripsATraveller} trips already. Drop out of one first.`);
      limit(open.length + 1, LIMITS.trips, 'trips posted at once');
      takeDownLapsed(campaign);
      campaign.trips[newId()] = { name, note, map: trek.party.map, route, travellers: [traveller] };
    },
  }),
  'trip.sign': command({
    fields: z.strictObject({ traveller: id, trip: id, going: z.boolean() }),
    who: 'seat',
    step: null,
    edit(editing, { traveller, trip: id, going }) {
      const { campaign } = editing;
      const trip = tripNamed(campaign, id);
      refuseUnlessAtHome(editing, traveller);
      if (going === trip.travellers.includes(traveller)) return;
      const others = signedUp(campaign, trip).filter((other) => other !== traveller);
      if (going && others.length >= LIMITS.travellers) refuse('too-many', 'That trip is full.');
      trip.travellers = going ? [...others, traveller] : others;
      takeDownLapsed(campaign);
    },
  }),
  'trip.remove': command({
    ...PREPARATION,
    fields: z.strictObject({ trip: id }),
    step: 'Take down a trip',
    edit: ({ campaign }, { trip }) => delete campaign.trips[trip],
  }),
  /** With `party`, the GM says who goes and what they take. */
  'trip.set-out': command({
    ...PREPARATION,
    fields: z.strictObject({ trip: id, party: newParty.optional() }),
    step: 'Set out',
    regroup(at, { trip: id, party }) {
      const { campaign } = at;
      const { name, route, travellers } =
        openTrips(campaign).find((trip) => trip.id === id) ??
        refuse('missing', 'That trip has set out, or has been taken down.');
      const { [id]: _, ...trips } = campaign.trips;
      return setOut(
        { ...at, campaign: { ...campaign, trips } },
        party?.name || name,
        party ?? usualKit(homeOf(campaign), travellers, route),
        route,
      );
    },
  }),
};
