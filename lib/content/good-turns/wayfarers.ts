import { FIELDS, HILLS, PEAKS, WASTES, WOODS } from '@/lib/content/encounters/habitats';
import type { GoodTurnEntry } from '@/lib/content/entries';
import { LAND_IDS } from '@/lib/rules/tables/terrain';

export const WAYFARERS: readonly GoodTurnEntry[] = [
  {
    id: 'retired-post-runner',
    name: 'The Retired Post-Runner',
    glyph: 'wingfoot',
    terrains: LAND_IDS,
    band: 'slightly-positive',
    sign: 'Quick, light footsteps are coming up behind you.',
    sighting: 'A very thin old man goes by at a trot, turns round, and keeps pace with you backwards.',
    readAloud:
      '“Not this way, surely?” he says. “Nobody’s gone this way since the bridge.” He has no bag and no letters. He just never found out how to stop, and he would be glad of the company.',
    clue: 'One pair of sandals has crossed this ground hundreds of times, always by the same odd line.',
    doing:
      'Fenn Arkle shows them a cut that saves three miles. He does have one letter, in his hat, which he could never deliver. It is addressed to a grandparent of someone in the party.',
    boons: [{ kind: 'shortcut', amount: 3 }],
  },
  {
    id: 'tinkers-gossip',
    name: 'A Tinker’s Gossip',
    glyph: 'cooking-pot',
    terrains: [...FIELDS, ...WOODS, ...HILLS, 'moor', 'coast'],
    band: 'slightly-positive',
    sign: 'A distant clanking keeps time with somebody’s stride.',
    sighting: 'A heap of pots and pans is coming towards you on two short legs.',
    readAloud:
      'The heap sits down, and a gnome climbs out from under it. She has your loose buckle off and is hammering it before she says good day. “No charge,” she says, “if you know anything shocking.”',
    clue: 'Small, very deep footprints, and a bright bead of solder.',
    doing:
      'Pim Dunnock mends one thing for each scandal told, true or not, and it will be all over the district in a week. In return she tells them what their next hostile encounter is: roll it now.',
    boons: [],
  },
  {
    id: 'goatherds-map',
    name: 'The Goatherd’s Map',
    glyph: 'goat',
    terrains: [...HILLS, ...PEAKS, 'moor', ...WASTES],
    band: 'slightly-positive',
    sign: 'Small bells are clinking somewhere above you.',
    sighting: 'A child sits on a rock, chin in hands, watching you go the wrong way.',
    readAloud:
      'She climbs down without a word and lays out the country in the dirt: stones for hills, spit for water, a dead beetle for somewhere you should not go. Then she points at your weapons, and at herself.',
    clue: 'Goats have been through here, with one barefoot herder who throws stones very accurately.',
    doing:
      'The map is exact. Her price is one lesson in fighting. Something has been taking a goat every new moon and she means to deal with it herself, at the place marked by the beetle.',
    boons: [{ kind: 'reveal', amount: 2 }],
  },
  {
    id: 'backward-pilgrims',
    name: 'The Backward Pilgrims',
    glyph: 'monk-face',
    terrains: LAND_IDS,
    band: 'slightly-positive',
    sign: 'There is singing ahead, and now and then a bump.',
    sighting: 'A file of robed figures is approaching, and you can see only the backs of their heads.',
    readAloud:
      'They have vowed never to turn their backs on their holy city, and they are on their way home. The leader steers by a shaving mirror. They offer you bread and water, and ask what is coming.',
    clue: 'These tracks lead away from you, yet they grow fresher as you stand here.',
    doing:
      'They have had an excellent view of everything behind them, and can say whether anyone is on the party’s road. Describe the ground ahead for them and they bless one traveller: advantage on one save.',
    boons: [
      { kind: 'food', amount: 4 },
      { kind: 'water', amount: 4 },
    ],
  },
  {
    id: 'respectable-dog',
    name: 'A Respectable Dog',
    glyph: 'sitting-dog',
    terrains: LAND_IDS,
    band: 'slightly-positive',
    sign: 'You have the feeling that your party is one larger than it was.',
    sighting: 'Something rough-coated is trotting at the back, stopping when you stop.',
    readAloud:
      'It is a grey dog with one ear up. It inspects each of you, checks the baggage, and sits down facing outwards like a professional. Its collar says: NOT LOST. BETWEEN POSTS.',
    clue: 'A dog has been following you for a mile, keeping downwind and covering your flank.',
    doing:
      'It works for scraps, and the party cannot be surprised in camp while it stays. After three nights it leaves with somebody who needs it more, and they should meet that person later.',
    boons: [],
  },
  {
    id: 'surveyors-bet',
    name: 'The Surveyor’s Bet',
    glyph: 'sextant',
    terrains: LAND_IDS,
    band: 'slightly-positive',
    sign: 'A striped pole stands by itself in the middle of nowhere.',
    sighting: 'Two figures are shouting at each other across a brass instrument on legs.',
    readAloud:
      '“You! Impartial strangers!” cries the dwarf. “Is that, or is that not, a hill?” The elf folds her arms. They have evidently been here for some days. The thing in question is about nine feet high.',
    clue: 'Two people have paced round the same small bump until they wore a path.',
    doing:
      'They pay 10 gp for a ruling. The winner names it after whoever spoke, and it appears so on every royal map thereafter. The loser sits on a guild board that the party will one day need.',
    boons: [{ kind: 'money', amount: 10 }],
  },
  {
    id: 'sleepless-burner',
    name: 'The Sleepless Burner',
    glyph: 'wood-pile',
    terrains: [...WOODS, 'jungle', 'hills'],
    band: 'slightly-positive',
    sign: 'A thin blue reek hangs between the trees.',
    sighting: 'A turf dome is smoking in a clearing. Someone sits beside it on a one-legged stool.',
    readAloud:
      'The stool is so that he falls over if he sleeps. He has watched the kiln for four days, and he looks at you as a drowning man looks at a boat. There is a hut, he says, with real beds, and stew.',
    clue: 'Two men cut wood here last week. Only one has been to the stream since, and he is staggering.',
    doing:
      'If one of them minds the kiln for an hour, all may use the hut and its hot bath. His brother took a load to a new customer, who wants forty sacks a week left at a cave mouth, and has not come back.',
    boons: [{ kind: 'rest', amount: 1 }],
  },
  {
    id: 'eel-wifes-punt',
    name: 'The Eel Wife’s Punt',
    glyph: 'wood-canoe',
    terrains: ['swamp', 'coast', 'jungle'],
    band: 'slightly-positive',
    sign: 'A pole knocks against wood, somewhere out on the water.',
    sighting: 'A long, low shape slides out of the reeds with a pipe glowing at one end.',
    readAloud:
      '“You can walk round,” says the woman in the stern, “and I’ll tell your families. Or you can get in and keep your feet off the eels.” The bottom of the boat is moving.',
    clue: 'Withy traps are staked along this channel, and were emptied within the hour.',
    doing:
      'Her fare is that they listen to her opinion of her son-in-law. It emerges, without her noticing, that he goes out at night, comes home dry, and has lately stopped casting a reflection.',
    boons: [{ kind: 'shortcut', amount: 4 }],
  },
  {
    id: 'salt-caravan',
    name: 'Salt Caravan',
    glyph: 'camel',
    terrains: [...WASTES, 'prairie', 'barren-hills'],
    band: 'slightly-positive',
    sign: 'A slow bell sounds, and long afterwards another.',
    sighting: 'A string of tall shapes comes over the skyline, and goes on coming.',
    readAloud:
      'Two hundred camels pass, each with two grey slabs. Nobody stops, for a caravan that stops lies down. A veiled man walks beside you, pours tea from a height without spilling, and asks for the news.',
    clue: 'Broad, soft prints overlie each other in a single file, with white crumbs along both sides.',
    doing:
      'The whole visit is conducted on the move. Three glasses make them guests, entitled to water. He warns that the next well has a new owner, who does not ask for money but for names.',
    boons: [{ kind: 'water', amount: 10 }],
  },
  {
    id: 'reindeer-camp',
    name: 'The Reindeer Camp',
    glyph: 'tipi',
    terrains: ['tundra', 'moor', 'mountains', 'deep-forest'],
    band: 'slightly-positive',
    sign: 'You hear a clicking like a thousand knitting needles.',
    sighting: 'A thicket of bare branches is moving across the land, with smoke rising behind it.',
    readAloud:
      'The herd parts, and there are three hide tents. A grandmother looks at your boots and says something that makes everyone laugh until they cough. Then she takes them off you and starts stuffing them with grass.',
    clue: 'The lichen is cropped short over a whole hillside, and sledge runners have crossed it.',
    doing:
      'They are fed, warmed and properly shod. The herders are moving a month early, and explain with gestures: something very tall has started walking about in the north.',
    boons: [
      { kind: 'food', amount: 6 },
      { kind: 'rest', amount: 1 },
    ],
  },
  {
    id: 'deserter',
    name: 'A Deserter',
    glyph: 'hooded-figure',
    terrains: LAND_IDS,
    band: 'slightly-positive',
    sign: 'A soldier’s badge has been pushed into the ground with a heel.',
    sighting: 'Someone is hiding behind a rock that is a good deal smaller than he is.',
    readAloud:
      'He is about sixteen, and he surrenders before you have said anything. He holds out a spear, blunt end first, and a folded paper. “I was only supposed to carry it,” he says. “But then I read it.”',
    clue: 'One person in army boots too big for them, going nowhere in particular, and crying.',
    doing:
      'The paper holds this month’s passwords for every post in the province, and an order to burn a village for arrears of tax, ten days from now. Col would like to come along as far as his aunt’s.',
    boons: [],
  },
  {
    id: 'wandering-barber',
    name: 'The Wandering Barber',
    glyph: 'scissors',
    terrains: [...FIELDS, ...HILLS, ...WOODS, 'moor', 'coast', ...WASTES],
    band: 'slightly-positive',
    sign: 'There is a smell of lavender water.',
    sighting: 'An upholstered chair stands in the open, with a stout man stropping something beside it.',
    readAloud:
      '“Next,” he says. There has been nobody else for twenty miles. He has hot towels, a basin for the feet and a jar of something green for blisters, and he is looking at your hair with real pain.',
    clue: 'A handcart went by, and every so often there is a little heap of clippings, not all of them human.',
    doing:
      'Half an hour in the chair is as good as a night in bed. Master Olivet shaves bandits, giants and judges, and is safe from all. He passes on one thing that a local villain said while relaxed.',
    boons: [{ kind: 'rest', amount: 1 }],
  },
  {
    id: 'giants-lift',
    name: 'The Giant’s Lift',
    glyph: 'barefoot',
    terrains: [...FIELDS, ...HILLS, ...PEAKS, 'moor', 'tundra', 'swamp'],
    band: 'positive',
    sign: 'The ground thumps, and thumps again a good way nearer.',
    sighting: 'A pair of knees goes by.',
    readAloud:
      'She stops, comes back and crouches, and a face like a barn door considers you. “Oh, you poor little things,” she says. “Are you walking? With those?” She is already emptying turnips out of her apron.',
    clue: 'The footprints are five feet long, and step carefully round a lark’s nest.',
    doing:
      'Hulda carries them ten miles, talking all the way. She is off to be married and has doubts. Whatever advice they give, she takes, and two clans of giants will know whom to thank or blame.',
    boons: [{ kind: 'shortcut', amount: 10 }],
  },
  {
    id: 'mapmakers-widow',
    name: 'The Mapmaker’s Widow',
    glyph: 'treasure-map',
    terrains: LAND_IDS,
    band: 'positive',
    sign: 'A sheet of paper cartwheels past, with a coastline on it.',
    sighting: 'A woman in black is feeding a small fire from a very large portfolio.',
    readAloud:
      '“Thirty years he spent on these,” she says, “and not a month of it at home. I came to see what was so wonderful.” She looks about her. “It is quite nice,” she admits, and her chin begins to go.',
    clue: 'A town shoe, small and unsuitable, has come all this way alone.',
    doing:
      'She gives them the sheet for this district if someone sits with her a while. On every map he drew, one small lake or wood bears her name. She has not noticed yet.',
    boons: [{ kind: 'reveal', amount: 3 }],
  },
  {
    id: 'hedge-doctor',
    name: 'Hedge Doctor',
    glyph: 'herbs-bundle',
    terrains: [...FIELDS, ...WOODS, 'jungle', 'swamp', 'moor', 'hills', 'coast'],
    band: 'positive',
    sign: 'Somebody has been digging up roots here and apologising to them.',
    sighting: 'A broad back is sticking out of a bush, with a basket beside it.',
    readAloud:
      'The half-orc backs out, looks at you, and says, “Tongues.” You find you have all put them out. She walks down the line, tutting, and puts a kettle on without taking her eyes off the worst of you.',
    clue: 'One plant in every three has been taken, and a pinch of meal left in each hole.',
    doing:
      'Mother Grusk’s tea is vile and works at once. She also ends one disease or poison. Her fee is a cutting from the strangest plant they meet this year, and she will turn up to collect it.',
    boons: [{ kind: 'rest', amount: 2 }],
  },
  {
    id: 'knights-vow',
    name: 'A Knight’s Vow',
    glyph: 'mounted-knight',
    terrains: LAND_IDS,
    band: 'positive',
    sign: 'A horse sighs, somewhere just ahead.',
    sighting: 'A rider in full armour sits motionless across your way, with a cobweb on the lance.',
    readAloud:
      '“At last,” says a voice in the helmet. “I swore at a banquet not to leave this spot until I had done a service for the next who passed. I had been drinking. I thought it was a busier road.”',
    clue: 'One horse has eaten everything within a rope’s length of the same spot.',
    doing:
      'Dame Orsolya (AC 18, 52 hit points, two attacks at +5 for 2d6 + 3) stays until she has been of real use once, and is desperate to be. She has missed some important news about her own lands.',
    boons: [],
  },
  {
    id: 'honest-bandit',
    name: 'The Honest Bandit',
    glyph: 'robin-hood-hat',
    terrains: [...FIELDS, ...WOODS, ...HILLS, 'moor', 'mountains', 'coast'],
    band: 'positive',
    sign: 'An arrow thuds into the ground ahead of you, with a ribbon on it.',
    sighting: 'A masked man steps out with a sack in one hand and a long list in the other.',
    readAloud:
      '“Stand and receive,” he says. He is dying, a priest has told him to give it all back, and he cannot find half the people. He squints at you. “Could you have been a wool merchant? About twelve years ago?”',
    clue: 'Someone has waited here in ambush, coughing, beside something heavy.',
    doing:
      'He presses 75 gp on them on the thinnest pretext. One item is left that he dares not return himself: a child’s locket, which proves that the local heir is not who everyone thinks.',
    boons: [{ kind: 'money', amount: 75 }],
  },
  {
    id: 'ice-sledders',
    name: 'The Ice Sledders',
    glyph: 'wolf-howl',
    terrains: ['tundra', ...PEAKS],
    band: 'positive',
    sign: 'A yelping comes down the wind, from many throats.',
    sighting: 'Low shapes race towards you in pairs, with something hissing along behind them.',
    readAloud:
      'Three long sledges slew to a halt, empty, and thirty dogs lie down and steam. The driver pushes up her goggles. “I need ballast,” she says. “They’re unmanageable with no load. What do you weigh?”',
    clue: 'Runner marks, bouncing, with gaps where they left the ground altogether.',
    doing:
      'Sunniva takes them ten terrifying miles and shares her dried fish. She is empty because the mine that she supplies had its gates open, its stoves lit and nobody in it.',
    boons: [
      { kind: 'shortcut', amount: 10 },
      { kind: 'food', amount: 5 },
    ],
  },
  {
    id: 'players-on-the-road',
    name: 'Players on the Road',
    glyph: 'jester-hat',
    terrains: [...FIELDS, ...WOODS, ...HILLS, 'moor', 'coast', ...WASTES],
    band: 'positive',
    sign: 'Somebody ahead is being murdered, over and over, with pauses for advice.',
    sighting: 'A painted wagon has lost a wheel. A king and a skeleton are sitting on the shaft, sharing a sausage.',
    readAloud:
      'The manager looks you over and grips the skeleton’s arm. “Look at them. The dirt! The haunted eyes!” He advances with his purse out. “We have no new play. Tell me everything that you have ever done.”',
    clue: 'A wagon went by, overloaded, shedding spangles.',
    doing:
      'He pays 40 gp and supper for their story. Within a month it is playing in every town, with the party’s most sensible member as the villain. Strangers start quoting catchphrases at them.',
    boons: [
      { kind: 'money', amount: 40 },
      { kind: 'food', amount: 6 },
    ],
  },
  {
    id: 'spare-mourners',
    name: 'The Spare Mourners',
    glyph: 'coffin',
    terrains: LAND_IDS,
    band: 'positive',
    sign: 'A drum is beating, slowly, with no great conviction.',
    sighting: 'Six bearers and a long box are crossing the land. Nobody is walking behind them.',
    readAloud:
      'A lawyer hurries over. The deceased, she explains, left a sum to be divided among all who wept at his burial, and ordered dinner for two hundred. She looks back at the empty miles. “He was not an easy man.”',
    clue: 'Heavily laden people passed here in step, and a cart that smelled of ham.',
    doing:
      'Each traveller must say something kind about a stranger. The sum is 30 gp and the leftovers. The old man is alive in the box, listening to find out who his friends are, and will remember the best speech.',
    boons: [
      { kind: 'food', amount: 12 },
      { kind: 'money', amount: 30 },
    ],
  },
];
