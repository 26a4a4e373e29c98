import * as z from 'zod';
import { amount, id, name, whole } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import { vesselRules } from '@/lib/ruleset/vessels';
import { SILVER_A_GOLD } from '@/lib/terms/supplies';
import { groundHere } from '@/lib/travel/movement/position';
import { vesselNamed } from '@/lib/travel/named';
import { crossesWater } from '@/lib/travel/travellers/animals';
import { calledOf, fleetOf } from '@/lib/travel/vessels/fleet';
import { board, isWithinReach, mooringHere } from '@/lib/travel/vessels/mooring';
import { command, limit } from '../handler';
import { pay } from './stores';

const count = whole(1, LIMITS.vesselsAlike);
const oneVessel = z.strictObject({ id });

export const VESSELS = {
  /** It lies in the party's hex until it is boarded. `price` is in gold for each, out of the purse; 0 for a gift. */
  'vessel.buy': command({
    fields: z.strictObject({ kind: id, name: name.optional(), count: count.optional(), price: amount }),
    who: 'gm',
    step: 'Add a vessel',
    play({ trek, newId }, { kind, name, count = 1, price }) {
      const fleet = fleetOf(trek.party);
      const rule =
        vesselRules(trek.ruleset).kinds[kind] ?? refuse('missing', 'This campaign’s rules have no such vessel.');
      limit(fleet.length + 1, LIMITS.vessels, 'vessels');
      pay(trek, price * SILVER_A_GOLD * count);
      const vessel = { id: newId(), name: name ?? rule.name, count, kind, asBought: rule, mooring: mooringHere(trek) };
      trek.party.vessels = [...fleet, vessel];
    },
  }),
  'vessel.edit': command({
    fields: z.strictObject({ id, name, count }),
    who: 'gm',
    step: 'Edit a vessel',
    play: ({ trek }, { id, name, count }) => Object.assign(vesselNamed(trek, id), { name, count }),
  }),
  'vessel.board': command({
    fields: oneVessel,
    who: 'gm',
    step: 'Go aboard',
    play({ trek }, { id }) {
      const vessel = vesselNamed(trek, id);
      if (vessel.mooring === null) return;
      if (!isWithinReach(trek, vessel))
        refuse('not-now', `The ${calledOf(trek, vessel)} lies somewhere else. Travel back to it first.`);
      board(trek, vessel);
    },
  }),
  /** The party leaves the vessel that it has, or the GM brings any other to the party's hex. */
  'vessel.moor': command({
    fields: oneVessel,
    who: 'gm',
    step: 'Moor a vessel',
    play({ trek }, { id }) {
      const vessel = vesselNamed(trek, id);
      if (vessel.mooring) return void (vessel.mooring = mooringHere(trek));
      if (groundHere(trek).water === 'open' && !crossesWater(trek))
        refuse('not-now', 'The party is on open water. Set a route to the shore first.');
      board(trek, undefined);
    },
  }),
  'vessel.remove': command({
    fields: oneVessel,
    who: 'gm',
    step: 'Lose a vessel',
    play({ trek }, { id }) {
      const { party } = trek;
      const lost = vesselNamed(trek, id);
      party.vessels = fleetOf(party).filter((vessel) => vessel !== lost);
      if (party.vessels.length === 0) delete party.vessels;
    },
  }),
};
