import type { GoodTurnEntry } from '../entries';
import { FIELDS, HILLS, OPEN_COUNTRY, PEAKS, WASTES, WOODS } from '../habitats';

export const FORTUNES: readonly GoodTurnEntry[] = [
  {
    id: 'hidden-valley',
    name: 'The Hidden Valley',
    glyph: 'valley',
    tone: 'wry',
    habitats: [...PEAKS, ...HILLS, 'tundra', ...WASTES],
    when: 'day',
    band: 'very-positive',
    sign: 'A warm draught from a crack in the rock smells of apricots.',
    sighting: 'The crack widens, turns twice, and is suddenly full of green.',
    readAloud:
      'Terraces step down to a lake. There are beehives, and washing, and people putting down their hoes to stare. An old man hurries up with a book and asks anxiously whether the tyrant Mordaunt is dead yet.',
    clue: 'Bees are flying into a blank cliff, and not coming out again.',
    doing:
      'They fled here 300 years ago. The party may rest and resupply whenever they pass, so long as they tell nobody. One girl packs a bag and follows them out, and she cannot keep a secret.',
    boons: [
      { kind: 'rest', amount: 3 },
      { kind: 'food', amount: 30 },
      { kind: 'water', amount: 30 },
    ],
  },
  {
    id: 'dragons-tooth',
    name: 'The Dragon’s Tooth',
    glyph: 'dragon-head',
    tone: 'wry',
    habitats: OPEN_COUNTRY,
    when: 'any',
    band: 'very-positive',
    sign: 'A groan rolls across the country, and ends in a whimper.',
    sighting: 'What you took for a ridge of green copper is holding a boulder against its swollen cheek.',
    readAloud:
      '“Do not run,” says the dragon thickly. “I have a knight stuck between my back teeth. Part of a knight. It has been a month.” It lays its jaw on the ground and opens it like a gatehouse.',
    clue: 'Something huge has been chewing boulders, on one side of its mouth only.',
    doing:
      'Someone must walk in and pull out a breastplate. No roll is needed, but ask for one. Verdigrand pays 500 gp, insists that the knight started it, and will recognise them kindly from the air.',
    boons: [{ kind: 'money', amount: 500 }],
  },
  {
    id: 'old-kings-road',
    name: 'The Old King’s Road',
    glyph: 'stone-path',
    tone: 'wondrous',
    habitats: OPEN_COUNTRY,
    when: 'day',
    band: 'very-positive',
    sign: 'Your heel rings on something flat.',
    sighting: 'White paving runs off ahead, and the land on either side of it looks slightly smeared.',
    readAloud:
      'You take one step, and the rock that was beside you is a bowshot behind. At the verge a stone official holds out a stone palm, worn into a dish. The tariff on his chest says: one penny, or one true regret.',
    clue: 'A hare ran on to that pale strip, and its next print is nowhere in sight.',
    doing:
      'This stretch carries them twenty miles in a quarter of an hour. A regret paid is forgotten for good: ask what it was. The official’s map shows four more stretches, one ending inside a royal treasury.',
    boons: [{ kind: 'shortcut', amount: 20 }],
  },
  {
    id: 'runaway-balloon',
    name: 'The Runaway Balloon',
    glyph: 'air-balloon',
    tone: 'wry',
    habitats: OPEN_COUNTRY,
    when: 'day',
    band: 'very-positive',
    sign: 'An anchor goes past you, ploughing a small furrow.',
    sighting: 'Its rope leads up to a basket, and above the basket is a patchwork moon.',
    readAloud:
      '“Would you be so good as to catch hold?” calls a voice. “All of you? I threw out the sandbags, and then the lunch, and then my assistant got out, and I have not been down for three days.”',
    clue: 'A line of burst sandbags crosses the country, and ends with a ham.',
    doing:
      'With their weight aboard, Professor Ottoline Speck can steer, and takes them wherever they were going. From aloft they see it all, including a long column of campfires where no army should be.',
    boons: [
      { kind: 'shortcut', amount: 15 },
      { kind: 'reveal', amount: 4 },
    ],
  },
  {
    id: 'lent-blade',
    name: 'The Lent Blade',
    glyph: 'relic-blade',
    tone: 'wondrous',
    habitats: [...WOODS, 'jungle', 'swamp', 'moor', ...FIELDS, 'hills'],
    when: 'day',
    band: 'very-positive',
    sign: 'A tree ahead has grown in a twist, as if turning to look at you.',
    sighting: 'There is a gleam in the heart of the trunk, with a hilt on the end of it.',
    readAloud:
      'With a long creak the wood opens like a hand. It has held the blade for so long that the grain has taken the print of the lettering, backwards: LENT, NOT GIVEN.',
    clue: 'Many people have hacked at one tree here, over many years, and broken their axes.',
    doing:
      'It is a +1 weapon of whatever kind the taker favours, and warms when someone near is afraid. After a year and a day it must be left in another tree. The last bearer kept it a week too long, and is this one.',
    boons: [],
  },
  {
    id: 'unicorn-drinks',
    name: 'A Unicorn Drinks',
    glyph: 'unicorn',
    tone: 'wondrous',
    habitats: [...WOODS, 'jungle', 'moor', ...FIELDS, 'hills'],
    when: 'any',
    band: 'very-positive',
    sign: 'Everything has gone quiet, the way a room does for a sleeping child.',
    sighting: 'Something white stands at a foul green pool, and lowers its head.',
    readAloud:
      'Where the horn touches, clearness spreads out in a ring. The creature drinks, then looks at each of you for slightly longer than is comfortable. It steps aside, leaving you the place.',
    clue: 'Cloven prints, very light, and a flower open in each one whatever the season.',
    doing:
      'The water ends every wound, poison, disease and curse of those who drink now. The unicorn has a crossbow bolt in its haunch that it cannot reach. The fletching is in a noble house’s colours.',
    boons: [
      { kind: 'rest', amount: 6 },
      { kind: 'water', amount: 20 },
    ],
  },
  {
    id: 'wrecks-strongroom',
    name: 'The Wreck’s Strongroom',
    glyph: 'open-treasure-chest',
    tone: 'grim',
    habitats: ['coast'],
    when: 'day',
    band: 'very-positive',
    sign: 'The water has drawn back further than you have ever seen it.',
    sighting: 'Black ribs stand out of the mud, with a stern cabin still perched on top.',
    readAloud:
      'The door falls in at a touch. Crabs pour off a table where four skeletons sit at cards, with the whole of the ship’s treasure staked in the middle. There is a fifth chair, and a hand dealt face down.',
    clue: 'The worms here have pushed up little flakes of gold leaf.',
    doing:
      'The pot is 600 gp and can simply be taken. If someone sits and turns over the hand, it wins; the four sigh, crumble, and leave the captain’s ring too, which lets its wearer breathe water.',
    boons: [{ kind: 'money', amount: 600 }],
  },
  {
    id: 'djinns-day-off',
    name: 'The Djinn’s Day Off',
    glyph: 'djinn',
    tone: 'wry',
    habitats: [...WASTES, 'barren-hills', 'prairie', 'coast'],
    when: 'day',
    band: 'very-positive',
    sign: 'You hear ice clinking in a glass.',
    sighting: 'A striped pavilion stands ahead, a foot or so above the ground.',
    readAloud:
      '“No wishes,” says the large blue person on the cushions. “I am not at work. But I have ordered far too much, and in nine hundred years nobody has asked me what I would like. Do sit.”',
    clue: 'There is a carpet’s shadow on the ground here, and a trail of grape pips.',
    doing:
      'The feast is real, and so are the leftovers. If anyone does ask what he would like, he is undone. It is to know who has his lamp now. For that news he will, unofficially, carry them anywhere once.',
    boons: [
      { kind: 'water', amount: 40 },
      { kind: 'food', amount: 20 },
      { kind: 'rest', amount: 2 },
    ],
  },
  {
    id: 'mammoth-graveyard',
    name: 'Mammoth Graveyard',
    glyph: 'mammoth',
    tone: 'wondrous',
    habitats: ['tundra', ...PEAKS, 'moor'],
    when: 'day',
    band: 'very-positive',
    sign: 'A deep, slow trail joins yours, and then another, all going one way.',
    sighting: 'A hollow is filled with white curves, like a harbour of wrecked boats.',
    readAloud:
      'Tusks lie in hundreds. Among them stands one living bull, very old, turning over a skull with his trunk. He regards you. Then he lifts a tusk from the edge of the heap and lays it at your feet.',
    clue: 'Only old beasts made these tracks, and none came back along them.',
    doing:
      'The gift is worth 450 gp. He wants company while he dies, which takes until dawn. There is a fortune more here, and if they take it or tell of it, every herd in the north will know their smell.',
    boons: [{ kind: 'money', amount: 450 }],
  },
  {
    id: 'lost-heir',
    name: 'The Lost Heir',
    glyph: 'crown',
    tone: 'wry',
    habitats: OPEN_COUNTRY,
    when: 'any',
    band: 'very-positive',
    sign: 'Somebody is trying to light a fire by giving it orders.',
    sighting: 'A small figure in a ruined velvet coat is standing over a heap of wet sticks.',
    readAloud:
      '“You may approach,” she says. She is about nine. “We have been kidnapped, but we have escaped, and we have eaten a beetle. We are prepared to be rescued.” Her lip is not quite steady.',
    clue: 'A child’s slippers, alone, two days old and still going in a straight line.',
    doing:
      'She pays 300 gp in pearl buttons on the spot. Delivered to any settlement, she is a friend for life, and will rule in seven years. She knows her kidnapper’s voice: it is the man leading the search.',
    boons: [{ kind: 'money', amount: 300 }],
  },
  {
    id: 'one-spare-answer',
    name: 'One Spare Answer',
    glyph: 'all-seeing-eye',
    tone: 'wry',
    habitats: OPEN_COUNTRY,
    when: 'day',
    band: 'very-positive',
    sign: 'Your names are chalked on a rock, with the time of day.',
    sighting: 'Someone sits beyond it on a folding stool, with the right number of cups poured.',
    readAloud:
      '“Yes; no; and your mother was right,” she says. “That’s the small talk done. A king paid for three questions and died after two, and I cannot close the account until somebody has the other.”',
    clue: 'One person walked straight here from a great distance, stepping round things before they fell.',
    doing:
      'She answers one question fully and truly, on any subject. Give the players five minutes to agree on it. As she leaves she hands one of them a bandage, and says that it is for next week.',
    boons: [],
  },
  {
    id: 'griffons-foundling',
    name: 'The Griffon’s Foundling',
    glyph: 'griffin-symbol',
    tone: 'wry',
    habitats: [...HILLS, ...PEAKS, 'coast', 'plains', 'prairie', 'moor'],
    when: 'any',
    band: 'very-positive',
    sign: 'A muffled, furious peeping comes from ground level.',
    sighting: 'A speckled boulder rocks to and fro, and a piece falls out of it.',
    readAloud:
      'A wet head the size of a teapot pushes through, all beak and outrage. The back half, when it arrives, is a kitten’s. It looks round the whole wide world, settles on one of you, and screams for meat.',
    clue: 'Tawny feathers and a great deal of blood, a day old. Hunters’ carts went off heavily laden.',
    doing:
      'It bonds with whoever feeds it first and eats 2 lb a day. In a month it can scout, and in a year bear a rider. The hunters were paid for the egg as well, and have noticed that they are one short.',
    boons: [],
  },
  {
    id: 'twelve-buried-dwarves',
    name: 'Twelve Buried Dwarves',
    glyph: 'dwarf-face',
    tone: 'wry',
    habitats: [...PEAKS, ...HILLS, ...WASTES, 'tundra', 'deep-forest'],
    when: 'any',
    band: 'very-positive',
    sign: 'There is a knocking under your feet, in threes.',
    sighting: 'A pick comes up through the ground, followed by a lamp and a filthy beard.',
    readAloud:
      '“Air!” roars the dwarf. “Nineteen days!” But the hole is too small and the slab is slipping, and he is holding it up with his neck. Behind him a great many eyes are shining. “No hurry,” he adds.',
    clue: 'A thread of stale breath is coming from a crack, and it smells of boiled boot.',
    doing:
      'Any lever frees all twelve. They pay in raw opals, lead the party through the underways, and name them kin, good for lodging in any hold. They will not say what they collapsed the tunnel to stop.',
    boons: [
      { kind: 'money', amount: 250 },
      { kind: 'shortcut', amount: 12 },
    ],
  },
];
