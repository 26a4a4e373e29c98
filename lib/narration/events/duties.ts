import { GOODS } from '@/lib/terms/crafts';
import { counted, decimal } from '@/lib/text/figures';
import type { Clue, EventOf, TravelEvent } from '@/lib/travel/records/event';
import { against, deed, inTurn, inVain, namesOf, routinely, type Tellers } from '../telling';

const PLAIN_SUPPERS = ['had no luck at the pot', 'could not make the food go further', 'cooked a plain supper'];

function clueWords(clue: Clue): string {
  switch (clue.kind) {
    case 'words':
      return clue.words;
    case 'lair-near':
      return `Something has its lair in a hex next to this one. ${clue.words}`.trim();
    case 'dweller':
      return clue.name === null
        ? 'Nothing of note lives in this hex.'
        : `The tracks tell you what is in this hex: ${clue.name}.`;
    case 'no-sign':
      return 'You comb the ground with care, and find no fresh sign.';
  }
}

export function foundWords({ pounds, herbs, water }: NonNullable<EventOf<'food.foraged'>['found']>): string {
  const drink = water === 'everyone' ? ', and water for everyone' : water > 0 ? ` and ${water} gal of water` : '';
  return `found ${herbs > 0 ? `${herbs} sp of ${GOODS.herbalism}` : `${pounds} lb of food`}${drink}`;
}

export function gatheredWords(found: EventOf<'goods.gathered'>['found']): string {
  if (!found) return 'nothing of use';
  return found.goods === 'brew' ? 'the makings of a gallon of liquor' : `${found.amount} sp of ${GOODS[found.goods]}`;
}

export function mappedWords(hexes: number | null): string {
  if (hexes === null) return 'spoiled a sheet of parchment';
  return hexes === 0 ? 'kept the map true' : `mapped ${hexes === 1 ? 'a hex' : `${hexes} hexes`}`;
}

export const hoursWords = (gained: number): string =>
  `${gained > 0 ? 'saved' : 'cost'} the party ${Math.abs(gained) === 1 ? 'an hour' : counted(Math.abs(gained), 'hour')}`;

/** What each traveller's role came to. */
export const DUTIES = {
  'role.changed': ({ who, role }) => deed('duty.done', who, role === null ? 'stood down' : `took over as ${role}`),
  'food.foraged': ({ who, tried, found }) =>
    found
      ? deed('food.foraged', who, foundWords(found), against(tried))
      : inVain(deed('food.foraged', who, 'foraged in vain', against(tried))),
  'goods.gathered': ({ who, tried, found }) => {
    const telling = deed('goods.gathered', who, `gathered ${gatheredWords(found)}`, against(tried));
    return found ? routinely(telling) : inVain(telling);
  },
  'food.improved': ({ who, tried, pounds }, { day }) => {
    const words =
      pounds === null
        ? inTurn(PLAIN_SUPPERS, day)
        : pounds > 0
          ? `improved ${decimal(pounds)} lb of food`
          : 'had no plain food to improve';
    return {
      ...deed('food.improved', who, words, against(tried)),
      routine: pounds === null ? ' cooked a plain supper.' : undefined,
    };
  },
  'hex.mapped': ({ who, tried, hexes }) => routinely(deed('hex.mapped', who, mappedWords(hexes), against(tried))),
  'hex.scouted': ({ who }) => routinely(deed('hex.scouted', who, 'scouted the way ahead')),
  'country.seen': ({ who }) => routinely(deed('hex.scouted', who, 'spied out the country round about')),
  'trail.cut': ({ cutters }) =>
    routinely({
      topic: 'trail.cut',
      told: `${namesOf(cutters)} cut a trail.`,
      about: cutters[0]!.id,
    }),
  'hazard.cleared': ({ who, tried, name }) =>
    deed('trail.cut', who, `cleared a safe way past a hazard: ${name}`, against(tried)),
  'clue.found': ({ who, tried, clue }) => ({
    topic: 'clue.found',
    told: clueWords(clue),
    secret: against(tried),
    about: who.id,
    confided: true,
  }),
  'duty.done': ({ who, tried, role, passed }) =>
    routinely(deed('duty.done', who, `${passed ? 'did well' : 'had a poor day'} as ${role}`, against(tried))),
  'hours.changed': ({ who, gained }) => deed('duty.done', who, hoursWords(gained)),
  'gm.asked': ({ who, words }) => ({ topic: 'duty.done', secret: `${who.name}: ${words}` }),
} satisfies Partial<Tellers<TravelEvent['type']>>;
