import { terrainAt, type Chunks } from '@/lib/atlas/chunks';
import type { Campaign } from '@/lib/campaign/records';
import type { Hex } from '@/lib/hex/hex';
import type { DAY_COMMANDS } from '@/lib/protocol/commands/day';
import { refuse } from '@/lib/protocol/refusals';
import { canEnter } from '../animals';
import { chartOf } from '../chart';
import { correctDrift, redrawChart } from '../drift';
import { believedPosition, placeParty } from '../position';
import { refuseLongRoute, routeThrough } from '../route';
import { applyWhatIf } from '../what-if';
import { travellerPresent, type Handlers } from './handler';

function plot(campaign: Campaign, map: Chunks, sofar: readonly Hex[], via: readonly Hex[]): Hex[] {
  const start = sofar.at(-1) ?? believedPosition(campaign.party).hex;
  const rest = routeThrough(campaign, map, start, via);
  if (!rest) refuse('not-now', 'There is no way there: open water or the edge of the map bars it.');
  refuseLongRoute(sofar.length + rest.length);
  return [...sofar, ...rest];
}

function takeRoute({ party }: Campaign, route: Hex[], shared: boolean): void {
  Object.assign(party, { route, routeShared: shared, proposal: null });
  if (route.length > 0 && party.mode === 'camp') party.mode = 'pass';
}

type Steps = Extract<keyof typeof DAY_COMMANDS, `${'route' | 'party'}.${string}`>;

export const ROUTE: Handlers<Pick<typeof DAY_COMMANDS, Steps>> = {
  'route.set': {
    who: 'gm',
    step: 'Set the route',
    run({ campaign }, { via, extend }) {
      takeRoute(campaign, plot(campaign, campaign.chunks, extend ? campaign.party.route : [], via), false);
    },
  },
  'route.take': {
    who: 'gm',
    step: 'Take the forecast route',
    run({ campaign }, { via, whatIf }) {
      applyWhatIf(campaign, whatIf);
      campaign.party.mode = 'pass';
      takeRoute(campaign, plot(campaign, campaign.chunks, [], via), false);
    },
  },
  'route.propose': {
    who: 'seat',
    step: 'Propose a route',
    run({ campaign }, { traveller, via }) {
      if (travellerPresent(campaign, traveller).role !== 'navigator')
        refuse('forbidden', 'The Navigator proposes the route.');
      // Plotted on the party's own map, so neither the route nor a refusal tells of what it has not seen.
      const route = plot(campaign, chartOf(campaign), [], via);
      campaign.party.proposal = route.length > 0 ? { traveller, route } : null;
    },
  },
  'route.accept': {
    who: 'gm',
    step: 'Accept the route',
    run({ campaign }) {
      const { route } = campaign.party.proposal ?? refuse('missing', 'No route is proposed.');
      takeRoute(campaign, [...route], true);
    },
  },
  'route.decline': { who: 'gm', step: 'Decline the route', run: ({ campaign }) => (campaign.party.proposal = null) },

  'party.move': {
    who: 'gm',
    step: 'Move the party',
    run({ campaign }, { hex, miles }) {
      const { party } = campaign;
      if (terrainAt(campaign.chunks, hex) === null) refuse('not-now', 'That hex is off the map.');
      if (!canEnter(campaign, hex)) refuse('not-now', 'The party needs a boat or wings to be on open water.');
      if (hex === party.position.hex && miles !== undefined) {
        party.position.miles = Math.min(miles, campaign.settings.hexMiles);
        return;
      }
      if (campaign.day.due.some(({ kind }) => kind === 'meeting'))
        refuse('not-now', 'This hex has more to show. End or drop what was found here first.');
      const destination = party.route.slice(-1);
      redrawChart(campaign);
      placeParty(campaign, hex, miles);
      party.route = routeThrough(campaign, campaign.chunks, hex, destination) ?? [];
      party.routeShared = false;
    },
  },
  'party.orient': {
    who: 'gm',
    step: 'Correct the party’s bearings',
    run({ campaign }, { lost }) {
      const { party, day } = campaign;
      day.lost = lost && day.phase !== 'dawn';
      party.daysLost = lost ? Math.max(party.daysLost ?? 0, day.lost ? 1 : 0) : null;
      party.delay = 0;
      day.navigated = lost || day.phase === 'dawn' ? null : party.position.hex;
      if (!lost && correctDrift(campaign, 'It became clear')) day.due.pop();
    },
  },
};
