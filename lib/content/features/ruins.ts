import { FIELDS, HILLS, PEAKS, WASTES, WOODS } from '@/lib/content/habitats';
import type { FeatureEntry } from '@/lib/content/entries';

export const RUINS: readonly FeatureEntry[] = [
  {
    id: 'stair-to-nowhere',
    name: 'The Stair to Nowhere',
    glyph: '3d-stairs',
    tone: 'wondrous',
    habitats: [...FIELDS, ...HILLS, 'moor', ...WASTES, 'tundra'],
    hidden: false,
    clues: [
      'Dressed stones turn up all over this country, each dropped from a height.',
      'A shepherd’s tally scratched on a rock shows nine people going up a zigzag, and eight coming down.',
      'Fresh mud from somebody’s boots leads to a bottom step, standing alone in the open.',
    ],
    sign: 'A thin upright line divides the horizon.',
    sighting: 'It has a saw-toothed edge, and it stops in mid-air.',
    readAloud:
      'Two hundred steps wind up round nothing. The tower that held them has gone, every stone. At the top is a landing with a doormat, and the mat is worn in the middle.',
    secret:
      'The tower is still there, one day in the future; only the stair lags. Whoever wipes their feet and knocks is let in by the wizard Ansa Quill, who sells tomorrow’s weather and news for 10 gp a question.',
  },
  {
    id: 'drowned-belfry',
    name: 'The Drowned Belfry',
    glyph: 'ringing-bell',
    tone: 'grim',
    habitats: ['swamp', 'coast'],
    hidden: false,
    clues: [
      'The eels caught here have candle wax in their bellies.',
      'A paved street runs down into the water, and its gutters have been kept clear.',
      'Bubbles rise in rows from one reach, at the hours of prayer.',
    ],
    sign: 'A single low note comes through the soles of your feet.',
    sighting: 'A pointed roof stands out of the water, with a weathercock at the height of your eyes.',
    readAloud:
      'Only the top of the tower is left above the flood. The bell hangs just clear, green as a frog. Its rope goes straight down into the dark, and as you watch, it tightens.',
    secret:
      'The congregation drowned at its prayers and goes on, lacking only a priest to say the last line. Whoever dives 30 feet and dismisses them may keep the altar plate, worth 250 gp.',
  },
  {
    id: 'fallen-emperor',
    name: 'The Fallen Emperor',
    glyph: 'stone-bust',
    tone: 'plain',
    habitats: [...WASTES, ...FIELDS, 'barren-hills', 'tundra'],
    hidden: false,
    clues: [
      'You find a curved piece of marble as big as a boat, with a vein carved in it.',
      'Goat paths all lead towards something that the herders’ marks show as a face.',
      'An enormous stone finger lies pointing, and washing has been hung on it.',
    ],
    sign: 'You climb over five rounded boulders lying side by side, the last with a toenail.',
    sighting: 'A hill ahead has a nose.',
    readAloud:
      'The head lies on its cheek, as tall as a house, still frowning at a province. Swifts nest in the curls. A ladder leads up to the ear, and smoke is coming out of one nostril.',
    secret:
      'Tobb, a hermit, lives in the skull and has come to share its opinions. Sleepers in the ear dream the emperor’s last order, which says where the army’s pay was buried: two hexes north, 600 gp.',
  },
  {
    id: 'dry-aqueduct',
    name: 'The Dry Aqueduct',
    glyph: 'aqueduct',
    tone: 'plain',
    habitats: [...WASTES, ...HILLS, 'plains', 'prairie'],
    hidden: false,
    clues: [
      'A dead-straight line of old fig stumps crosses the country.',
      'Lead pipe pokes from the ground, stamped with a wolf and a number.',
      'The numbers on the fallen stones count down as you go uphill.',
    ],
    sign: 'Low down, the sky has been cut into a row of equal pieces.',
    sighting: 'Arches stride across the land on legs eighty feet high, from nowhere to nowhere.',
    readAloud:
      'The channel along the top is as wide as a lane and dry as a biscuit. Yet if you put your ear to the last pier, there is a great weight of water somewhere, leaning on something.',
    secret:
      'The sluice at its head was shut to end a siege. Opening it takes a combined Strength of 50. It would water this hex for good, and flood out the goblin families who live in the cistern below.',
  },
  {
    id: 'temple-in-the-roots',
    name: 'Temple in the Roots',
    glyph: 'mayan-pyramid',
    tone: 'wondrous',
    habitats: ['jungle', 'deep-forest', 'swamp'],
    hidden: true,
    clues: [
      'The birds here all give the same five notes, like part of a hymn.',
      'Monkeys pass you in single file, each carrying a flower and none eating it.',
      'Under the leaf mould are steps, and the middle of each has been swept.',
    ],
    sign: 'The hill you are climbing has corners.',
    sighting: 'Between two roots, a stone eye as wide as a shield looks back at you.',
    readAloud:
      'The trees have taken the temple apart and are holding every block exactly where it was. A doorway breathes cool air. On the step lies a fresh fruit, peeled.',
    secret:
      'The monkeys have copied the rites for 400 years, and the god has come to prefer them. Joining in respectfully cures one disease. Taking the jade mask (400 gp) brings every monkey for ten miles.',
  },
  {
    id: 'last-inn',
    name: 'The Last Inn',
    glyph: 'tavern-sign',
    tone: 'grim',
    habitats: [...FIELDS, ...WOODS, 'moor', ...HILLS],
    hidden: false,
    clues: [
      'A milestone lies in the undergrowth, promising beds in three miles.',
      'Cobbles run under the turf, rutted by a great deal of traffic.',
      'You find a heap of oyster shells and broken pipes, and smell bread.',
    ],
    sign: 'A hinge squeaks, stops, and squeaks again.',
    sighting: 'A long roof sags among the nettles, beside a road that is no longer there.',
    readAloud:
      'Forty stalls, twenty chimneys and not a soul. Behind the bar a slate still shows who owes what. The last line is in fresh chalk, and it is the number of your party, and the word “expected”.',
    secret:
      'The inn itself is awake, and lonely since the road moved. Fires light and beds air themselves. In the morning the doors stick, until someone promises to send more guests. It remembers who keeps their word.',
  },
  {
    id: 'wall-of-names',
    name: 'The Wall of Names',
    glyph: 'broken-wall',
    tone: 'grim',
    habitats: [...HILLS, ...PEAKS, 'moor', 'tundra', ...WASTES],
    hidden: false,
    clues: [
      'You turn up a bronze mess tin with a calendar scratched inside.',
      'Square hollows lie in rows, where a garrison once had its huts.',
      'A paved ramp climbs towards a gap, flanked by heaps of unused sling stones.',
    ],
    sign: 'The ground rises in a bank too straight to be natural.',
    sighting: 'Battlements run along it, out of sight in both directions.',
    readAloud:
      'The wall is thirty feet high, and each block bears the name of the soldier who laid it. All its arrow slits face the way you have come. The one gate is barred on the far side.',
    secret:
      'It was built against something that now sleeps under the settled lands. A duty roster in the gatehouse gives the year it is due to wake, which is next year. The signal horn still works, and something answers.',
  },
  {
    id: 'buried-library',
    name: 'The Buried Library',
    glyph: 'bookshelf',
    tone: 'wry',
    habitats: [...WASTES, 'barren-hills'],
    hidden: true,
    clues: [
      'A pack rat’s nest here is lined with strips of geometry.',
      'The wind blows one steady note, as it does across the neck of a jar.',
      'A row of stone owls sticks out of the ground, evenly spaced, like the ornaments on a gable.',
    ],
    sign: 'A scrap of something blows against your leg. It has a footnote.',
    sighting: 'A dome no higher than your knee breaks the ground, with a round hole in the top.',
    readAloud:
      'You are standing on the roof. Your light goes down past gallery after gallery of pigeonholes, to a slope of sand with a desk half buried in it. From far below, someone says, “Shh.”',
    secret:
      'The librarian is a mummy and perfectly civil. A day’s reading answers any one question about the ancient world. Borrowing is allowed, for thirty days. She collects overdue books in person.',
  },
  {
    id: 'ship-on-the-summit',
    name: 'Ship on the Summit',
    glyph: 'ship-wreck',
    tone: 'wondrous',
    habitats: [...PEAKS, ...HILLS, 'desert', 'tundra'],
    hidden: false,
    clues: [
      'A bird’s nest here is woven from tarred rope.',
      'Ballast stones lie in a long trail, each in its own small crater.',
      'A figurehead’s arm points out of the scree, and there are planks above it.',
    ],
    sign: 'You find a barnacle.',
    sighting: 'High above, three bare poles lean together, with cords hanging from them.',
    readAloud:
      'A three-masted ship sits wedged between two rocks, a very long way above any sea. Her anchor cable goes over the side and straight up, taut, into the sky.',
    secret:
      'She sailed the clouds until her crew climbed the cable to free the anchor. The climb takes an hour and ends at a cloud giant’s garden. With the anchor loose she would fly for one more day.',
  },
  {
    id: 'plague-village',
    name: 'The Plague Village',
    glyph: 'damaged-house',
    tone: 'grim',
    habitats: [...FIELDS, ...WOODS, 'moor', 'hills', 'coast'],
    hidden: false,
    clues: [
      'Sheep run wild here, dragging years of unshorn wool.',
      'A ring of whitewashed stones encloses a mile of country, and no path crosses it.',
      'A board, facing outwards, says: COME NO NEARER. WE ARE MANAGING.',
    ],
    sign: 'You pass a boulder with a hollow in its top, full of coins and smelling of vinegar.',
    sighting: 'Roofs show ahead, in good order, with no smoke over any of them.',
    readAloud:
      'Every door is shut and every tool put away. The graves begin in the churchyard, neatly lettered, and grow rougher down the street. The last is open, with the spade beside it and a man’s boots set side by side.',
    secret:
      'They shut themselves in and saved the province, which never knew. The sickness is long dead. The last man’s daybook names the merchant who knowingly sold them the infected cloth, and who is now a mayor.',
  },
  {
    id: 'unlit-beacon',
    name: 'The Unlit Beacon',
    glyph: 'stone-tower',
    tone: 'plain',
    habitats: [...HILLS, ...PEAKS, 'coast', 'moor', 'tundra'],
    hidden: false,
    clues: [
      'Every stick of dead wood for miles has been gathered.',
      'You come on a small vegetable patch, laid out with military exactness.',
      'Something flashes from the high ground at each hour, like a spyglass making its round.',
    ],
    sign: 'A path begins under your feet, worn deep by a single pair of boots.',
    sighting: 'On the height stands a squat tower with an iron basket on its head.',
    readAloud:
      'The basket is stacked with dry wood and the oil stands ready. An old woman in a uniform fifty years out of date keeps her eyes on the horizon, and asks if you are the relief.',
    secret:
      'Corporal Ildry was never stood down. She has logged everything that moved in the six hexes round for decades. If the beacon is lit, eleven others answer, and an army musters within the week.',
  },
  {
    id: 'wreckers-light',
    name: 'The Wreckers’ Light',
    glyph: 'lighthouse',
    tone: 'plain',
    habitats: ['coast'],
    hidden: true,
    clues: [
      'The poor huts along this shore have mahogany doors.',
      'There are many graves above the tideline, and no names on any.',
      'Drips of lamp oil lead up a cliff path that someone has taken pains to hide.',
    ],
    sign: 'There is a great deal of good timber on this beach.',
    sighting: 'Halfway up the cliff, where no harbour is, something catches the light.',
    readAloud:
      'Behind a screen of driftwood stands a lantern as tall as a man, on rails, with a beautiful set of mirrors. It looks straight out over the worst reef you have ever seen. The wick has been trimmed today.',
    secret:
      'The whole of the nearest hamlet is in on it. A shipping list pinned inside has a date ringed, three nights off, and beside it: “pilgrims, 80”. The cave behind holds 300 gp in cargo.',
  },
  {
    id: 'sunken-theatre',
    name: 'The Sunken Theatre',
    glyph: 'drama-masks',
    tone: 'wondrous',
    habitats: [...FIELDS, ...WOODS, 'hills', 'jungle', 'coast'],
    hidden: true,
    clues: [
      'A clay face looks up from a rabbit scrape, laughing.',
      'Small lead tokens lie about, each with a row and a number.',
      'In one spot you can hear a beetle walking two hundred paces away.',
    ],
    sign: 'Somebody clears their throat, right beside you. It was you, a moment ago.',
    sighting: 'The ground falls away in rings, each as high as a seat.',
    readAloud:
      'Under the ivy are places for three thousand. From the round floor at the bottom, a dropped pin would carry to the back row. As you step on to it, you hear a great many people stop talking.',
    secret:
      'The audience has been waiting since an earthquake stopped the last act. Any ending will do (DC 13 Performance, as a group). Success brings a rain of 90 antique gold pieces; failure, of very old fruit.',
  },
];
