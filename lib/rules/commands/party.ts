import { deepEqual } from 'fast-equals';
import type { Campaign } from '@/lib/campaign/records';
import type { PARTY_COMMANDS } from '@/lib/protocol/commands/party';
import { refuse } from '@/lib/protocol/refusals';
import { coins, decimal, listed } from '@/lib/terms/figures';
import { LIMITS } from '@/lib/terms/limits';
import type { Sheet } from '@/lib/terms/sheet';
import { travellersOf } from '../admission';
import { clipped } from '../clipped';
import { addTraveller } from '../newcomer';
import { HAIR, settled, tell } from '../play';
import { knownSettlement } from '../position';
import { hasRolledToday } from '../rolls';
import { takeSeat } from '../seats';
import { DEATH_LEVEL } from '../tables/characters';
import { foodFrom, SILVER_A_GOLD, SPELLS, WARE_IDS, WARES } from '../tables/supplies';
import { withParty } from '../travellers';
import { assignGiven, limit, travellerNamed, travellerPresent, type Handlers, type Turn } from './handler';

/** A sheet without its name and looks. */
const figuresOf = (sheet: Sheet): Sheet => ({ ...sheet, name: '', calling: '', portrait: '', colour: 0 });

/** Each spell and purchase is a line in the day's record, which is sent to everyone and kept for good. */
function refuseSwamping({ campaign, actor }: Turn): void {
  const lines = campaign.day.events.filter(({ type }) => type === 'supplies.gained').length;
  if (actor.as !== 'gm' && lines >= LIMITS.suppliesADay)
    refuse('too-many', 'That is enough spells and purchases for one day. Ask the GM for more.');
}

function pay({ party: { stores } }: Campaign, silver: number): void {
  if (silver > stores.purse + HAIR)
    refuse('not-now', `That costs ${coins(silver)}, and the purse holds ${coins(stores.purse)}.`);
  stores.purse = Math.max(0, Math.round((stores.purse - silver) * 100) / 100);
}

const animalNamed = (campaign: Campaign, id: string) =>
  campaign.animals[id] ?? refuse('missing', 'That animal is gone.');

export const PARTY: Handlers<typeof PARTY_COMMANDS> = {
  'traveller.add': {
    who: 'player',
    step: null,
    run({ campaign, actor, newId }, { sheet, exhaustion = 0 }) {
      limit(Object.keys(campaign.travellers).length + 1, LIMITS.travellers, 'characters');
      const traveller = addTraveller(campaign, newId(), sheet);
      traveller.exhaustion = exhaustion;
      // A new character is no way to a second try at today's roll.
      if (travellersOf(campaign, actor.login).some(({ id }) => hasRolledToday(campaign, id)) && actor.as !== 'gm')
        traveller.sitsOut = campaign.day.number;
      if (actor.as === 'player') takeSeat(campaign, actor.login, traveller.id);
    },
  },
  'traveller.edit': {
    who: 'seat',
    step: null,
    run({ campaign, actor }, { traveller: id, sheet, exhaustion }) {
      const traveller = travellerNamed(campaign, id);
      // At dawn a roll follows its sheet.
      const raisable = actor.as !== 'gm' && campaign.day.phase === 'dawn' && id in campaign.rolls;
      if (raisable && !deepEqual(figuresOf(settled(traveller.sheet)), figuresOf(sheet)))
        refuse('not-now', 'You have rolled for today. The GM can reopen your role, or make this change for you.');
      if (exhaustion !== undefined && exhaustion < traveller.exhaustion && actor.as !== 'gm')
        refuse('forbidden', 'Only the GM can lower your exhaustion.');
      assignGiven(traveller, { sheet, exhaustion });
    },
  },
  'traveller.set': {
    who: 'seat',
    step: 'Change how a character travels',
    run({ campaign, actor }, { traveller, away, armourStowed, autoRoll, autoNavigate, mount }) {
      // Either would spare a traveller at dusk what the day has already cost.
      if ((away || armourStowed) && actor.as !== 'gm' && campaign.day.phase !== 'dawn')
        refuse('not-now', 'The day is under way. Do that at dawn, or ask the GM.');
      if (mount) animalNamed(campaign, mount);
      assignGiven(travellerNamed(campaign, traveller), { away, armourStowed, autoRoll, autoNavigate, mount });
    },
  },
  'traveller.correct': {
    who: 'gm',
    step: 'Correct a character',
    run({ campaign }, { traveller: id, exhaustion, daysWithoutFood, xp, dead }) {
      const traveller = travellerNamed(campaign, id);
      assignGiven(traveller, { exhaustion, daysWithoutFood, xp, dead });
      if (!traveller.dead) traveller.exhaustion = Math.min(traveller.exhaustion, DEATH_LEVEL - 1);
    },
  },
  'traveller.remove': {
    who: 'gm',
    step: 'Remove a character',
    preparation: true,
    run({ campaign }, { traveller }) {
      delete campaign.travellers[travellerNamed(campaign, traveller).id];
      delete campaign.rolls[traveller];
      delete campaign.day.encounter?.votes[traveller];
      if (campaign.party.proposal?.traveller === traveller) campaign.party.proposal = null;
    },
  },

  'animal.add': {
    who: 'gm',
    step: 'Add an animal',
    run({ campaign, newId }, { animal, price, count = 1 }) {
      limit(Object.keys(campaign.animals).length + count, LIMITS.animals, 'animals');
      pay(campaign, price * SILVER_A_GOLD * count);
      for (let added = 0; added < count; added++) {
        const names = Object.values(campaign.animals).map(({ name }) => name);
        let name = animal.name;
        for (let number = 2; names.includes(name); number++)
          name = `${clipped(animal.name, LIMITS.nameLength - 3)} ${number}`;
        campaign.animals[newId()] = { ...animal, name };
      }
    },
  },
  'animal.edit': {
    who: 'gm',
    step: 'Edit an animal',
    run: ({ campaign }, { id, animal }) => Object.assign(animalNamed(campaign, id), animal),
  },
  'animal.remove': {
    who: 'gm',
    step: 'Lose an animal',
    run({ campaign }, { id }) {
      animalNamed(campaign, id);
      delete campaign.animals[id];
      for (const traveller of Object.values(campaign.travellers)) if (traveller.mount === id) traveller.mount = null;
    },
  },

  'stores.set': {
    who: 'quartermaster',
    step: 'Edit the stores',
    run({ campaign: { party } }, { type: _, goods = {}, ...given }) {
      const { stores } = party;
      assignGiven(stores, given);
      assignGiven(stores.goods, goods);
      if (stores.water <= stores.waterCapacity) return;
      if (given.water !== undefined && given.waterCapacity !== undefined) {
        refuse(
          'not-now',
          `${decimal(stores.water)} gallons will not fit in ${decimal(stores.waterCapacity)}. Raise the capacity.`,
        );
      }
      if (given.water === undefined) stores.water = stores.waterCapacity;
      else stores.waterCapacity = stores.water;
    },
  },
  'stores.buy': {
    who: 'quartermaster',
    step: 'Resupply',
    run(turn, { wares }) {
      const { campaign, actor } = turn;
      const { party } = campaign;
      refuseSwamping(turn);
      if (actor.as !== 'gm' && !knownSettlement(campaign)) {
        refuse('not-now', 'Supplies are bought in a settlement.');
      }
      const bought = WARE_IDS.flatMap((ware) => (wares[ware] ? [{ ware, amount: wares[ware], ...WARES[ware] }] : []));
      const silver = bought.reduce((sum, ware) => sum + ware.amount * ware.silver, 0);
      pay(campaign, silver);
      for (const { ware, amount } of bought) party.stores[ware] += amount;
      party.stores.water = party.stores.waterCapacity;
      const list = listed(bought.map(({ amount, unit, name }) => `${amount} ${unit} of ${name.toLowerCase()}`));
      tell(campaign, {
        type: 'supplies.gained',
        told: list ? `The party bought ${list} for ${coins(silver)}.` : 'The party filled its waterskins.',
      });
    },
  },
  'goods.relabel': {
    who: 'gm',
    step: 'Relabel goods',
    run({ campaign }, { goods: kind }) {
      const { goods } = campaign.party.stores;
      const silver = goods[kind];
      goods[kind] = 0;
      goods.components += silver;
    },
  },
  'map.sell': {
    who: 'gm',
    step: 'Sell the map',
    run({ campaign }) {
      const { stores } = campaign.party;
      if (stores.mapValue === 0) refuse('not-now', 'The map is worth nothing until the party explores.');
      tell(campaign, {
        type: 'supplies.gained',
        told: `The party sold a copy of its map for ${coins(stores.mapValue)}.`,
      });
      stores.purse += stores.mapValue;
      stores.mapValue = 0;
    },
  },
  'rations.set': {
    who: 'quartermaster',
    step: 'Change the rations',
    run({ campaign: { party, day } }, given) {
      for (const kind of ['food', 'water'] as const) {
        const share = given[kind];
        if (share === undefined || share === party.rations[kind]) continue;
        party.rations[kind] = share;
        party.shortages = party.shortages.filter((other) => other !== kind);
        if (share < 1 && day.stop?.kind === 'shortfall' && day.stop[kind] > 0) party.shortages.push(kind);
      }
    },
  },
  'spell.cast': {
    who: 'seated',
    step: 'Cast a supply spell',
    run(turn, { spell }) {
      const { campaign, actor } = turn;
      const { day } = campaign;
      const own = actor.as === 'gm' ? [] : travellersOf(campaign, actor.login);
      const caster = own.find(withParty) ?? (own[0] && travellerPresent(campaign, own[0].id));
      refuseSwamping(turn);
      if (day.phase === 'night' || day.phase === 'rest') refuse('not-now', 'Supper is over. Cast it in the morning.');
      day.freshFood += foodFrom(spell, campaign.settings.edition);
      day.foundWater += SPELLS[spell].water;
      const { name } = SPELLS[spell];
      const told = caster ? `${caster.sheet.name} cast ${name.toLowerCase()}.` : `${name} was cast.`;
      tell(campaign, { type: 'supplies.gained', told });
    },
  },
};
