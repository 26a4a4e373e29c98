import type { GoodTurnEntry } from '@/lib/content/entries';

export const RIVER_LUCK: readonly GoodTurnEntry[] = [
  {
    id: 'eel-trap',
    name: 'The Eel Trap',
    glyph: 'fishing-net',
    tone: 'plain',
    habitats: ['river'],
    when: 'day',
    band: 'slightly-positive',
    sign: 'A stake stands in the current, with a rag on it, and it is shaking.',
    sighting: 'A long wicker basket is tied below, so full that it creaks.',
    readAloud:
      'A board on the stake says that the owner has been taken for a soldier, and asks whoever passes to empty the trap and set it again, so that it does not burst. There are a great many notches under that, in different knives.',
    clue: 'An otter has been sitting on the bank, staring at one spot.',
    doing:
      'The custom is to leave one eel in five at the cottage round the bend. His wife has lived on that for two years, and would like news of the Ninth Foot.',
    boons: [{ kind: 'food', amount: 8 }],
  },
  {
    id: 'timber-raft',
    name: 'The Timber Raft',
    glyph: 'raft',
    tone: 'plain',
    habitats: ['river'],
    when: 'day',
    band: 'slightly-positive',
    sign: 'Somebody is frying onions, in the middle of the river.',
    sighting: 'An acre of logs comes round the bend, with a hut on it, and a goat.',
    readAloud:
      'The family lives aboard for the three months that it takes. They know every cut and backwater, and which loop can be saved by a ten-minute carry. The grandmother calls you over, and has you repeat it until you have it right.',
    clue: 'Fresh bark is coming down on the current.',
    doing:
      'They will carry anyone who is going their way. They say that the river has been a foot lower each year, and that nobody has come down from the headwaters to say why.',
    boons: [{ kind: 'shortcut', amount: 5 }],
  },
  {
    id: 'lantern-night',
    name: 'The Lantern Night',
    glyph: 'paper-lantern',
    tone: 'wondrous',
    habitats: ['river'],
    when: 'night',
    band: 'slightly-positive',
    sign: 'A small light comes round the bend, on the water. Then there are ten.',
    sighting: 'The whole river is alight, from bank to bank, and moving past without a sound.',
    readAloud:
      'Each is a paper boat, with a name in it, sent from some town upstream for its dead. One leaves the rest, and crosses the current, and comes to rest by your hand. You know the name. You sleep better than you have since it happened.',
    clue: 'There are stubs of candle in the reeds, from other years.',
    doing:
      'Nobody in that town could have known the name. If the boat is pushed out again with a message, it goes upstream.',
    boons: [{ kind: 'rest', amount: 1 }],
  },
  {
    id: 'gravel-bar',
    name: 'The Gravel Bar',
    glyph: 'gold-nuggets',
    tone: 'plain',
    habitats: ['river'],
    when: 'day',
    band: 'slightly-positive',
    sign: 'The flood has cut a new channel, and left the old one dry.',
    sighting: 'There is a streak of black sand behind a boulder, with something winking in it.',
    readAloud:
      'Everything heavy that the river has carried for a hundred years has dropped in this one pocket: fish hooks, shot, a thimble, a dozen coins of as many reigns, and, at the very bottom, a spoonful of yellow dust.',
    clue: 'The river turns sharply here, and slackens.',
    doing:
      'There is also a signet ring, from an heir who was said to have gone abroad. It has been cut from the finger.',
    boons: [{ kind: 'money', amount: 15 }],
  },
  {
    id: 'washing-place',
    name: 'The Washing Place',
    glyph: 'washing-machine',
    tone: 'plain',
    habitats: ['river'],
    when: 'day',
    band: 'slightly-positive',
    sign: 'There is a slapping and a shouting ahead, and the water has turned cloudy.',
    sighting: 'Twenty women are kneeling along a row of flat stones.',
    readAloud:
      'They have your shirts off you before you can object. In the time that it takes to beat and wring them, you learn who lives at every bend for two days in each direction, which bridge is rotten, and which innkeeper to count your change with.',
    clue: 'Soap bubbles have been coming down for half a mile.',
    doing:
      'They know everything, from the linen. One mentions that the manor has been sending down sheets for one more bed than it has people.',
    boons: [{ kind: 'reveal', amount: 2 }],
  },
  {
    id: 'barge-horse',
    name: 'The Barge Horse',
    glyph: 'horse-head',
    tone: 'plain',
    habitats: ['river'],
    when: 'day',
    band: 'positive',
    sign: 'A wet rope rises out of the water, and tightens.',
    sighting: 'A great, grey horse is leaning into it, and a painted boat is following, with nobody at the tiller.',
    readAloud:
      'The bargeman is on the cabin floor with a fever, and the horse has been working the river alone for three days, and stopping at all the usual places. A drink and a blanket bring him round. He will not hear of your going on without a lift.',
    clue: 'That boat has waited ten minutes at an empty wharf, and gone on.',
    doing:
      'He knows a cut that is on no map, and shares his stores. Under the turnips are two people who are leaving the country, and he would be obliged if nobody noticed.',
    boons: [
      { kind: 'shortcut', amount: 8 },
      { kind: 'food', amount: 10 },
    ],
  },
  {
    id: 'sturgeon',
    name: 'The Sturgeon',
    glyph: 'salmon',
    tone: 'plain',
    habitats: ['river'],
    when: 'day',
    band: 'positive',
    sign: 'There is a log in the shallows, with a row of knobs along it, and it is breathing.',
    sighting: 'It is a fish, longer than a boat, and the falling water has left it in a pool.',
    readAloud:
      'It has scraped itself raw, and will not last until evening. It has hooks in its lip of a kind that has not been made for a century. An old fisherman stands looking at it with his cap off. He has been after it all his life, and cannot do it.',
    clue: 'Crows are gathering at a bend where there is nothing dead.',
    doing:
      'The flesh and roe are the party’s, if they kill it. If they dig it a channel instead, which takes an hour, he gives them as much from his own smokehouse and savings.',
    boons: [
      { kind: 'food', amount: 25 },
      { kind: 'money', amount: 40 },
    ],
  },
  {
    id: 'rivers-daughter',
    name: 'The River’s Daughter',
    glyph: 'water-drop',
    tone: 'wondrous',
    habitats: ['river'],
    when: 'any',
    band: 'very-positive',
    sign: 'The noise of the water has begun to have words in it.',
    sighting: 'Someone is sitting in the current, and it is hard to say where her hair leaves off.',
    readAloud:
      'She has a rusty anchor through her foot, and has had since before the bridge. It takes all of you to draw it. The whole river sighs, and drops a hand’s breadth. “Lie back,” she says, and you are somewhere else, dry, and rested to the bone.',
    clue: 'There is one place where the water always limps.',
    doing:
      'None of the party can now drown in this river. The anchor was put there on purpose, by a town that was tired of floods, and it will want to know who took it out.',
    boons: [
      { kind: 'rest', amount: 2 },
      { kind: 'shortcut', amount: 15 },
    ],
  },
];
