import { LAND_IDS } from '@/lib/terms/terrain';
import type { GoodTurnEntry } from '../entries';
import { FIELDS, HILLS, PEAKS, WASTES, WOODS } from '../habitats';

export const SIGNS_AND_TOKENS: readonly GoodTurnEntry[] = [
  {
    id: 'old-waymarks',
    name: 'Old Waymarks',
    glyph: 'direction-signs',
    tone: 'plain',
    habitats: LAND_IDS,
    when: 'day',
    band: 'slightly-positive',
    sign: 'Three stones sit one on another, which stones seldom do.',
    sighting: 'There is another little stack further on, and another, leading where you would not have gone.',
    readAloud:
      'The marks take you straight at a dead end, then sideways through a gap that you could not see until you were in it. On the last stack sits a clay cup of pebbles, for adding one.',
    clue: 'Somebody who knew this country has marked a line across it, low down, for tired eyes.',
    doing:
      'The way is sound and saves three miles. One stack has been freshly turned to point elsewhere, and they have to choose whether to put it right, or go and see who wants travellers sent there.',
    boons: [{ kind: 'shortcut', amount: 3 }],
  },
  {
    id: 'boot-with-savings',
    name: 'A Boot with Savings',
    glyph: 'leather-boot',
    tone: 'wry',
    habitats: LAND_IDS,
    when: 'day',
    band: 'slightly-positive',
    sign: 'There is a boot ahead, standing up by itself.',
    sighting: 'It is a left boot, of good quality, and nothing whatever is near it.',
    readAloud:
      'The boot is empty, to your relief, but oddly heavy. The heel swivels. Inside are twelve gold pieces packed in wool, and a slip of paper: “If you are reading this, try the other one.”',
    clue: 'A line of prints, left and right, becomes a line of right only, and then becomes nothing.',
    doing:
      'A wyvern took the owner, a spy. The right boot lies in the next hex that they explore, and its heel holds a list of five names, three crossed out. They have met one of the other two.',
    boons: [{ kind: 'money', amount: 12 }],
  },
  {
    id: 'high-perch',
    name: 'The High Perch',
    glyph: 'spyglass',
    tone: 'plain',
    habitats: [...HILLS, ...PEAKS, ...WOODS, 'jungle', 'coast'],
    when: 'day',
    band: 'slightly-positive',
    sign: 'Iron spikes have been driven in here, one above another.',
    sighting: 'Far overhead is a little platform, with a rail and what looks like a chair.',
    readAloud:
      'It is a rocking chair. From it the whole country lies open like a dropped cloak, and someone has cut notches in the rail and labelled each with what it points at. One just says HER.',
    clue: 'The spikes are polished on top by long use, but rust has begun in the last year.',
    doing:
      'The notches name every landmark for two hexes round. The last points at a cottage whose owner never knew. Under the cushion is a proposal of marriage, in its eleventh draft.',
    boons: [{ kind: 'reveal', amount: 2 }],
  },
  {
    id: 'talking-raven',
    name: 'The Talking Raven',
    glyph: 'raven',
    tone: 'wry',
    habitats: LAND_IDS,
    when: 'any',
    band: 'slightly-positive',
    sign: 'Somebody says “Mind the step,” where there is no step.',
    sighting: 'A black bird is walking along beside you with its wings behind its back.',
    readAloud:
      '“Under the third flagstone,” it says, in an old man’s whisper. Then, in a woman’s voice: “Is he dead yet?” Then it coughs horribly, looks at your food bag, and waits.',
    clue: 'A raven has been tracking you from perch to perch. It has a ring on its leg.',
    doing:
      'It lived in a miser’s bedroom and gives one more line for each meal. After five it has named the house, in the next settlement, and the poisoner. There are 80 gp under the flagstone.',
    boons: [],
  },
  {
    id: 'travellers-hut',
    name: 'Travellers’ Hut',
    glyph: 'wood-cabin',
    tone: 'plain',
    habitats: [...PEAKS, ...HILLS, 'tundra', 'moor', 'deep-forest', 'swamp'],
    when: 'day',
    band: 'slightly-positive',
    sign: 'You come on a rope, strung from post to post at the height of a hand.',
    sighting: 'It leads to a low door under a roof weighted with stones.',
    readAloud:
      'The fire is laid, with one stick left standing out for numb fingers to find. There are blankets, oats, and a book on a string. The last entry reads: “Whatever knocks, it is only the pipe.”',
    clue: 'Everyone who leaves this place stops first to cut wood.',
    doing:
      'It is safe and warm, and it really is only the pipe, though you should knock on the table once or twice. Those who lay the fire again before leaving find the next such hut when they most need it.',
    boons: [
      { kind: 'rest', amount: 1 },
      { kind: 'food', amount: 3 },
    ],
  },
  {
    id: 'gold-in-the-gravel',
    name: 'Gold in the Gravel',
    glyph: 'gold-nuggets',
    tone: 'wry',
    habitats: [...HILLS, ...PEAKS, ...WASTES, 'tundra', 'jungle'],
    when: 'day',
    band: 'slightly-positive',
    sign: 'One of you has a stone in their shoe.',
    sighting: 'Shaken out, it falls faster than it should, and it does not bounce.',
    readAloud:
      'It is the size of a bean and the colour of butter. You all look at it. Then you all look back at the long, long way you have walked since the last time anyone took their boots off.',
    clue: 'The last dry stream bed that you crossed had black sand in its bends.',
    doing:
      'The nugget is worth 15 gp. Finding the place again takes a day and a DC 18 Survival check, and yields 3d20 gp more. Showing it in any town starts a rush.',
    boons: [{ kind: 'money', amount: 15 }],
  },
  {
    id: 'fallen-star',
    name: 'A Fallen Star',
    glyph: 'falling-star',
    tone: 'wondrous',
    habitats: LAND_IDS,
    when: 'any',
    band: 'slightly-positive',
    sign: 'There is a rip overhead, like cloth tearing, and then a thud.',
    sighting: 'A thread of smoke stands up from a new hole, a stone’s throw off.',
    readAloud:
      'At the bottom lies a black lump like a clenched fist, ticking as it cools. Frost is forming on it. Every needle and nail that you own has turned a little way towards it.',
    clue: 'Small hot pebbles lie in a line, each bigger than the one before.',
    doing:
      'A smith will pay 20 gp. Hung on a thread, though, it points steadily, and not north. Two astrologers are already riding here from opposite directions, and will bid against each other.',
    boons: [{ kind: 'money', amount: 20 }],
  },
  {
    id: 'wanted-poster',
    name: 'The Wanted Poster',
    glyph: 'scroll-unfurled',
    tone: 'wry',
    habitats: [...FIELDS, ...WOODS, ...HILLS, 'moor', 'coast', ...WASTES],
    when: 'day',
    band: 'slightly-positive',
    sign: 'Ahead is a post, with a bright new nail in it.',
    sighting: 'It is a sheet of paper with a face on it, and the face is familiar.',
    readAloud:
      'It is one of you, nearly, with a worse chin. But the word at the top is SOUGHT, and the small print says that the person shown will learn something to their advantage from Grail and Tuck, notaries.',
    clue: 'Someone on a mule has been nailing things up all along this way, and is getting careless.',
    doing:
      'A stranger to whom that traveller was once kind has left them a narrow house in the nearest town. It comes with a lodger, who pays on time and must never be visited after dark.',
    boons: [],
  },
  {
    id: 'hot-pool',
    name: 'Hot Pool',
    glyph: 'monkey',
    tone: 'wry',
    habitats: [...PEAKS, ...HILLS, 'tundra', 'jungle', 'wasteland'],
    when: 'day',
    band: 'slightly-positive',
    sign: 'A wisp of white rises from behind the rocks.',
    sighting: 'Several heads are floating in a row, with their eyes shut.',
    readAloud:
      'The heads belong to monkeys, who are sitting up to their chins in a steaming basin of blue water. One opens an eye, judges you to be tired, and shifts along about four inches.',
    clue: 'The stream here is as warm as blood, and gets warmer uphill.',
    doing:
      'A soak takes the miles out of their legs. The monkeys go through the clothes meanwhile, but are fair: for each small thing taken they leave something from an earlier bather, such as a bishop’s seal.',
    boons: [{ kind: 'rest', amount: 1 }],
  },
  {
    id: 'message-in-a-bottle',
    name: 'Message in a Bottle',
    glyph: 'square-bottle',
    tone: 'wry',
    habitats: ['coast'],
    when: 'day',
    band: 'slightly-positive',
    sign: 'Each ripple that reaches the bank ends in a small clink.',
    sighting: 'A green neck bobs among the weed, with a cork in it.',
    readAloud:
      'Inside is a beautiful chart of this very shore, drawn on a shirt tail. A note says: “Day 212. I can see all this from here. I can see your smoke. Why does nobody look LEFT?”',
    clue: 'There is broken glass all along this margin, every piece from the same kind of bottle.',
    doing:
      'The chart is accurate. Its maker, a ship’s pilot named Josse, is on an islet half a mile out and cannot swim. He was wrecked with 300 bottles of wine and is down to the last four.',
    boons: [{ kind: 'reveal', amount: 2 }],
  },
  {
    id: 'scarecrow-points',
    name: 'The Scarecrow Points',
    glyph: 'scarecrow',
    tone: 'wry',
    habitats: [...FIELDS, 'moor'],
    when: 'day',
    band: 'slightly-positive',
    sign: 'A row of crows is sitting unusually still.',
    sighting: 'A figure in a long coat stands with one arm out. A moment ago it was the other arm.',
    readAloud:
      'It has a turnip for a head and a kind expression. It never moves while you look. But each time that you glance back, it is pointing a little more urgently at a gap in the thorns.',
    clue: 'The pole that it stands on has left a line of neat round holes across three fields.',
    doing:
      'The gap opens on a green lane, which avoids a flooded bottom. It has been helping people for years and has never been thanked. Given a new hat, it turns up once more, at a moment of real need.',
    boons: [{ kind: 'shortcut', amount: 3 }],
  },
  {
    id: 'following-wind',
    name: 'A Following Wind',
    glyph: 'windy-stripes',
    tone: 'wondrous',
    habitats: [...FIELDS, ...WASTES, 'tundra', 'coast', 'moor', ...PEAKS],
    when: 'any',
    band: 'slightly-positive',
    sign: 'Your cloak blows forward. Nobody else’s does.',
    sighting: 'A little spiral of dust and feathers is running round your legs like a puppy.',
    readAloud:
      'It darts to a knotted cord snagged on a thorn, and back to you, and to the cord again. Two of the three knots have come undone. The last one is humming.',
    clue: 'The dust here has been blown in every direction at once, all round one bush.',
    doing:
      'A sailor’s bought wind is tied in the knot, and this is its child. Freed, it pushes at their backs all day. Kept instead, it can be loosed once as a gale that lasts a minute, and the little one follows, howling.',
    boons: [{ kind: 'shortcut', amount: 4 }],
  },
  {
    id: 'smugglers-tunnel',
    name: 'The Smugglers’ Tunnel',
    glyph: 'underground-cave',
    tone: 'wry',
    habitats: [...HILLS, ...PEAKS, 'coast', 'moor', ...WASTES],
    when: 'day',
    band: 'positive',
    sign: 'A bush ahead has a hinge on it.',
    sighting: 'Behind it is a square of darkness, and a pair of wooden rails going in.',
    readAloud:
      'A trolley waits on the rails, with a brake lever, a lamp and a cushion. The tunnel slopes away in just the direction you wanted. A notice says: DUCK AT THE SECOND BELL.',
    clue: 'Many laden ponies come to this slope and go away light.',
    doing:
      'The ride takes twenty minutes and saves eight miles. Ring two bells and see who ducks. A keg of brandy worth 20 gp is aboard. The people at the far end assume that the party are the new couriers.',
    boons: [
      { kind: 'shortcut', amount: 8 },
      { kind: 'money', amount: 20 },
    ],
  },
  {
    id: 'paymasters-mule',
    name: 'The Paymaster’s Mule',
    glyph: 'donkey',
    tone: 'wry',
    habitats: LAND_IDS,
    when: 'any',
    band: 'positive',
    sign: 'You can hear slow chewing, just out of sight.',
    sighting: 'A mule stands by itself, in the remains of a very smart harness.',
    readAloud:
      'It has been living wild for years, to judge by the burrs, with an iron-bound box on its back the whole time. It walks up, turns sideways, and gives you a look of exhausted appeal.',
    clue: 'One shod hoof and three bare ones, carrying a load that it never puts down.',
    doing:
      'The box holds 100 gp and the roll of a company that mutinied for want of it and turned outlaw. They are still in the hills, and the roll would clear their captain of stealing it.',
    boons: [{ kind: 'money', amount: 100 }],
  },
  {
    id: 'shrine-of-lost-things',
    name: 'Shrine of Lost Things',
    glyph: 'shinto-shrine',
    tone: 'wondrous',
    habitats: LAND_IDS,
    when: 'day',
    band: 'positive',
    sign: 'You tread on a thimble, and then on a key.',
    sighting: 'A small roof stands on four posts, over a heap of odd gloves.',
    readAloud:
      'Spoons, dice, dolls, spectacles: the pile is as high as your chest, and now and then something drops on to it out of the air. Near the top is a thing that you have not seen for years.',
    clue: 'Small objects lie all over this ground, and not one has a footprint near it.',
    doing:
      'Ask each player what their traveller once lost. It is here, if it would fit in a pocket. Anyone who takes something that was never theirs loses a thing that they value by next dawn.',
    boons: [],
  },
  {
    id: 'dead-rangers-kit',
    name: 'The Dead Ranger’s Kit',
    glyph: 'quiver',
    tone: 'grim',
    habitats: [...WOODS, 'jungle', 'swamp', 'moor', 'tundra', ...HILLS, ...PEAKS],
    when: 'day',
    band: 'positive',
    sign: 'A blaze has been cut here, low down, by somebody sitting.',
    sighting: 'A figure rests against a stone with its legs crossed and its hat over its face.',
    readAloud:
      'She has been dead a year or so, and she tidied up first. Her gear is laid out on oilcloth, each item labelled for whoever came. The last label is on her toe. It says: “No need to dig. I like it here.”',
    clue: 'A line of old trail marks, expertly cut, getting closer and closer together.',
    doing:
      'There is pemmican, a map and two potions of healing (2d4 + 2). One arrow is labelled “For the white boar, who has earned it”. The boar is near, and visits her.',
    boons: [
      { kind: 'food', amount: 8 },
      { kind: 'reveal', amount: 2 },
    ],
  },
  {
    id: 'singing-stone',
    name: 'The Singing Stone',
    glyph: 'menhir',
    tone: 'wondrous',
    habitats: LAND_IDS,
    when: 'day',
    band: 'positive',
    sign: 'You have all fallen into step without meaning to.',
    sighting: 'A tall stone stands ahead with a hole through it, and the air about it trembles.',
    readAloud:
      'The note is almost too low to hear. It gets into your knees and the small of your back and undoes something there. Whoever hums along finds that the stone changes key to suit them.',
    clue: 'Lame animals have come here from all sides. The tracks going away are even.',
    doing:
      'Besides easing the weary, it teaches its tune to one who sings with it. Hummed, the tune gives everyone advantage on one forced march. There are six more such stones, and the tunes fit together.',
    boons: [{ kind: 'rest', amount: 1 }],
  },
  {
    id: 'foxs-debt',
    name: 'The Fox’s Debt',
    glyph: 'fox',
    tone: 'wry',
    habitats: [...FIELDS, ...WOODS, ...HILLS, 'moor', 'tundra', 'mountains'],
    when: 'any',
    band: 'positive',
    sign: 'A chain rattles, and a small voice swears.',
    sighting: 'Something red is caught by the foot, and has hurriedly started behaving like an animal.',
    readAloud:
      '“Yap,” says the fox. It sees that this will not do. “Very well. I am in a position to be extremely grateful, and I would ask you not to mention this to anyone.”',
    clue: 'A fox came this way, walking on its hind legs where it thought that nobody would check.',
    doing:
      'Freed, it leads them by hidden runs and steals them a goose. It will also answer one question about anyone who keeps hens. The snare was silver, and set by someone who knew just what they were after.',
    boons: [
      { kind: 'shortcut', amount: 6 },
      { kind: 'food', amount: 4 },
    ],
  },
];
