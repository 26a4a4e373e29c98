import type { GoodTurnEntry } from '../entries';
import { HILLS, OPEN_COUNTRY, PEAKS, WASTES } from '../habitats';

export const WONDERS: readonly GoodTurnEntry[] = [
  {
    id: 'lordless-keep',
    name: 'The Lordless Keep',
    glyph: 'castle',
    tone: 'wry',
    habitats: OPEN_COUNTRY,
    when: 'day',
    band: 'extremely-positive',
    sign: 'A trumpet sounds, rustily, and a flag jerks up a pole.',
    sighting: 'There are towers ahead, and a line of servants forming up at the gate.',
    readAloud:
      'The steward kneels, with difficulty, and offers you a ring of keys. “The late lord left it all to the next who came by the wild way, on their own feet,” he says. “He did so hate his nephews.”',
    clue: 'A boundary stone here has had its coat of arms chiselled off, and a blank shield left ready.',
    doing:
      'The will is sound: a small keep, eleven staff, this hex and 1,000 gp. Mark it as a settlement. With it come a seat on the realm’s council, three nephews, and a door in the cellar that must be oiled daily.',
    boons: [
      { kind: 'rest', amount: 2 },
      { kind: 'money', amount: 1000 },
    ],
  },
  {
    id: 'twelve-doors',
    name: 'The Twelve Doors',
    glyph: 'magic-portal',
    tone: 'wondrous',
    habitats: OPEN_COUNTRY,
    when: 'day',
    band: 'extremely-positive',
    sign: 'You walk into something, and there is nothing there.',
    sighting: 'From one side only, a thin bright line stands upright, with a keyhole halfway down.',
    readAloud:
      'It opens on a round room, dusty and quiet, with a kettle. Twelve doors stand round the wall. There is sand under one, snow under another, and from behind a third comes the noise of a city.',
    clue: 'A set of footprints ends here, after a short pause to wipe the feet.',
    doing:
      'The key is on a hook inside. One door opens 30 miles along their way; choose places on the map for three more, for good. The other eight are locked. The kettle is warm every time that they come.',
    boons: [{ kind: 'shortcut', amount: 30 }],
  },
  {
    id: 'last-wish',
    name: 'The Last Wish',
    glyph: 'magic-lamp',
    tone: 'wondrous',
    habitats: OPEN_COUNTRY,
    when: 'any',
    band: 'extremely-positive',
    sign: 'A faint voice is counting, and has reached a very large number.',
    sighting: 'The sound comes from a dented brass spout, sticking out of the ground.',
    readAloud:
      'The spirit that trickles out is worn so thin that you can see the view through her. “One left,” she says. “Then I am either free or nothing; they never told me which. Please make it a good one.”',
    clue: 'Somebody threw something from here, long ago, as hard as they could.',
    doing:
      'She grants one wish, as they meant it and with no trick: a life restored, a war ended, a ruin undone. If they spend it on her freedom she becomes a mortal of great learning and no sense, and never leaves them in need.',
    boons: [],
  },
  {
    id: 'sleeping-company',
    name: 'The Sleeping Company',
    glyph: 'knight-banner',
    tone: 'wondrous',
    habitats: OPEN_COUNTRY,
    when: 'any',
    band: 'extremely-positive',
    sign: 'The ground is snoring.',
    sighting: 'A slab has slipped from the side of a mound, and there are rows of spear points inside.',
    readAloud:
      'Three hundred riders lie beside their horses, in armour out of a tapestry. Their queen opens one eye. “Is it the hour of greatest need?” she asks. You hesitate. “Then take the horn, and let us sleep.”',
    clue: 'Hundreds of horses were ridden into that bank. The prints are so old that they have turned to stone.',
    doing:
      'Blown anywhere under the sky, the horn brings the whole host within a minute, to win one battle. It works once. Every ruler who hears of it will be sure that their own need is the greatest.',
    boons: [],
  },
  {
    id: 'god-on-foot',
    name: 'A God on Foot',
    glyph: 'sun-priest',
    tone: 'wry',
    habitats: OPEN_COUNTRY,
    when: 'day',
    band: 'extremely-positive',
    sign: 'Your packs feel lighter than they did.',
    sighting: 'An old tramp is sitting ahead with one shoe off. All the shadows point away from him.',
    readAloud:
      'He asks if you can spare a crust, and when he breaks it there is more than there was. “I look after roads,” he says. “I used to have temples. I don’t suppose that you are in need of a god?”',
    clue: 'These bare footprints are on top of yours, and also underneath them, all the way back.',
    doing:
      'He is the last of his own faith. If they take him on and raise a cairn at each journey’s end, they may turn one failed navigation a week into a success. As the cairns spread he grows, and older gods take notice.',
    boons: [
      { kind: 'rest', amount: 6 },
      { kind: 'food', amount: 40 },
      { kind: 'water', amount: 20 },
    ],
  },
  {
    id: 'mother-lode',
    name: 'The Mother Lode',
    glyph: 'gold-mine',
    tone: 'plain',
    habitats: [...HILLS, ...PEAKS, ...WASTES, 'tundra', 'jungle'],
    when: 'day',
    band: 'extremely-positive',
    sign: 'A slab of the hillside has come away, quite recently.',
    sighting: 'The scar has a stripe across it, as wide as a door, and the stripe is yellow.',
    readAloud:
      'You can cut it with a knife. It curls off like butter, and behind it there is more, going back into the hill. For some time nobody says anything. Then each of you glances round to see who else is looking.',
    clue: 'The pebbles below this slope are too heavy, and a bird has lined its nest with wire.',
    doing:
      'They can carry off 2,500 gp today. Claimed and guarded, it pays 500 gp a month, and within a year there is a town here, with their names on its streets. It lies exactly on a border.',
    boons: [{ kind: 'money', amount: 2500 }],
  },
  {
    id: 'sky-barge',
    name: 'The Sky Barge',
    glyph: 'galleon',
    tone: 'wondrous',
    habitats: [...OPEN_COUNTRY, 'sea'],
    when: 'any',
    band: 'extremely-positive',
    sign: 'A rope ladder is hanging in front of you, attached to nothing nearby.',
    sighting: 'A keel hangs among the clouds, with long oars folded along it like a beetle’s legs.',
    readAloud:
      'The deck is swept, the brass is bright and there is nobody aboard. The log lies open at the words: “Have gone to look at something. Whoever finds her, she pulls to the left and likes being sung to.”',
    clue: 'One small cloud has been travelling against the wind all day, and it creaks.',
    doing:
      'She carries eight and ignores terrain, but sulks to the ground in any storm and must be moored at night. The last page of the chart shows an island in the air, and the words “there you are”.',
    boons: [{ kind: 'reveal', amount: 6 }],
  },
  {
    id: 'world-acorn',
    name: 'The World Acorn',
    glyph: 'holy-oak',
    tone: 'wondrous',
    habitats: OPEN_COUNTRY,
    when: 'any',
    band: 'extremely-positive',
    sign: 'A leaf drifts down, as big as a cloak, from an empty sky.',
    sighting: 'For a moment there is a trunk ahead, miles wide, going up for ever. Then there is a thud.',
    readAloud:
      'An acorn lies in a small crater. It takes two hands to lift, and it is warm, and something inside turns over like a sleeper. Where it struck, a spring has started, and fruiting vines are already climbing your legs.',
    clue: 'Every plant for a mile is leaning towards the same empty spot.',
    doing:
      'Wherever it is planted, seven hexes become living forest in a night, any curse on the land ends, and no undead or fiend may enter again. Several nations would like to choose the place, and one to burn it.',
    boons: [
      { kind: 'food', amount: 30 },
      { kind: 'water', amount: 30 },
    ],
  },
  {
    id: 'deaths-day-book',
    name: 'Death’s Day Book',
    glyph: 'grim-reaper',
    tone: 'wry',
    habitats: OPEN_COUNTRY,
    when: 'any',
    band: 'extremely-positive',
    sign: 'Somebody tall is going through their pockets, a little way off.',
    sighting: 'At your feet lies a small black book. The tall figure has turned, and it has a scythe.',
    readAloud:
      '“Ah,” it says, as you hold the book out. “That would have been awkward.” It hesitates. “Most people look. I should like to do something for you. I have very little to offer but lateness.”',
    clue: 'A narrow strip of ground has frosted over, back and forth, like someone hunting for a dropped thing.',
    doing:
      'The first time that each of them would die, Death is late, and they wake with 1 hit point. Anyone who says that they peeked gets no such grace, but read a ruler’s name, with a date twelve days off.',
    boons: [],
  },
  {
    id: 'envoys-of-the-deep',
    name: 'Envoys of the Deep',
    glyph: 'mermaid',
    tone: 'wry',
    habitats: ['coast', 'sea'],
    when: 'any',
    band: 'extremely-positive',
    sign: 'The water has gone as flat as a plate, and something under it is chiming.',
    sighting: 'Spires are rising out of the sea, streaming weed, with people standing on the balconies.',
    readAloud:
      'A herald walks to you across the water. Once in a century, she says, the city surfaces to appoint its ambassadors to the dry world. By custom they are the first people seen. She looks you over, and rallies.',
    clue: 'Fish are lining up at the surface in order of size.',
    doing:
      'The post brings 1,500 gp in pearls, charts of the coast, the gift of breathing water and immunity from arrest in any port. Their first duty is to tell the nearest king that his harbour lease has run out.',
    boons: [
      { kind: 'money', amount: 1500 },
      { kind: 'reveal', amount: 5 },
    ],
  },
];
