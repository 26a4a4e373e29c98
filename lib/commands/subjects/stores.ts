import * as z from 'zod';
import { amount, id, nothing, whole } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import { waresOf } from '@/lib/ruleset/lookups';
import { GOODS_IDS } from '@/lib/terms/crafts';
import { foodFrom, SPELL_IDS, SPELLS } from '@/lib/terms/supplies';
import { coins, decimal } from '@/lib/text/figures';
import { travellerPresent } from '@/lib/travel/named';
import { knownSettlement } from '@/lib/travel/navigation/belief';
import { HAIR, note, whoIs } from '@/lib/travel/play';
import { Rations } from '@/lib/travel/records/stores';
import { changeStock } from '@/lib/travel/survival/stock';
import { isNight } from '@/lib/travel/time/clock';
import { withParty } from '@/lib/travel/travellers/travellers';
import type { Trek } from '@/lib/travel/trek';
import { travellersOf } from '../admission';
import { assignGiven, command, type Playing } from '../handler';

/** Each spell and purchase is a line in the day's record, which is sent to everyone and kept for good. */
function refuseSwamping({ trek, actor }: Playing): void {
  const lines = trek.day.events.filter(({ type }) => type === 'supplies.bought' || type === 'spell.cast').length;
  if (actor.as !== 'gm' && lines >= LIMITS.suppliesADay)
    refuse('too-many', 'That is enough spells and purchases for one day. Ask the GM for more.');
}

export function pay({ party: { stores } }: Trek, silver: number): void {
  if (silver > stores.purse + HAIR)
    refuse('not-now', `That costs ${coins(silver)}, and the purse holds ${coins(stores.purse)}.`);
  stores.purse = Math.max(0, Math.round((stores.purse - silver) * 100) / 100);
}

export const STORES = {
  'stores.set': command({
    fields: z
      .strictObject({
        food: amount,
        improvedFood: amount,
        water: amount,
        waterCapacity: amount,
        feed: amount,
        parchment: whole(0, 100_000),
        brew: amount,
        purse: amount,
        mapValue: amount,
        goods: z.partialRecord(z.enum(GOODS_IDS), amount),
        own: z.record(id, amount),
      })
      .partial(),
    who: 'storekeeper',
    step: 'Edit the stores',
    play(
      { trek: { party, ruleset } },
      { food, improvedFood, water, waterCapacity, feed, parchment, brew, purse, mapValue, goods = {}, own = {} },
    ) {
      const stores = assignGiven(party.stores, {
        food,
        improvedFood,
        water,
        waterCapacity,
        feed,
        parchment,
        brew,
        purse,
        mapValue,
      });
      assignGiven(stores.goods, goods);
      if (Object.keys(own).some((supply) => !ruleset.supplies?.[supply]?.unit))
        refuse('missing', 'This campaign’s rules have no such supply.');
      Object.assign(stores.own, own);
      if (stores.water <= stores.waterCapacity) return;
      if (water !== undefined && waterCapacity !== undefined)
        refuse('not-now', `${decimal(water)} gallons will not fit in ${decimal(waterCapacity)}. Raise the capacity.`);
      if (water === undefined) stores.water = stores.waterCapacity;
      else stores.waterCapacity = water;
    },
  }),
  /** Pays from the purse and fills the water. */
  'stores.buy': command({
    fields: z.strictObject({ wares: z.record(id, whole(0, 100_000)) }),
    who: 'storekeeper',
    step: 'Resupply',
    play(playing, { wares }) {
      const { trek, actor } = playing;
      const { stores } = trek.party;
      const sold = waresOf(trek.ruleset);
      refuseSwamping(playing);
      if (actor.as !== 'gm' && !knownSettlement(trek)) refuse('not-now', 'Supplies are bought in a settlement.');
      if (Object.keys(wares).some((ware) => !sold[ware])) refuse('missing', 'That is not for sale.');
      const bought = Object.entries(sold).flatMap(([id, ware]) =>
        wares[id] ? { id, amount: wares[id], ...ware } : [],
      );
      const silver = bought.reduce((sum, ware) => sum + ware.amount * ware.silver, 0);
      pay(trek, silver);
      for (const { id, amount } of bought) {
        if (id === 'waterCapacity') stores.waterCapacity += amount;
        else changeStock(trek, id, amount);
      }
      stores.water = stores.waterCapacity;
      note(trek, {
        type: 'supplies.bought',
        wares: bought.map(({ name, unit, amount }) => ({ name, unit, amount })),
        silver,
      });
    },
  }),
  /** Counts one craft's goods as spell components. */
  'goods.relabel': command({
    fields: z.strictObject({ goods: z.enum(GOODS_IDS) }),
    who: 'gm',
    step: 'Count goods as components',
    play({ trek }, { goods: kind }) {
      const { goods } = trek.party.stores;
      const silver = goods[kind];
      goods[kind] = 0;
      goods.components += silver;
    },
  }),
  'map.sell': command({
    fields: nothing,
    who: 'gm',
    step: 'Sell the map',
    play({ trek }) {
      const { stores } = trek.party;
      if (stores.mapValue === 0) refuse('not-now', 'The map is worth nothing until the party explores.');
      note(trek, { type: 'map.sold', silver: stores.mapValue });
      stores.purse += stores.mapValue;
      stores.mapValue = 0;
    },
  }),
  'rations.set': command({
    fields: z.strictObject(Rations.partial().shape),
    who: 'storekeeper',
    step: 'Change the rations',
    play({ trek: { party, day } }, given) {
      for (const kind of ['food', 'water'] as const) {
        const share = given[kind];
        if (share === undefined || share === party.rations[kind]) continue;
        party.rations[kind] = share;
        party.shortages = party.shortages.filter((other) => other !== kind);
        if (share < 1 && day.stop?.kind === 'shortfall' && day.stop[kind] > 0) party.shortages.push(kind);
      }
    },
  }),
  'spell.cast': command({
    fields: z.strictObject({ spell: z.enum(SPELL_IDS) }),
    who: 'seated',
    step: 'Cast a supply spell',
    play(playing, { spell }) {
      const { campaign, trek, actor } = playing;
      const own = actor.as === 'gm' ? [] : travellersOf(campaign, actor.login);
      const caster = own.find(withParty) ?? (own[0] && travellerPresent(trek, own[0].id));
      refuseSwamping(playing);
      if (isNight(trek)) refuse('not-now', 'Supper is over. Cast it in the morning.');
      trek.day.freshFood += foodFrom(spell, trek.settings.edition);
      trek.day.foundWater += SPELLS[spell].water;
      note(trek, { type: 'spell.cast', spell, who: caster ? whoIs(caster) : null });
    },
  }),
};
