import { FIELDS, HILLS, PEAKS, WASTES, WOODS } from '@/lib/content/habitats';
import type { FeatureEntry } from '@/lib/content/entries';

export const HOLY_PLACES: readonly FeatureEntry[] = [
  {
    id: 'uncountable-stones',
    name: 'The Uncountable Stones',
    glyph: 'dolmen',
    tone: 'wondrous',
    habitats: [...FIELDS, 'moor', 'hills', 'tundra', 'coast'],
    hidden: false,
    clues: [
      'Shallow pits cross the land in a line, as though something heavy had hopped.',
      'A boulder by the stream is wet to the shoulder, and was not there yesterday.',
      'An avenue of small stones leads uphill, each with a larger one’s drag mark beside it.',
    ],
    sign: 'Grey figures stand about on the rise ahead, as if waiting for a funeral.',
    sighting: 'They are stones, in a ring. There are seventeen, or possibly nineteen.',
    readAloud:
      'You count them twice and get two answers. Someone has tried chalking numbers on them, and there are two elevens. On the turf in the middle lies a baker’s basket, with a loaf for putting on each.',
    secret:
      'One stone is always away, walking the bounds and keeping something out. Whoever counts truly (DC 18 Investigation) must take a night’s turn in its place, and afterwards can never be petrified.',
  },
  {
    id: 'opened-barrow',
    name: 'The Opened Barrow',
    glyph: 'tumulus',
    tone: 'wry',
    habitats: [...FIELDS, 'moor', 'hills', 'tundra', 'light-forest'],
    hidden: false,
    clues: [
      'Ploughs and paths all swerve to avoid something that is no longer marked.',
      'You find a bony footprint, and beside it the mark of a walking stick.',
      'A bronze sandal strap lies freshly broken, on a trail that leads from a green mound.',
    ],
    sign: 'One of the hillocks ahead is too smooth.',
    sighting: 'It has a stone doorway, and the spoil heap is on the outside.',
    readAloud:
      'The slab was pushed out from within. Inside are a bier, a dent in a pillow, and grave goods stacked neatly to one side. A note in ancient letters is held down by a gold cup: “Back soon. Touch nothing.”',
    secret:
      'King Aud has gone to see what became of his kingdom, and returns in 1d4 days, depressed. The goods are worth 350 gp. He hunts thieves for ever, but gives the cup to anyone who can name one thing of his that lasted.',
  },
  {
    id: 'pillar-saint',
    name: 'The Pillar Saint',
    glyph: 'ionic-column',
    tone: 'wry',
    habitats: [...WASTES, ...HILLS, 'plains', 'prairie'],
    hidden: false,
    clues: [
      'A faint voice carries on the wind, arguing and then conceding the point.',
      'A footpath is strewn with crumbs and with petitions, folded small.',
      'A long thin shadow crosses the ground, with a lump on the end that scratches itself.',
    ],
    sign: 'A basket on a very long string is bumping against something.',
    sighting: 'A single column stands ahead, with a bundle of rags on the top.',
    readAloud:
      'The bundle leans over. “Forty-one years,” it calls down, “and I have very nearly got it. Is that cheese?” The basket descends, with some speed.',
    secret:
      'Brother Anselm has seen everyone who crossed this hex for decades, and trades it for food. He did in fact grasp the meaning of life some years ago, but is afraid of the ladder. Got down safely, he works one small miracle.',
  },
  {
    id: 'rag-well',
    name: 'The Rag Well',
    glyph: 'well',
    tone: 'grim',
    habitats: [...FIELDS, ...WOODS, 'moor', 'hills', 'coast', 'swamp'],
    hidden: true,
    clues: [
      'People have come this way from far off, and gone home with a piece torn from their hems.',
      'A crutch has been left in a hedge, and has taken root.',
      'You hear dripping, beyond a thicket that flutters when there is no wind.',
    ],
    sign: 'A strip of blue cloth is knotted to a twig.',
    sighting: 'The bushes ahead are so hung with rags that they seem to be wearing them.',
    readAloud:
      'Under the tatters is a stone trough of dark water. Each rag was tied on for some hurt, to rot as the hurt fades. Most are grey threads. One, of crimson silk, has been nailed up and painted with varnish.',
    secret:
      'The well works: a rag dipped and tied cures one lasting ailment within a week. The varnished one is keeping a duchess ill. The nail is a farrier’s, stamped with the mark of her own stables.',
  },
  {
    id: 'sky-burial',
    name: 'The Sky Burial',
    glyph: 'vulture',
    tone: 'wry',
    habitats: [...PEAKS, ...WASTES, 'barren-hills', 'tundra'],
    hidden: false,
    clues: [
      'A feather as long as your arm has a prayer written down the quill.',
      'A path is worn by people walking in fours, in step, carrying something.',
      'Somewhere above you a hoarse voice is reciting a recipe for dumplings.',
    ],
    sign: 'Big birds are turning overhead, without any urgency.',
    sighting: 'A round, roofless tower stands on a spur, with flags streaming from it.',
    readAloud:
      'The bones on the platform are clean and white and sorted by size. The vultures sit round the parapet like aldermen. The eldest shuffles forward and asks, in a dead woman’s voice, whether you have come about the will.',
    secret:
      'The birds keep the voices and memories of those they eat, and families climb up to consult them. One has lately eaten a murdered stranger, and keeps shouting a name and a warning. The keeper wants it taken away.',
  },
  {
    id: 'chalk-giant',
    name: 'The Chalk Giant',
    glyph: 'caveman',
    tone: 'grim',
    habitats: ['hills', 'plains', 'farmland', 'prairie', 'moor'],
    hidden: false,
    clues: [
      'Worn-out trowels hang on a thorn tree, dozens of them, the newest ten years old.',
      'White footprints lead down from the high ground towards an empty village.',
      'A round white pit turns out to have an eyebrow.',
    ],
    sign: 'A white trench crosses the turf at your feet, and curves away.',
    sighting: 'From the next rise the lines join up, into someone two hundred feet tall.',
    readAloud:
      'He has been cut through the grass to the chalk, with a club in one hand and the other held up to say stop. He faces a small, dark wood. His outline is crisp, except for the raised hand, where the weeds have closed in.',
    secret:
      'He holds back what lives in the wood so long as he is scoured every seven years. Cleaning the hand takes a day. On that night something comes out to argue, and offers each of them a better wage to stop.',
  },
  {
    id: 'silent-abbey',
    name: 'The Silent Abbey',
    glyph: 'church',
    tone: 'wry',
    habitats: [...PEAKS, ...HILLS, ...WOODS, 'moor', 'coast', 'swamp'],
    hidden: false,
    clues: [
      'The sheep here have had the clappers taken out of their bells.',
      'A gate has been greased, padded and greased again.',
      'A line of posts carries a picture of a finger laid on lips, larger each time.',
    ],
    sign: 'A bell swings in the distance, and makes no sound.',
    sighting: 'Grey walls enclose a garden, where hooded figures are raking gravel in felt shoes.',
    readAloud:
      'The porter holds up a card, soft with handling. WELCOME, it says. BEDS AND SOUP. He turns it over. PLEASE DO NOT SPEAK. IT HAS NEARLY FORGOTTEN HOW.',
    secret:
      'A demon in the crypt can use any word that it hears, and loses each one after a century. It is down to “please”. Guests are lodged free. Have the players mime, and note anything that they say aloud.',
  },
  {
    id: 'painted-cave',
    name: 'The Painted Cave',
    glyph: 'cave-entrance',
    tone: 'wondrous',
    habitats: [...HILLS, ...PEAKS, ...WASTES, 'tundra', 'jungle', 'coast'],
    hidden: true,
    clues: [
      'A seam of red earth has been dug at with antlers, very long ago.',
      'A stone lamp lies in a gully, with the soot still in it.',
      'Swallows fly into the foot of a cliff, past a row of painted dots.',
    ],
    sign: 'There is a red handprint on the rock, at the height of a child.',
    sighting: 'More hands lead in under an overhang, and down.',
    readAloud:
      'By your light the walls break into a gallop: horses, bison, things with no names now. At the very end, in the same ancient ochre, a small group of travellers is looking at a wall. The artist has got your hat right.',
    secret:
      'There is one more panel, under a crust of lime that takes an hour to chip off. It shows the party’s next great enemy, with a spear marking the weak place. Give advantage on their first attacks in that fight.',
  },
  {
    id: 'bog-queens-pool',
    name: 'The Bog Queen’s Pool',
    glyph: 'torc',
    tone: 'grim',
    habitats: ['swamp', 'moor', 'tundra'],
    hidden: true,
    clues: [
      'A peat cutter’s spade stands abandoned beside a keg of ancient butter.',
      'Every piece of old metal that you find here has been broken on purpose.',
      'A sunken trackway runs out across the moss, straight towards nothing.',
    ],
    sign: 'Planks appear underfoot, black and very old.',
    sighting: 'They end at a pool, between two posts with faces.',
    readAloud:
      'She lies just under the surface, tanned like a saddle, with her red hair drifting and a rope round her neck. Swords and cauldrons lie all about her, each one bent double. Her expression is of someone keeping count.',
    secret:
      'She was drowned to buy a thousand good harvests, and 998 have been had. Break something precious and give it to her, and she answers one question. She would like to know who is going to be next.',
  },
  {
    id: 'crossroads-gibbet',
    name: 'The Crossroads Gibbet',
    glyph: 'gibbet',
    tone: 'wry',
    habitats: [...FIELDS, 'moor', ...HILLS, 'light-forest', 'wasteland'],
    hidden: false,
    clues: [
      'Two old hollow ways run through this country, and must meet somewhere.',
      'Crows fly over carrying scraps of a once-fashionable waistcoat.',
      'Someone is whistling in the distance, with a dry sound and no lips.',
    ],
    sign: 'Iron creaks, somewhere ahead.',
    sighting: 'Two forgotten roads cross under a post, and a cage hangs from its arm.',
    readAloud:
      'The occupant is down to bones and a fine pair of boots. “Afternoon,” he says. “Or whatever it is. Left for the ford, right for the hills, and I didn’t do it.”',
    secret:
      'Gentleman Jessop gives true directions to anywhere within three hexes. He cannot rest until he is cleared of the one robbery that he did not commit, and will pay with the proceeds of the other sixty (400 gp).',
  },
  {
    id: 'whale-chapel',
    name: 'The Whale Chapel',
    glyph: 'whale-tail',
    tone: 'wondrous',
    habitats: ['coast'],
    hidden: false,
    clues: [
      'Every cairn on this shore is topped with a bone.',
      'A whittled model oar lies on a path, no longer than a finger.',
      'You hear a slow, sweet moaning, and women’s voices singing the responses.',
    ],
    sign: 'Two tall curves meet in a point against the sky.',
    sighting: 'They are jawbones, and they make a porch for a building roofed with ribs.',
    readAloud:
      'Inside, little wooden boats hang from the spine in hundreds, one for each crew that is out. They rock, all together, on a swell that you cannot feel. One is dripping.',
    secret:
      'Each model shares the fate of its ship, and it works both ways: bail the little one and the crew are saved. The blind sexton has noticed that someone comes at night, and that certain well-insured boats have pinholes.',
  },
  {
    id: 'idols-ear',
    name: 'The Idol’s Ear',
    glyph: 'moai',
    tone: 'wry',
    habitats: ['jungle', 'swamp', ...WASTES, 'coast', 'deep-forest'],
    hidden: true,
    clues: [
      'A quarry holds the long, nose-shaped hole where something was taken out.',
      'Log rollers lie rotting in a line across the country.',
      'Somebody seems to be calling, very faintly, at the same time every day.',
    ],
    sign: 'The rock beside you has a chin.',
    sighting: 'A long stone face leans out of the ground, with one hand cupped behind its ear.',
    readAloud:
      'It is twenty feet tall and listening hard. The ear has been polished by lips. As you come close, a tiny voice inside it says, in a foreign accent, “Hello? Is that the other one? Hello?”',
    secret:
      'Its twin stands in a port 600 miles off, and each hears what the other is told. The voice is Nadira, a bored customs clerk. She can look things up, pass messages and quote prices, and wants to hear about anything at all.',
  },
  {
    id: 'field-of-swords',
    name: 'The Field of Swords',
    glyph: 'graveyard',
    tone: 'plain',
    habitats: [...FIELDS, 'moor', ...WASTES, 'tundra', ...HILLS],
    hidden: false,
    clues: [
      'An old ploughshare turns up, with a crossguard still on it.',
      'The stream runs red with rust, and nothing in it is the worse.',
      'Two broad old roads approach each other, and a great many footpaths lead away.',
    ],
    sign: 'The air carries a thin whine, in a great many voices.',
    sighting: 'The slope is planted with crosses, close as barley.',
    readAloud:
      'They are swords, thousands of them, driven in point first. There are no graves. A stone at the gate says that both armies met here, looked at one another, and went home.',
    secret:
      'No blow struck in this hex does any harm, so enemies come here to talk. One blade in the field is a +1 sword and shows no rust. If any is drawn out, the peace lapses here and between two kingdoms.',
  },
  {
    id: 'star-pit',
    name: 'The Star Pit',
    glyph: 'observatory',
    tone: 'wondrous',
    habitats: [...WASTES, ...PEAKS, 'plains', 'prairie', 'tundra'],
    hidden: true,
    clues: [
      'Notches have been cut in the skyline, at very exact intervals.',
      'You find a lens as wide as a plate, and a scorched patch beneath it.',
      'Long grooves in the ground all point towards a single spot, like the hours on a dial.',
    ],
    sign: 'A line of small brass studs is set into the bedrock.',
    sighting: 'It leads to the lip of a round shaft, with a stair going down the inside.',
    readAloud:
      'From the bottom, the sky is a coin, and there are stars in it at any hour. The walls are ruled with dates of eclipses, each with a neat tick. The list goes on a little way past the present, and then there is a line.',
    secret:
      'An hour with the tables (DC 14 Arcana) gives the next eclipse, 23 days off, which is worth a great deal to a prophet or a fraud. The line is not the end of the world. The list continues in a second pit, and that one is.',
  },
];
