import type { Dice } from '@/lib/dice/dice';
import type { GoodBandId } from '@/lib/terms/bands';
import type { GoodTurnEntry } from '../entries';
import type { Scene } from '../habitats';
import { chooser } from './least-used';
import { inTitleCase } from './words';

const ON_FOOT = {
  glyph: 'hiking',
  sign: 'There are voices close by, making no effort to be quiet.',
  sighting: 'A few people with packs have stopped. One of them raises an empty hand.',
  who: ['pedlars', 'pilgrims', 'prospectors', 'hunters', 'couriers', 'masons', 'herb gatherers', 'discharged soldiers'],
};

const AFLOAT = {
  glyph: 'sailboat',
  sign: 'A hail comes faintly over the water.',
  sighting: 'A small vessel has turned into the wind, and somebody aboard is waving.',
  who: ['fisherfolk', 'whalers', 'pearl divers', 'spice traders', 'pilgrims', 'mail carriers', 'settlers', 'pilots'],
};

const NEEDS = [
  {
    seen: 'One of them lies on a cloak, with a leg bent the wrong way.',
    clue: 'They have been moving at half their usual pace since yesterday.',
    need: 'They need the bone set (Medicine DC 10).',
  },
  {
    seen: 'They ask, before anything else, what you have passed on your way.',
    clue: 'They have changed direction twice, and keep looking behind them.',
    need: 'They have heard of danger ahead, and want a true account of it.',
  },
  {
    seen: 'The eldest holds out a letter, already sealed, and asks where you are bound.',
    clue: 'They wear fresh mourning bands.',
    need: 'They want word of a death carried to the next settlement.',
  },
  {
    seen: 'Two of them have their backs to each other, and the rest look worn out.',
    clue: 'Their baggage has been divided into two heaps.',
    need: 'They want a stranger to judge how a dead partner’s share should be split.',
  },
  {
    seen: 'They are crouched round a tinderbox, and their hands are shaking.',
    clue: 'Everything that they own has had a soaking.',
    need: 'They have had no fire for three days, and need a light and dry tinder.',
  },
  {
    seen: 'They describe a young man with a burnt hand, and ask if you have seen him.',
    clue: 'They are carrying one more bedroll than they need.',
    need: 'They have lost a companion, and want a promise to watch for him.',
  },
  {
    seen: 'They have a paper spread between them, and are holding it upside down.',
    clue: 'They are unarmed, and more puzzled than afraid.',
    need: 'None of them can read, and they need to know what a summons says.',
  },
];

const GIFTS = [
  { kind: 'food', thanks: 'they share out their stores', amounts: [8, 20, 40, 80] },
  { kind: 'money', thanks: 'they insist on paying', amounts: [10, 50, 300, 1000] },
  { kind: 'shortcut', thanks: 'they show a quicker way', amounts: [3, 6, 10, 20] },
  { kind: 'reveal', thanks: 'they draw a map of all that they have seen', amounts: [2, 3, 4, 6] },
] as const;

/** The place of each band in a gift's amounts. */
const SIZE = { 'slightly-positive': 0, positive: 1, 'very-positive': 2, 'extremely-positive': 3 } as const;

/** Passers-by with a small need, and thanks to suit the band. */
export function plainGoodTurn(ask: Scene & { recent: readonly string[] }, band: GoodBandId, dice: Dice): GoodTurnEntry {
  const { choose, id } = chooser(ask.recent, dice);
  const { glyph, sign, sighting, who } = ask.habitats.includes('sea') ? AFLOAT : ON_FOOT;
  const people = choose(who, (name) => name.replaceAll(' ', '-'));
  const { seen, clue, need } = choose(NEEDS, (row) => NEEDS.indexOf(row));
  const { kind, thanks, amounts } = choose(GIFTS, (gift) => gift.kind);
  return {
    id: id(),
    name: `Passing ${inTitleCase(people)}`,
    glyph,
    tone: 'plain',
    habitats: ask.habitats,
    when: 'any',
    band,
    sign,
    sighting,
    readAloud: `They are ${people}, and glad to see you. ${seen}`,
    clue,
    doing: `${need} In return, ${thanks}.`,
    boons: [{ kind, amount: amounts[SIZE[band]] }],
  };
}
