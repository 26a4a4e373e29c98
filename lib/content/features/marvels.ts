import { HILLS, PEAKS, WASTES, WOODS } from '@/lib/content/habitats';
import type { FeatureEntry } from '@/lib/content/entries';

export const NATURAL_MARVELS: readonly FeatureEntry[] = [
  {
    id: 'leviathans-ribs',
    name: 'The Leviathan’s Ribs',
    glyph: 'dinosaur-bones',
    tone: 'wondrous',
    habitats: [...WASTES, 'plains', 'prairie', 'tundra', 'coast'],
    hidden: false,
    clues: [
      'There are seashells in the dust, of kinds that nobody has seen alive.',
      'You shelter behind a boulder and find that it is a knuckle.',
      'A line of great round bones, each larger than the last, leads over the rise.',
    ],
    sign: 'A row of white posts curves over the skyline.',
    sighting: 'There is a second row facing it, and they lean together at the top.',
    readAloud:
      'You walk down the inside of an animal for four minutes. Where the heart would have been, a harpoon as long as a mast is still standing in the ground, and it has not rusted at all.',
    secret:
      'The harpoon’s head is 30 lb of adamantine, worth 500 gp and a day’s work to free. But it is pinning something. Once it is drawn, the bones begin to grow a little flesh each month, and the ground gets damp.',
  },
  {
    id: 'upward-fall',
    name: 'The Upward Fall',
    glyph: 'waterfall',
    tone: 'wondrous',
    habitats: [...PEAKS, 'jungle', 'hills', 'rugged-hills', 'deep-forest'],
    hidden: false,
    clues: [
      'A stream here runs briskly along the level, and then up a slight slope.',
      'Pebbles in one valley weigh less than they should, and skip for ever.',
      'Dead leaves are drifting upwards past a cliff, and there is a rainbow the wrong way round.',
    ],
    sign: 'There is a roar ahead, and the spray is wetting you under the chin.',
    sighting: 'A white column joins the foot of a cliff to the top, and something about it makes you dizzy.',
    readAloud:
      'The river gathers in a pool, thinks for a moment, and pours two hundred feet straight up. A trout goes by overhead. Along the brink, the ferns all hang towards the sky.',
    secret:
      'A shard of a fallen sky-castle lies in the pool. Swimmers are carried safely to the top. Prised out (DC 16 Athletics, under water), it will float 200 lb, and a hamlet on the heights loses its only water.',
  },
  {
    id: 'stone-forest',
    name: 'The Stone Forest',
    glyph: 'dead-wood',
    tone: 'grim',
    habitats: [...WASTES, 'barren-hills', 'prairie'],
    hidden: false,
    clues: [
      'The gravel here has growth rings.',
      'You find a perfect stone bird, with its wings spread, broken by a fall.',
      'All the little statues that you come across were fleeing from the same place.',
    ],
    sign: 'You kick a stick, and it hurts a great deal.',
    sighting: 'Trunks stand ahead in hundreds, without a leaf or a creak among them.',
    readAloud:
      'Every tree is agate, down to the beetles in the bark. A stone squirrel is halfway along a branch. A stone woodcutter has his axe up, and is looking over his shoulder at something about the height of a barn.',
    secret:
      'The beast that did it caught its own eye in a pool, and stands at the centre. Its stone tears, of which there are three, each restore one creature. The woodcutter has been here 900 years and was expected home.',
  },
  {
    id: 'cave-of-lights',
    name: 'Cave of Lights',
    glyph: 'crystal-cluster',
    tone: 'wondrous',
    habitats: [...HILLS, ...PEAKS, 'jungle', 'coast', 'deep-forest'],
    hidden: true,
    clues: [
      'A stream vanishes into the ground, and moths follow it in.',
      'A bat that you disturb has a glowing smear across its mouth.',
      'Blue light shows at the bottom of a crack, and someone has cut footholds.',
    ],
    sign: 'A cold breath comes out from behind a boulder.',
    sighting: 'Inside, a long way down, there seem to be stars.',
    readAloud:
      'The roof is hung with ten thousand threads, each beaded with blue light, and a still lake doubles them. You know these constellations. But there is one bright star here that is not in the sky.',
    secret:
      'The glow-worms copy the heavens as they will be in a month. The new star is a comet, and any court astrologer would pay 200 gp for the warning. A jar of the worms gives dim light for ten days.',
  },
  {
    id: 'grandmother-tree',
    name: 'The Grandmother Tree',
    glyph: 'oak',
    tone: 'wondrous',
    habitats: [...WOODS, 'jungle'],
    hidden: false,
    clues: [
      'Every root in this forest runs the same way, like spokes.',
      'Women’s footprints lead inwards carrying something, and come out without it.',
      'One crown stands above the canopy like a hill, with its own small cloud.',
    ],
    sign: 'The trees about you are getting older as you go.',
    sighting: 'What you took for a cliff has bark.',
    readAloud:
      'Forty people could not join hands round it. Whole woods grow along its branches. Between the roots are hundreds of small wooden cradles, each with a sapling in it, and each with a name.',
    secret:
      'Local mothers plant a seed here for each birth, and the sapling thrives or sickens with the person, however far off. One belongs to a prince who is said to be dead. It is in excellent health.',
  },
  {
    id: 'tar-pools',
    name: 'The Tar Pools',
    glyph: 'ivory-tusks',
    tone: 'grim',
    habitats: [...WASTES, 'prairie', 'swamp', 'plains'],
    hidden: false,
    clues: [
      'A bird goes by with black, clotted feet.',
      'The stream has colours on it, and tastes of lamps.',
      'Baskets and scrapers lie beside a sticky path, where boatbuilders come once a year.',
    ],
    sign: 'There is a smell like a shipyard.',
    sighting: 'Black ponds lie ahead, and a bubble on one of them takes a full minute to burst.',
    readAloud:
      'Tusks and antlers stick out of the shine at all angles. In the largest pool, an arm in gilded armour is raised to the elbow, holding a sealed tube clear of the surface. It has been doing so for a long time.',
    secret:
      'The arm is 25 feet out, and tar holds like a DC 17 grapple. The tube contains a peace treaty, signed, that never arrived. Both nations still teach that the other refused to answer.',
  },
  {
    id: 'breathing-hole',
    name: 'The Breathing Hole',
    glyph: 'wind-hole',
    tone: 'wondrous',
    habitats: [...HILLS, ...PEAKS, 'moor', 'coast', 'tundra', ...WASTES],
    hidden: true,
    clues: [
      'The bushes in one valley are bent in two opposite directions.',
      'A plume of mist rises from the same spot every ten minutes.',
      'You hear a long, low snore, and find ribbons tied to stakes all round it.',
    ],
    sign: 'Your cloak is drawn gently forward, and then let go.',
    sighting: 'The ground ahead is swept clean in a circle, round a gap the size of a well.',
    readAloud:
      'Air pours out of it, warm and damp, for as long as it takes to count to three hundred. It stops. Then it all goes back in. Somebody’s hat has been going up and down here for years.',
    secret:
      'Locals say that it is a sleeping giant, and they are right. A leap on the out-breath floats a person 200 feet down to a chamber of old offerings (180 gp). The breaths have been getting quicker since spring.',
  },
  {
    id: 'wandering-island',
    name: 'The Wandering Island',
    glyph: 'turtle',
    tone: 'wry',
    habitats: ['swamp', 'jungle'],
    hidden: true,
    clues: [
      'Your sketch of yesterday’s channels is wrong today, by exactly one island.',
      'A furrow thirty feet wide runs through the reeds, with claw marks on both sides.',
      'You smell chimney smoke, and each hour it comes from a different place.',
    ],
    sign: 'The trees on your left are slowly overtaking you.',
    sighting: 'A wooded hummock is moving through the water, with a ripple at its bow.',
    readAloud:
      'It has a cottage on it, and a row of beans, and a jetty at the back. At the front, a head like a wet boulder comes up, takes a breath, and goes down again. A man in a hammock lifts his pipe to you.',
    secret:
      'Barnaby Ruck has lived on the turtle for twenty years and takes lodgers. It circles the wetland once a month, and nothing attacks it. Lately it has been making for the sea, and he cannot turn it.',
  },
  {
    id: 'blue-glacier-hall',
    name: 'The Blue Glacier Hall',
    glyph: 'elephant',
    tone: 'wondrous',
    habitats: [...PEAKS, 'tundra'],
    hidden: true,
    clues: [
      'The meltwater carries down a scrap of scarlet silk.',
      'Peppercorns lie along the edge of the ice in a long brown line.',
      'A bronze howdah bell has thawed out beside the mouth of a tunnel.',
    ],
    sign: 'Water is running somewhere beneath the ice.',
    sighting: 'A low arch opens in the snout of the glacier, the colour of a thrush’s egg.',
    readAloud:
      'The tunnel widens to a nave of blue glass. Deep in the wall, tilted as if still on the march, hangs an entire baggage train, with elephants. The nearest outstretched hand is four inches from the air.',
    secret:
      'It was a bride’s dowry, lost in a pass 500 years ago. A day’s chipping yields 150 gp, three times over. The bride is further in, wearing a ring that keeps off the cold, and her eyes follow the lamp.',
  },
  {
    id: 'smoking-mountain',
    name: 'The Smoking Mountain',
    glyph: 'smoking-volcano',
    tone: 'wondrous',
    habitats: [...PEAKS, 'wasteland', 'desolation', 'barren-hills', 'jungle'],
    hidden: false,
    clues: [
      'You find a stone that floats.',
      'The springs here are hot, and the ground mutters.',
      'A paved path climbs through the cinders, littered with the broken halves of swords.',
    ],
    sign: 'Fine grey grit is settling on your sleeves.',
    sighting: 'One summit has no point, and a red glow comes and goes on the underside of its smoke.',
    readAloud:
      'From the rim you look down on a lake of fire with a skin like a custard. A stair descends to a ledge just above it. On the ledge stands an anvil, with a hammer laid ready and a stool.',
    secret:
      'Anything can be mended or unmade on this anvil, curses included. Each hour there needs a DC 14 Constitution save against exhaustion. Every use wakes the mountain a little, and there are seven notches on the stool.',
  },
  {
    id: 'mirror-tarn',
    name: 'The Mirror Tarn',
    glyph: 'swan',
    tone: 'wondrous',
    habitats: ['moor', ...PEAKS, 'tundra', 'hills', 'rugged-hills', 'medium-forest'],
    hidden: true,
    clues: [
      'Wildfowl circle one spot, and will not land there.',
      'A clothes peg lies on the shore of a stream, with the maker’s mark in mirror writing.',
      'Small wet footprints come out of a hollow, pick some flowers and go back.',
    ],
    sign: 'There is a piece of sky lying in a fold of the ground.',
    sighting: 'It is a small round water, and no wind marks it.',
    readAloud:
      'The reflection is perfect, down to the last stone. It also shows a white house on the far bank, with a boat, and a woman pegging out sheets. You look up. The far bank is bare. In the water, she waves.',
    secret:
      'On her side the realm’s last great disaster never happened. She trades news by slate, and small things dropped in come out there. Someone whom a traveller has lost is alive in her world, and could be fetched to the bank.',
  },
  {
    id: 'sea-arch',
    name: 'The Sea Arch',
    glyph: 'sea-cliff',
    tone: 'plain',
    habitats: ['coast'],
    hidden: false,
    clues: [
      'Every boat drawn up on this coast has an arch painted on its bow.',
      'You find a practice mast set up in a field, with straw heaped beneath it.',
      'A broken oar is wedged in the rocks, carved with the words NEXT YEAR.',
    ],
    sign: 'A boom comes along the shore, and the ground shivers.',
    sighting: 'The headland has a hole through it that a ship could sail under.',
    readAloud:
      'Seabirds whiten every ledge. From the crown of the arch hang dozens of ropes, each with a small iron ring at the end, just too high to reach from a deck. One ring is gold.',
    secret:
      'Shore folk win a captaincy by sailing through and leaping for a ring (DC 15 Acrobatics). The gold one is DC 22 and makes its taker admiral of forty fishing boats. A smuggler means to try with a potion.',
  },
  {
    id: 'mushroom-wood',
    name: 'The Mushroom Wood',
    glyph: 'mushroom-gills',
    tone: 'wondrous',
    habitats: ['deep-forest', 'medium-forest', 'swamp', 'jungle'],
    hidden: true,
    clues: [
      'No dead wood lies anywhere in this forest, not so much as a twig.',
      'White threads run under every stone that you lift, all the same way.',
      'A deer walks by with a neat row of toadstools down its spine, and nods.',
    ],
    sign: 'The ground has become soft and pale, like the inside of a loaf.',
    sighting: 'The trunks ahead are smooth and white, and have pleats instead of branches.',
    readAloud:
      'Caps as wide as barn roofs shut out the sky. A slow dust sifts down. When it settles on your skin, you remember very clearly being a fallen oak, and how restful it was.',
    secret:
      'It is one creature, and remembers whatever it has eaten. An hour’s doze here lets them question anything that died in this hex. It asks, politely, to be left their bodies when they have finished with them.',
  },
  {
    id: 'singing-dunes',
    name: 'The Singing Dunes',
    glyph: 'desert',
    tone: 'wondrous',
    habitats: ['desert', 'coast'],
    hidden: false,
    clues: [
      'The sand here squeaks, and is as round as seed pearls.',
      'At night there is a droning, with pauses, like one side of a conversation.',
      'A row of listening-seats, made of driftwood and bone, faces a single slope.',
    ],
    sign: 'A deep hum starts up, and you cannot tell from where.',
    sighting: 'One dune stands higher than the rest, and its face is sliding.',
    readAloud:
      'Each step sets off a note like an organ pipe. With several of you walking, it makes chords. Then you all stand still, and it goes on by itself, and it is unmistakably trying to pronounce something.',
    secret:
      'A town lies under it, and the dune has worn the voices into itself. With patience (DC 14 Insight) it gives the last words said there: where the children were hidden. The vault is dry, and they are only asleep.',
  },
  {
    id: 'balanced-rock',
    name: 'The Balanced Rock',
    glyph: 'rock',
    tone: 'wry',
    habitats: [...HILLS, 'moor', ...WASTES, 'mountains'],
    hidden: false,
    clues: [
      'People hereabouts swear “by the stool”, according to the scratches on a gatepost.',
      'Paths from four valleys meet and go on together, uphill.',
      'A slow grinding comes from the ridge whenever the wind changes.',
    ],
    sign: 'Something on the skyline looks as if it is about to happen.',
    sighting: 'A boulder as big as a chapel is standing on a point no wider than a plate.',
    readAloud:
      'It sways when you breathe on it. The ground beneath is trodden hard, and there is a stool placed exactly where it would fall, facing a row of benches.',
    secret:
      'Local trials are held here: the witness sits beneath, and the rock dips at a lie. It has never fallen. A hidden wedge and cord show that someone has been working it, and a woman was exiled on its word last month.',
  },
  {
    id: 'lightning-glass-grove',
    name: 'Lightning Glass Grove',
    glyph: 'lightning-tree',
    tone: 'wondrous',
    habitats: [...WASTES, 'prairie', 'high-mountains'],
    hidden: true,
    clues: [
      'You pick up a little tube of glass, rough outside and smooth within.',
      'Clouds gather over the same spot each afternoon, whatever the rest of the sky is doing.',
      'A huge blue scale lies on a path marked by a dragging tail.',
    ],
    sign: 'You could swear that you heard a chandelier.',
    sighting: 'Branching shapes stand in a scoured hollow, clear and crooked and taller than you.',
    readAloud:
      'Each is the cast of a thunderbolt, fused in the ground and then laid bare by the wind. In a few of them the bolt is still there, a white thread, crawling very slowly towards the tip.',
    secret:
      'A blue dragon grows these as a garden, and visits monthly. Three live branches can be snapped off; each, thrown, deals 6d6 lightning damage in a line (DC 14 Dexterity halves). She has counted them.',
  },
  {
    id: 'butterfly-roost',
    name: 'The Butterfly Roost',
    glyph: 'butterfly',
    tone: 'wondrous',
    habitats: [...WOODS, 'jungle', 'mountains'],
    hidden: true,
    clues: [
      'A single orange wing lies on the path, and then a drift of them.',
      'All day, butterflies pass you in ones and twos, on exactly the same heading.',
      'A branch has broken under the weight of something that left only dust.',
    ],
    sign: 'There is a sound like soft, continuous rain, but nothing is falling.',
    sighting: 'The trees ahead have turned orange out of season, and their boughs are bent with it.',
    readAloud:
      'Somebody coughs, and the whole wood takes off. For a minute there is no up or down, only wings. When they settle again they have left one shape bare in the middle of the air, the size of a door.',
    secret:
      'They winter in the fey realm and queue here for the way through, which only they can outline. It opens for an hour at each dawn. An exiled satyr camps nearby, sewing himself a very large pair of wings.',
  },
  {
    id: 'boiling-mere',
    name: 'The Boiling Mere',
    glyph: 'flamingo',
    tone: 'wry',
    habitats: ['tundra', 'swamp', 'moor', 'wasteland', 'high-mountains'],
    hidden: false,
    clues: [
      'Birds that belong a thousand miles south keep flying over.',
      'A brook here is tepid, and has tiny striped fish in it.',
      'Sledge and cart tracks converge, all smelling faintly of boiled cabbage.',
    ],
    sign: 'One patch of the horizon is smudged, like a thumbprint.',
    sighting: 'Steam stands over a ring of startling green, with tall pink birds in it.',
    readAloud:
      'The water simmers in the middle and is merely warm at the edge, where figs are growing. Cords run out into it from pegs on the bank. You pull one up, and find a pudding.',
    secret:
      'Three feuding clans share it as a kitchen, under strict truce. The heat comes from a chained fire elemental, whose thousand-year sentence ends this winter. It might stay, if anybody thought to ask it nicely.',
  },
];
