import type { FeatureEntry } from '../entries';
import { FIELDS, HILLS, OPEN_COUNTRY, PEAKS, WASTES, WOODS } from '../habitats';

export const DWELLINGS: readonly FeatureEntry[] = [
  {
    id: 'stilt-market',
    name: 'The Stilt Market',
    glyph: 'wooden-pier',
    tone: 'plain',
    habitats: ['swamp', 'jungle', 'coast'],
    hidden: false,
    clues: [
      'A cabbage leaf floats by, and later a paper hat.',
      'Poles in the channels carry small carved hands, all pointing one way.',
      'Laden canoes pass at a distance, and the paddlers pretend not to see you.',
    ],
    sign: 'Someone is shouting the price of onions, a long way from anywhere.',
    sighting: 'Lanterns and ladders hang over the water, with a crowd of boats nosing underneath.',
    readAloud:
      'Forty stalls stand on legs above the mud. Lizardfolk, smugglers and a nun are haggling side by side. A boy drops you a rope and a wooden token, and tells you that coin is no good here.',
    secret:
      'All trade is barter, and ordinary gear and food can be had. One stall sells things lost in the water, including something of the party’s. The market mother is looking for outsiders to find who is sawing at the stilts.',
  },
  {
    id: 'goblin-post-office',
    name: 'The Goblin Post Office',
    glyph: 'goblin-head',
    tone: 'wry',
    habitats: [...WOODS, ...HILLS, 'moor', 'swamp', 'mountains'],
    hidden: true,
    clues: [
      'You find a square of bark with a thumbprint on it, and glue on the back.',
      'Narrow paths run dead straight to every lair and den in the district.',
      'A hollow stump has collection times chalked on it.',
    ],
    sign: 'A small horn toots, and something shoots past your ankles with a bag.',
    sighting: 'There is a slot in the hillside, painted red, with a queue.',
    readAloud:
      'Behind the counter, thirty goblins in caps are sorting parcels by smell. They once robbed a mail coach, the postmistress explains, and read the rule book, and it was the most beautiful thing that they had ever seen.',
    secret:
      'For 1 sp they deliver to anyone within ten hexes, monsters included, in three days. They would die before opening a letter, but will gossip about who writes to whom. The mayor and a hag correspond weekly.',
  },
  {
    id: 'hags-to-let',
    name: 'The Hag’s To-Let',
    glyph: 'mushroom-house',
    tone: 'wry',
    habitats: [...WOODS, 'swamp', 'jungle', 'moor'],
    hidden: true,
    clues: [
      'There is a three-toed footprint here, six feet long, and it is some months old.',
      'The toads in this part all look as if they want to tell you something.',
      'A trail of very stale gingerbread leads between the trees.',
    ],
    sign: 'A fence begins, made of something that you decide is driftwood.',
    sighting: 'A crooked cottage squats in a hollow, on what look like folded legs.',
    readAloud:
      'The shutters are up and the cauldron has been scoured. A card in the window says: TO LET, owner abroad. No priests. Feed the house. As you read it, the doorstep edges hopefully towards you.',
    secret:
      'Fed 10 lb of meat a day, the house shelters six and will follow them within this hex and its neighbours. The rent is not stated anywhere. The owner comes back in the autumn, and the toads are the previous tenants.',
  },
  {
    id: 'one-man-mine',
    name: 'The One-Man Mine',
    glyph: 'mine-wagon',
    tone: 'wry',
    habitats: [...HILLS, ...PEAKS, ...WASTES, 'tundra'],
    hidden: true,
    clues: [
      'The stream is cloudy with rock dust, except on one day in seven.',
      'You find a heap of picks, each worn down to the size of a spoon.',
      'A single wheel rut, a foot deep, leads round the shoulder of the hill.',
    ],
    sign: 'A tap, tap, tap comes from inside the hill.',
    sighting: 'A tiny adit opens above a spoil heap of astonishing size.',
    readAloud:
      'A dwarf backs out with a barrow, tips it, and makes a mark on a slate. “Sixty-two years,” he says. “Any day now.” Behind him the tunnel runs in as straight as a rule, further than light goes.',
    secret:
      'Orm is digging towards a vault on his father’s bearing, and is two degrees out; anyone with a map sees it (DC 12). He passed it eleven years ago. Telling him wins a quarter of 2,000 gp, if they can find the words.',
  },
  {
    id: 'walled-garden',
    name: 'The Walled Garden',
    glyph: 'fruit-tree',
    tone: 'wondrous',
    habitats: [...WASTES, ...FIELDS, ...HILLS, 'tundra'],
    hidden: true,
    clues: [
      'Bees pass you heavily laden, from a direction where nothing is in flower.',
      'Somebody has tipped lawn clippings behind a rock.',
      'A worn track runs from a water hole, made by feet that are perfectly rectangular.',
    ],
    sign: 'A petal blows past, of a kind that has no business here.',
    sighting: 'There is a high brick wall ahead, enclosing about an acre, with a small green door.',
    readAloud:
      'Inside it is a midsummer morning. Peaches ripen on the bricks, and a copper man with a watering can is working his way along the border. He lifts his hat, and a wren flies out.',
    secret:
      'It is always the same morning inside, and a night spent there takes no time in the world, once per visitor. The gardener keeps it ready for a lady who stepped out for a moment. Her gloves are on the bench.',
  },
  {
    id: 'trolls-toll-bridge',
    name: 'The Troll’s Toll Bridge',
    glyph: 'stone-bridge',
    tone: 'wry',
    habitats: [...WOODS, ...HILLS, 'moor', 'mountains', ...FIELDS],
    hidden: false,
    clues: [
      'A broad, dry riverbed winds through here, full of old fish traps.',
      'Somebody very strong has been dressing stone, and sweeping up afterwards.',
      'Arrows painted on rocks say THIS WAY TO THE BRIDGE, and later, PLEASE.',
    ],
    sign: 'You pass a board with a list of charges, much amended.',
    sighting: 'A handsome stone arch spans a gully that you could step across.',
    readAloud:
      'The river moved, years ago. The troll has kept the bridge up beautifully all the same, and has put out geraniums. He watches you approach the gully, a little to one side of it, and says nothing, and twists his cap.',
    secret:
      'The toll is a penny. Those who pay are his first in nine years, and he tells them of every lair within two hexes. The river was diverted by a miller upstream, and one sluice would bring it back.',
  },
  {
    id: 'lamplit-treehouses',
    name: 'The Lamplit Treehouses',
    glyph: 'treehouse',
    tone: 'wry',
    habitats: ['jungle', ...WOODS],
    hidden: true,
    clues: [
      'There are fruit peelings and wood shavings here, but not one footprint.',
      'The big trunks have been ringed with tar and broken shell, ten feet up.',
      'You hear a baby crying, and a loom, directly overhead.',
    ],
    sign: 'A nutshell drops on your head, neatly sawn in half.',
    sighting: 'High up, what you took for creepers have handrails.',
    readAloud:
      'A whole village hangs in the canopy, with ladders drawn up. Faces line the walkways. At last a basket comes down with a stool in it, and a voice asks you to please get off the ground before it notices you.',
    secret:
      'Nobody here has touched the earth for three generations, for fear of a burrowing thing that hunts by footfall. It died long ago; its shell is a mile off. Proof would free them, and ruin the family that owns the ladders.',
  },
  {
    id: 'caravanserai',
    name: 'The Caravanserai',
    glyph: 'arabic-door',
    tone: 'wry',
    habitats: [...WASTES, 'prairie', 'barren-hills'],
    hidden: false,
    clues: [
      'Tracks from all quarters begin to bend the same way.',
      'Broken water jars mark a route, one every thousand paces.',
      'At dusk a lamp is hoisted on a pole, a long way off, and lowered at dawn.',
    ],
    sign: 'Old dung lies thicker and thicker along your way.',
    sighting: 'A blind square of mud wall stands ahead, with one gate tall enough for a camel and rider.',
    readAloud:
      'Within are a well, a fig tree and forty arches, all empty but one. There a woman is playing a board game against nobody. A piece on the far side moves. She swears, and tells you that rooms are two silver.',
    secret:
      'Zuleika is playing the desert for the well, one move a day, and has held it off for thirty years. She is six moves from losing. A fresh eye (DC 17 Intelligence) finds a saving move, but the desert then wants to play the finder.',
  },
  {
    id: 'house-of-snow',
    name: 'The House of Snow',
    glyph: 'igloo',
    tone: 'wry',
    habitats: ['tundra', 'high-mountains'],
    hidden: true,
    clues: [
      'Huge footprints cross the drifts, and someone has tried to brush them out.',
      'You come on a snow sculpture of a human, with far too many teeth.',
      'Blocks have been sawn from a drift, and dragged off on a door.',
    ],
    sign: 'There is a chimney sticking out of the snow.',
    sighting: 'Beside it a row of enormous fur slippers has been set outside a tunnel.',
    readAloud:
      'The hall is carved from packed snow, with pillars, and a frieze of seals. Something nine feet tall and covered in white hair is dusting it. It sees you, screams, and climbs on to the table.',
    secret:
      'The yetis tell their cubs stories about people. Calmed down, they are anxious hosts and know every pass. They have a trophy hunter frozen in the larder, alive, and no idea how to let him go without his telling.',
  },
  {
    id: 'windmill-at-war',
    name: 'The Windmill at War',
    glyph: 'windmill',
    tone: 'wry',
    habitats: [...FIELDS, 'moor', 'hills', 'coast'],
    hidden: false,
    clues: [
      'A dented helmet lies in a ditch, a surprising distance from any hoofprints.',
      'The bread crusts that you find hereabouts are unusually gritty.',
      'Several horses are grazing loose, in expensive saddles.',
    ],
    sign: 'A slow thumping comes over the fields, with a creak in between.',
    sighting: 'Four sails are turning on a rise, against the wind.',
    readAloud:
      'The mill is stuck all over with broken lances. Flour sifts from the door, and the miller sits outside with her head in her hands. “If you’re knights,” she says, “it is not a giant. It only was one.”',
    secret:
      'It was a giant until a wizard lost patience, and it is much happier now. It grinds for nothing and bats away challengers. A knight is on her way with a scroll that will break the spell, and the mill is terrified.',
  },
  {
    id: 'last-ferry',
    name: 'The Last Ferry',
    glyph: 'canoe',
    tone: 'wry',
    habitats: ['swamp', 'coast', 'jungle', 'moor'],
    hidden: true,
    clues: [
      'Faint footprints join your path, all going one way, some in bedsocks.',
      'Pairs of pennies lie in the mud, here and there.',
      'A bell rings once, out among the reeds, and you hear an oar.',
    ],
    sign: 'A small bell hangs from a post, at the edge of black water.',
    sighting: 'There is a bench beside it, and the moss on the bench is dented by people who are not there.',
    readAloud:
      'A flat boat comes in without a ripple, and settles an inch as the bench empties. The ferrywoman looks at you over her spectacles. “You’re early,” she says, and checks. “Most of you.”',
    secret:
      'Everyone who dies within twenty hexes waits here for three days, and can be spoken to by anyone who sits down. She will not say who is not early. She is owed a holiday, and would pay one returned soul for a week’s cover.',
  },
  {
    id: 'hermits-menagerie',
    name: 'The Hermit’s Menagerie',
    glyph: 'bird-cage',
    tone: 'wry',
    habitats: [...WOODS, ...HILLS, 'jungle', 'swamp', 'moor', 'mountains'],
    hidden: true,
    clues: [
      'You find the track of a large predator, with one foot bandaged.',
      'All the snares in this country have been sprung with a stick, and have rude notes in them.',
      'A bottle with a teat on it lies by the path. It holds two gallons.',
    ],
    sign: 'Something hoots, and something else tells it to be quiet.',
    sighting: 'Pens and hutches ramble round a shack, and several have been built very high.',
    readAloud:
      'An owlbear with a splinted leg is lying on the porch. A wyvern goes by with a bucket over its sting. “Mind the basilisk,” calls a small bald man, “he’s had his eyes done,” and he hands you a mop.',
    secret:
      'Wendel heals monsters and lets them go, to the despair of the district. A day’s help earns a whistle; any beast that he has treated, one in four hereabouts, will break off a fight on hearing it.',
  },
  {
    id: 'border-post',
    name: 'The Border Post',
    glyph: 'flying-flag',
    tone: 'wry',
    habitats: OPEN_COUNTRY,
    hidden: false,
    clues: [
      'You find a wooden coin with a goat on it.',
      'A notice on a stake protests in the strongest terms about something that a neighbouring king did.',
      'An anthem is being played in the distance, on one bugle.',
    ],
    sign: 'A line of white pebbles runs across your way, out of sight to either side.',
    sighting: 'There is a striped pole across one yard of it, and a sentry box.',
    readAloud:
      '“Welcome to the Free Republic of Gudgeon,” says a man in a home-made hat. “Population four. Anything to declare?” Behind him are a cottage, a goat and a flag. He has a stamp cut from a turnip, and he is trembling with hope.',
    secret:
      'By a slip in an old treaty, these nine acres really are sovereign. No warrant runs here, and the president sells passports for 5 gp that are technically valid. A great power has just noticed, and wants it for a fort.',
  },
];
