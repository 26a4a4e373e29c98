import { SPELLS } from '@/lib/terms/supplies';
import { coins, counted, decimal, listed } from '@/lib/text/figures';
import type { EventOf, TravelEvent } from '@/lib/travel/records/event';
import { deed, namesOf, routinely, saveWords, type Tellers } from '../telling';

const STRAINS = { hunger: 'hunger', thirst: 'thirst', armour: 'a day in armour', 'forced-march': 'the forced march' };

const levelsWords = (levels: number) => (levels === 1 ? 'a level' : counted(levels, 'level'));
const quantity = (amount: number, unit: string, name: string) => `${decimal(amount)} ${unit} of ${name.toLowerCase()}`;

export const broughtWords = ({ name, unit, amount }: EventOf<'supply.changed'>): string =>
  `${amount > 0 ? 'brought in' : 'lost'} ${quantity(Math.abs(amount), unit, name)}`;

/** What came into the stores, what ran out, and what it cost. */
export const HARDSHIP = {
  'supplies.bought': ({ wares, silver }) => ({
    topic: 'supplies.gained',
    told:
      wares.length > 0
        ? `The party bought ${listed(wares.map(({ amount, unit, name }) => quantity(amount, unit, name)))} for ${coins(silver)}.`
        : 'The party filled its waterskins.',
  }),
  'map.sold': ({ silver }) => ({
    topic: 'supplies.gained',
    told: `The party sold a copy of its map for ${coins(silver)}.`,
  }),
  'spell.cast': ({ spell, who }) => ({
    topic: 'supplies.gained',
    told: who ? `${who.name} cast ${SPELLS[spell].name.toLowerCase()}.` : `${SPELLS[spell].name} was cast.`,
  }),
  'supply.changed': (event) => {
    const { who, from, name, unit, amount } = event;
    if (who) return deed('supplies.gained', who, broughtWords(event));
    const what = quantity(Math.abs(amount), unit, name);
    return { topic: 'supplies.gained', told: from === name ? `The party gained ${what}.` : `${from} gave ${what}.` };
  },
  'supply.ran-short': ({ name, without, everyone }) =>
    routinely({
      topic: 'supply.ran-short',
      told: everyone
        ? `There was not enough for ${name.toLowerCase()}.`
        : `${namesOf(without)} went without ${name.toLowerCase()}.`,
    }),
  'water.refilled': () => routinely({ topic: 'water.refilled', told: 'There was fresh water to fill every skin.' }),
  'river.drunk': () => ({
    topic: 'water.refilled',
    told: 'They drank what water the land offered, and hoped for the best.',
  }),
  'food.ran-short': ({ share }) =>
    routinely({
      topic: 'food.ran-short',
      told:
        share === 0.5
          ? 'The party was on half rations.'
          : `The party had ${share > 0 ? 'only a mouthful' : 'nothing'} to eat.`,
    }),
  'water.ran-short': ({ share }) =>
    routinely({
      topic: 'water.ran-short',
      told:
        share === 0.5
          ? 'The party was on half rations of water.'
          : `There was ${share > 0 ? 'barely any' : 'no'} water.`,
    }),
  'animals.went-short': () =>
    routinely({ topic: 'animals.went-short', told: 'The animals went short of feed or water.' }),
  'exhaustion.gained': ({ who, levels, cause, save }) =>
    deed(
      'exhaustion.gained',
      who,
      `gained ${levelsWords(levels)} of exhaustion ${typeof cause === 'string' ? `from ${STRAINS[cause]}` : `(${cause.name})`}`,
      saveWords(save),
    ),
  'exhaustion.rested': ({ who }) => deed('exhaustion.rested', who, 'slept off a level'),
  'exhaustion.lifted': ({ who, levels }) =>
    deed('exhaustion.rested', who, `shook off ${levelsWords(levels)} of exhaustion`),
  'affliction.caught': ({ who, name, save }) =>
    deed('affliction.changed', who, `came down with ${name.toLowerCase()}`, saveWords(save)),
  'affliction.ended': ({ who, name, save }) =>
    deed('affliction.changed', who, `recovered from ${name.toLowerCase()}`, saveWords(save)),
  'traveller.died': ({ who }) => deed('traveller.died', who, 'died of exhaustion'),
} satisfies Partial<Tellers<TravelEvent['type']>>;
