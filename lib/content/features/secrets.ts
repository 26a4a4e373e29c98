import type { FeatureEntry } from '../entries';
import { FIELDS, HILLS, OPEN_COUNTRY, PEAKS, WASTES, WOODS } from '../habitats';

export const BURIED_SECRETS: readonly FeatureEntry[] = [
  {
    id: 'robbers-larder',
    name: 'The Robbers’ Larder',
    glyph: 'cellar-barrels',
    tone: 'plain',
    habitats: [...FIELDS, ...WOODS, ...HILLS, 'moor', 'coast'],
    hidden: true,
    clues: [
      'Cart tracks cross this country heavily laden, and never arrive anywhere.',
      'Smoke is seeping from a hollow stump.',
      'A path has been made by people taking great care not to make a path.',
    ],
    sign: 'The turf here gives a little, and springs back.',
    sighting: 'A ring of rope lies in the grass, and the grass comes up with it.',
    readAloud:
      'Steps lead down to a dry room lined with hams. There are bunks, a dartboard with a sheriff on it, and a rota for the washing-up. Seven mugs hang on seven hooks. The stove is still warm.',
    secret:
      'There are 60 lb of food and 140 gp here. The gang are back in two hours. A plan on the table shows their next job in detail, and it is a rescue: the sheriff is hanging their cook on market day.',
  },
  {
    id: 'iron-sleeper',
    name: 'The Iron Sleeper',
    glyph: 'metal-golem-head',
    tone: 'wondrous',
    habitats: OPEN_COUNTRY,
    hidden: true,
    clues: [
      'Iron things creep across the ground here overnight, a few inches at a time.',
      'Nothing deep-rooted will grow on one patch, which has arms and legs.',
      'Four rusty pillars and a shorter one stick out of a bank, slightly curled.',
    ],
    sign: 'The ground clangs.',
    sighting: 'You scrape away the dirt, and find rivets, and then an eyelid.',
    readAloud:
      'It lies on its back just under the surface, sixty feet from heel to crown. A hatch in the chest stands ajar. Inside are a leather seat, a number of levers, and a socket shaped like a heart, which is empty.',
    secret:
      'It needs a ruby as big as a fist, and one is in a crown not far away. With that it walks 30 miles a day for a week. The pilot’s log ends: “Took the heart out myself. It had started to enjoy the work.”',
  },
  {
    id: 'crater',
    name: 'The Crater',
    glyph: 'meteor-impact',
    tone: 'wry',
    habitats: OPEN_COUNTRY,
    hidden: false,
    clues: [
      'Boulders lie about the country with their scorched sides all facing one way.',
      'You see a hare with six legs, which seems to be finding them useful.',
      'Three-pointed footprints visit every kind of plant in turn, and take a leaf from each.',
    ],
    sign: 'The ground has been rising for a while, evenly, in a curve.',
    sighting: 'It ends at a rim, and there is a great deal of nothing beyond.',
    readAloud:
      'The bowl is half a mile across and perfectly round. Everything that grows in it is faintly purple. At the very centre is a smooth grey egg, as big as a haystack, with a small ladder let down from its side.',
    secret:
      'The passenger, a shy thing like a folded umbrella, has spent 200 years on repairs and lacks only 5 lb of copper. It pays with a lamp that never goes out. It has been reporting home, and asks how to spell “harmless”.',
  },
  {
    id: 'salt-cathedral',
    name: 'The Salt Cathedral',
    glyph: 'crystal-growth',
    tone: 'grim',
    habitats: [...WASTES, 'barren-hills', 'rugged-hills', 'mountains'],
    hidden: true,
    clues: [
      'The springs here are brackish, and the stones wear a white fur.',
      'An old pack road is marked by the skeletons of mules, perfectly preserved.',
      'A little white saint stands in a niche, with her face licked off.',
    ],
    sign: 'Wild animals have licked this rock into a doorway.',
    sighting: 'Steps go down, grey and glassy, and your light goes a long way into the walls.',
    readAloud:
      'Miners carved it in their dinner hours: nave, pulpit, chandeliers, all of salt. The pews are full. The congregation is salt as well, and finely done, and every head is turned to look back at the door.',
    secret:
      'They were told not to look round, whatever came in. It still comes, once in each visit, with slow steps up the aisle. Whoever keeps facing the altar is touched on the shoulder and freed of one curse. Tell them the rule first.',
  },
  {
    id: 'dragons-first-hoard',
    name: 'The Dragon’s First Hoard',
    glyph: 'sheep',
    tone: 'wry',
    habitats: [...PEAKS, ...HILLS, ...WOODS, 'coast', 'swamp', 'jungle', ...WASTES],
    hidden: true,
    clues: [
      'You find a scale no bigger than a fingernail, centuries old.',
      'There are tiny burn marks on the rocks, in a row, getting gradually nearer to a target.',
      'Something vast lands near here about once a year, looks for something, and cannot get its head in.',
    ],
    sign: 'A wink of blue catches your eye, low down among the stones.',
    sighting: 'The gap is only big enough to crawl through, and is scored by very small claws.',
    readAloud:
      'In a den the size of a bread oven lies a carefully arranged heap: buttons, a spoon, bits of blue glass, one real coin. On top is a knitted sheep, scorched, and much chewed.',
    secret:
      'The greatest dragon of the region hatched here and has long been too big to reach it. The heap is worth 1 gp. For the sheep she would give almost anything, and she would kill to keep that from being known.',
  },
  {
    id: 'sealed-door',
    name: 'The Sealed Door',
    glyph: 'dungeon-gate',
    tone: 'grim',
    habitats: [...PEAKS, ...HILLS, ...WASTES, 'tundra', 'deep-forest', 'jungle'],
    hidden: true,
    clues: [
      'Spikes of black stone have been set up all over this country, to make it look unwelcoming.',
      'Carved faces line a gully, each more horrified than the one before.',
      'A paved road has been carefully dug up, and the trench leads to a cliff.',
    ],
    sign: 'The rock face ahead has a corner, and a straight edge.',
    sighting: 'Behind the rubble stands a slab of black metal, three times your height.',
    readAloud:
      'It has no handle. Warnings are cut round it in eleven scripts, each added as the last went out of use. There is room for a twelfth, and a chisel has been left on a ledge.',
    secret:
      'There is no treasure, only a poison that will last ten thousand years; a day inside costs a level of exhaustion that never lifts. A well-funded expedition is a week away, sure that so many warnings must mean gold.',
  },
  {
    id: 'turf-maze',
    name: 'The Turf Maze',
    glyph: 'maze',
    tone: 'wondrous',
    habitats: [...FIELDS, 'moor', 'light-forest', 'hills', 'tundra'],
    hidden: true,
    clues: [
      'The animals here are all in the prime of life, and oddly knowing.',
      'You find a walking stick, and further on a set of wooden teeth.',
      'A suit of grown man’s clothes lies by a path, and a baby’s crawl marks lead out of them.',
    ],
    sign: 'A narrow path crosses yours, and a moment later crosses it again.',
    sighting: 'The turf is cut into coils, ankle deep and forty paces across.',
    readAloud:
      'You could step straight over it to the middle, where there is nothing but a flat stone. Yet a hare is running the whole winding course, and at each turn it looks a little younger.',
    secret:
      'Each circuit inwards takes off a year, along with everything learned in it. There are forty circuits. The baby, now with a shepherd’s family, was a famous general, and his army is looking for him.',
  },
  {
    id: 'frozen-fleet',
    name: 'The Frozen Fleet',
    glyph: 'drakkar',
    tone: 'grim',
    habitats: ['tundra', 'coast'],
    hidden: false,
    clues: [
      'You find a rowlock, far inland.',
      'A ridge of shingle and dead kelp runs across the country, where no tide could reach.',
      'Nine deep grooves come up from the shore, side by side.',
    ],
    sign: 'A dragon’s head looks at you over a ridge. It is made of wood.',
    sighting: 'Behind it are more, in line abreast, with their sails hanging in strips.',
    readAloud:
      'Nine longships stand on dry ground, a mile from any water, with their oars out. The shields are still on the rails. Each steering oar is lashed hard over, as if all had tried to turn at once.',
    secret:
      'A village witch threw the raiders ashore with one wave, and turned them into the seals that now haunt the bay. Their plunder, 280 gp, is aboard. They have been good for sixty years, and would like someone to tell her so.',
  },
  {
    id: 'ash-town',
    name: 'The Ash Town',
    glyph: 'broken-pottery',
    tone: 'wry',
    habitats: ['wasteland', 'desolation', 'barren-hills', 'mountains', 'desert'],
    hidden: true,
    clues: [
      'The soil is soft and grey, and goes down further than any stick.',
      'A fox has dug out a piece of painted plaster, with an eye on it.',
      'The ground sounds hollow in long straight lines, which cross at right angles.',
    ],
    sign: 'You trip on a chimney pot.',
    sighting: 'A gully has cut down through the grey ground, and there is a street in the side of it.',
    readAloud:
      'The shop signs are still bright. Loaves sit in the oven, black and perfect. An election notice on the wall promises that, under Alderman Tull, something will finally be done about the mountain.',
    secret:
      'A day’s digging yields 2d6 × 10 gp, five times over. The people are only hollows in the ash. Fill one with plaster or wax, and the cast gets up and carries on with its day, and asks why it is so dark.',
  },
  {
    id: 'giants-forge',
    name: 'The Giants’ Forge',
    glyph: 'anvil',
    tone: 'wondrous',
    habitats: [...PEAKS, ...HILLS, 'tundra', 'desolation'],
    hidden: false,
    clues: [
      'Lumps of slag as big as cottages lie about the slopes.',
      'A square lake turns out to be a quenching trough.',
      'A line of rust crosses the land, and now and then it shifts a little, with a clank.',
    ],
    sign: 'You walk through an iron hoop, and realise that it is a link.',
    sighting: 'A flat-topped crag ahead has a horn at one end.',
    readAloud:
      'The anvil is forty feet high. The tongs lie where they were dropped, across a stream. A chain runs from here over the next ridge, each link as big as a cart, and the last one has never been closed.',
    secret:
      'The smiths went on strike with one link to go. The other end is round the neck of something three hexes off, which has not yet thought to pull. One smith still lives nearby, and would finish for her back pay and an apology.',
  },
  {
    id: 'green-well',
    name: 'The Green Well',
    glyph: 'oasis',
    tone: 'wry',
    habitats: [...WASTES, 'barren-hills'],
    hidden: true,
    clues: [
      'Doves cross the waste each evening, all on one line.',
      'You find a fresh date stone, and a page, read to rags.',
      'There is a patch of air where the horizon wobbles, and it smells of wet leaves.',
    ],
    sign: 'A dragonfly goes past.',
    sighting: 'The ground opens without warning, and there are treetops level with your feet.',
    readAloud:
      'Sixty feet down, a round pool lies in a ring of palms and ferns. Roots hang to it like bell ropes. On the little beach someone has spelled out in white stones: GO AWAY, and under that, UNLESS YOU HAVE BOOKS.',
    secret:
      'The water is sweet and endless. Its keeper is a medusa, who came here so as not to hurt anyone and wears a sack for visitors. She trades water and dates for reading matter, and is desperate for the second volume of something.',
  },
  {
    id: 'black-needle',
    name: 'The Black Needle',
    glyph: 'obelisk',
    tone: 'grim',
    habitats: ['desolation', 'wasteland', 'desert', 'tundra'],
    hidden: false,
    clues: [
      'Exiles have camped here, from many lands and centuries, and all left in tears or in a hurry.',
      'Birds fly round one piece of empty country as if there were a wall.',
      'You hear a tiny, patient scratching that carries for miles.',
    ],
    sign: 'One sharp point breaks the flatness ahead.',
    sighting: 'It is a four-sided spike of stone, and a thread of fine dust is trickling down one face.',
    readAloud:
      'The sides are smooth and slightly warm. Names run down them in tiny letters, city after city, each with a line through it. You know the lowest one. The line through that has only been started.',
    secret:
      'The line grows by a hair each day and will be finished in a year, and the city with it. It can be filled with gold to gain a month per 100 gp. Or another name can be cut underneath, and the scratching moves to that.',
  },
];
