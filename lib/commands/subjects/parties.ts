import * as z from 'zod';
import { volumeOf } from '@/lib/campaign/parties';
import { amount, id, label, name, whole } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import { GOODS_IDS } from '@/lib/terms/crafts';
import { HOME } from '@/lib/terms/parties';
import { command, PREPARATION } from '../handler';
import { comeHome, join, partyNamed, setOut, split, transfer } from '../regrouping';

const ids = (most: number) =>
  z
    .array(id)
    .max(most)
    .overwrite((chosen) => [...new Set(chosen)]);

const stores = z.strictObject({
  ...{ food: amount, improvedFood: amount, water: amount, waterCapacity: amount, feed: amount },
  ...{ parchment: amount, brew: amount, purse: amount, mapValue: amount },
  goods: z.record(z.enum(GOODS_IDS), amount),
  own: z.record(id, amount),
});

/** With a blank `name`, the new party is called after its first traveller. */
export const newParty = z.strictObject({
  name: label.default(''),
  travellers: ids(LIMITS.travellers).min(1, 'must name someone'),
  animals: ids(LIMITS.animals).default([]),
  vessels: ids(LIMITS.vessels).default([]),
  counts: z.record(id, whole(1, LIMITS.vesselsAlike)).optional(),
  stores: stores.optional(),
});

export const PARTIES = {
  /** Chooses the party that the GM runs and the shared screen shows. */
  'party.switch': command({
    fields: z.strictObject({ party: id }),
    who: 'gm',
    step: null,
    regroup({ campaign }, { party }) {
      partyNamed(campaign, party);
      return { ...campaign, spotlight: party };
    },
  }),
  'party.rename': command({
    ...PREPARATION,
    fields: z.strictObject({ party: id, name }),
    step: 'Rename a party',
    regroup({ campaign }, { party, name }) {
      partyNamed(campaign, party);
      if (party === HOME) refuse('not-now', 'Home goes by the name of its settlement.');
      return { ...campaign, volumes: { ...campaign.volumes, [party]: { ...volumeOf(campaign, party), name } } };
    },
  }),
  'party.split': command({
    ...PREPARATION,
    fields: newParty.extend({ party: id }),
    step: 'Split the party',
    regroup: (at, { party, name, ...leaving }) => split(at, party, name, leaving),
  }),
  'party.join': command({
    ...PREPARATION,
    fields: z.strictObject({ party: id, other: id }),
    step: 'Join two parties',
    regroup: (at, { party, other }) => join(at, party, other),
  }),
  'party.come-home': command({
    ...PREPARATION,
    fields: z.strictObject({ party: id }),
    step: 'Come home',
    regroup: (at, { party }) => comeHome(at, party),
  }),
  'party.set-out': command({
    ...PREPARATION,
    fields: newParty,
    step: 'Set out',
    regroup: (at, { name, ...leaving }) => setOut(at, name, leaving),
  }),
  'traveller.transfer': command({
    ...PREPARATION,
    fields: z.strictObject({ traveller: id, to: id }),
    step: 'Move a character',
    regroup: (at, { traveller, to }) => transfer(at, traveller, to),
  }),
};
