import { FIELDS, HILLS, PEAKS, WASTES, WOODS } from '@/lib/content/habitats';
import type { GoodTurnEntry } from '@/lib/content/entries';

export const PROVENDER: readonly GoodTurnEntry[] = [
  {
    id: 'cold-spring',
    name: 'Cold Spring',
    glyph: 'water-splash',
    tone: 'plain',
    habitats: [...FIELDS, ...WOODS, ...HILLS, ...PEAKS, 'moor'],
    when: 'day',
    band: 'slightly-positive',
    sign: 'A thread of brighter green runs down the slope ahead.',
    sighting: 'Something glints under a lip of rock, and beside it something hangs on a chain.',
    readAloud:
      'Water comes out of the stone as thick as a wrist, so cold that it hurts. A horn cup hangs beside it. Scratched above are dozens of names, each with the place its owner was going.',
    clue: 'Every small track hereabouts bends the same way, and the ones coming back are damp.',
    doing:
      'The water is perfect. The newest name, Edda Voll, is bound for the same place as the party and is two days ahead. She has added: “If a man in a grey hat asks, I went north.”',
    boons: [{ kind: 'water', amount: 12 }],
  },
  {
    id: 'bee-tree',
    name: 'The Bee Tree',
    glyph: 'tree-beehive',
    tone: 'wry',
    habitats: [...WOODS, 'jungle', 'farmland', 'hills'],
    when: 'day',
    band: 'slightly-positive',
    sign: 'There is a smell of warm wax.',
    sighting: 'A trunk has split from fork to root, and something dark is oozing down the crack.',
    readAloud:
      'The comb hangs in folds as long as your arm, and half of it has already fallen. The bees are too busy with repairs to care. A small bear lies on its back nearby, unable to go on.',
    clue: 'Sticky paw prints wander away from here in a very crooked line.',
    doing:
      'Six pounds lie free for the taking. The cub is an orphan, and will follow whoever smells most of honey for the next two days, raiding packs and growling at real dangers.',
    boons: [{ kind: 'food', amount: 6 }],
  },
  {
    id: 'stranded-shoal',
    name: 'Stranded Shoal',
    glyph: 'school-of-fish',
    tone: 'wondrous',
    habitats: ['coast', 'swamp'],
    when: 'day',
    band: 'slightly-positive',
    sign: 'Birds are squabbling somewhere ahead.',
    sighting: 'A pool no bigger than a cart is flashing and seething like a pot.',
    readAloud:
      'The water has drawn off and left a whole shoal behind. You could fill a hat by dipping it. Among the silver backs is a single gold one, which keeps still and watches you.',
    clue: 'The herons flying away from that spot can hardly get off the ground.',
    doing:
      'Ten pounds can be split and salted in a few minutes. If someone carries the gold fish to open water, their next foraging roll near water has advantage. It tastes of mud.',
    boons: [{ kind: 'food', amount: 10 }],
  },
  {
    id: 'dew-traps',
    name: 'Dew Traps',
    glyph: 'dew',
    tone: 'plain',
    habitats: [...WASTES, 'barren-hills', 'high-mountains'],
    when: 'day',
    band: 'slightly-positive',
    sign: 'You hear a plink, and after a long pause another.',
    sighting: 'Rows of stone cones stand on the slope, each as high as your waist.',
    readAloud:
      'Each heap is built round a glazed jar, and the cold stones sweat into it a drop at a time. Most are full. One heap has fallen, and its stones have been laid out ready for somebody.',
    clue: 'Moss is growing on the underside of these rocks, in a country with no moss.',
    doing:
      'Herders built them, and the custom is to mend one for drinking. It takes ten minutes. They read the tracks later, and greet those who did as cousins and those who did not as thieves.',
    boons: [{ kind: 'water', amount: 8 }],
  },
  {
    id: 'orchard-gone-wild',
    name: 'Orchard Gone Wild',
    glyph: 'fruit-tree',
    tone: 'plain',
    habitats: [...FIELDS, 'light-forest', 'medium-forest', 'hills'],
    when: 'day',
    band: 'slightly-positive',
    sign: 'The trees ahead are standing in suspiciously straight lines.',
    sighting: 'A chimney rises among them with no house round it. A low door is set in the bank.',
    readAloud:
      'The farm is long gone, but the trees never heard. Someone still picks them: the old root cellar is racked with dried apple rings, under a slate that says TAKE SOME, I CANNOT STOP.',
    clue: 'There are ladder marks under these trees, but no footprints.',
    doing:
      'The farmer’s ghost brings in the crop each year and hates waste. She is never seen. Anyone who praises the fruit aloud finds their pack a pound heavier and their socks darned.',
    boons: [{ kind: 'food', amount: 8 }],
  },
  {
    id: 'eagles-share',
    name: 'The Eagle’s Share',
    glyph: 'eagle-emblem',
    tone: 'plain',
    habitats: [...HILLS, ...PEAKS, 'tundra', 'moor', 'prairie'],
    when: 'day',
    band: 'slightly-positive',
    sign: 'A scream comes from high overhead, and another answers it.',
    sighting: 'Two great birds tumble through the air, locked together, and something falls from between them.',
    readAloud:
      'A young wild goat hits the ground six feet in front of you. Far above, the two eagles are still arguing about whose it is. Neither has looked down.',
    clue: 'Two eagles hunt this ground, and the smaller has been following the larger for an hour.',
    doing:
      'It dresses out at 12 lb. One eagle wears the rotted remains of crimson jesses and will come down to a raised fist and a scrap of liver. A baron has been offering 50 gp for her since spring.',
    boons: [{ kind: 'food', amount: 12 }],
  },
  {
    id: 'water-vines',
    name: 'Water Vines',
    glyph: 'vines',
    tone: 'wry',
    habitats: ['jungle', 'deep-forest', 'swamp'],
    when: 'day',
    band: 'slightly-positive',
    sign: 'A cold drop lands on your neck, and there is a snigger from above.',
    sighting: 'A grey old ape bites through a hanging stem, tips back its head, and looks at you pointedly.',
    readAloud:
      'Clear water runs from the cut as if from a tap. You reach for the next vine along and the ape slaps your hand away. It points to the rough-barked one, and sighs.',
    clue: 'Some of these creepers have been bitten off at head height. The smooth ones have never been touched.',
    doing:
      'Rough vines hold sweet water and smooth ones a purge. The ape also shows them figs. It expects payment, and has its eye on a hat. Refused, it takes the hat anyway at the next halt.',
    boons: [
      { kind: 'water', amount: 8 },
      { kind: 'food', amount: 2 },
    ],
  },
  {
    id: 'cloudberries',
    name: 'Cloudberries',
    glyph: 'berry-bush',
    tone: 'plain',
    habitats: ['tundra', 'moor', 'swamp', 'mountains'],
    when: 'day',
    band: 'slightly-positive',
    sign: 'The droppings on this stone are a startling shade of orange.',
    sighting: 'A hollow opens below you, speckled with amber from rim to rim.',
    readAloud:
      'A cold pocket has kept the berries as if they had ripened this morning. An old woman straightens up from among them, looks at you with horror, and asks who told you.',
    clue: 'Somebody comes this way often, by a different route each time, and brushes out their tracks.',
    doing:
      'Her family has kept this patch secret for four generations. She lets them pick if each swears a dreadful oath of silence, and for a second oath tells them what lairs in the next hex.',
    boons: [{ kind: 'food', amount: 5 }],
  },
  {
    id: 'runaway-cheese',
    name: 'A Runaway Cheese',
    glyph: 'cheese-wedge',
    tone: 'wry',
    habitats: [...HILLS, ...PEAKS, 'farmland', 'moor'],
    when: 'day',
    band: 'slightly-positive',
    sign: 'Something is coming down the slope in long, regular bounds.',
    sighting: 'It is round, it is yellow, and it clears a boulder with room to spare.',
    readAloud:
      'It strikes a bank, spins on its edge for a while and lies down at your feet. It is a cheese. You look up the way it came, and see no house, no cart and nobody running.',
    clue: 'A single narrow track, like a wheel’s, crosses here in dashes with ten feet between them.',
    doing:
      'It is 14 lb and excellent. The rind bears the stamp of an abbey forty miles off, whose cellarer has been smuggling messages: in the middle is a key, wrapped in a note that says “Thursday”.',
    boons: [{ kind: 'food', amount: 14 }],
  },
  {
    id: 'sandgrouse-well',
    name: 'Sandgrouse Well',
    glyph: 'well',
    tone: 'plain',
    habitats: [...WASTES, 'prairie', 'barren-hills'],
    when: 'day',
    band: 'slightly-positive',
    sign: 'A flight of small birds whirrs past, low and purposeful.',
    sighting: 'They drop behind a rock, one after another, and come up again dripping.',
    readAloud:
      'Under a slab that you would have walked straight past is a shaft no wider than a bucket. The birds are soaking their breast feathers to carry home. The water is an arm’s length down.',
    clue: 'The birds going east fly light and chatter. The ones coming back fly heavy and say nothing.',
    doing:
      'The slab has slipped, and the gap is closing with sand. Propped open, the well saves the birds and is found within the month by slavers, who lack only water to cross here. Shut, it stays the party’s secret.',
    boons: [{ kind: 'water', amount: 10 }],
  },
  {
    id: 'wreck-of-a-picnic',
    name: 'Wreck of a Picnic',
    glyph: 'basket',
    tone: 'wry',
    habitats: [...FIELDS, ...WOODS, 'coast', 'hills', 'moor'],
    when: 'day',
    band: 'slightly-positive',
    sign: 'A napkin comes tumbling along the ground towards you.',
    sighting: 'A cloth is spread ahead, with cushions round it and one chair lying on its back.',
    readAloud:
      'Cold fowl, a raised pie, candied plums, two glasses. One glass has been drunk and the other thrown. A ring box lies open and empty in the mustard, and hoofprints leave in opposite directions.',
    clue: 'Two riders came here side by side at a walk. You can smell pie.',
    doing:
      'Nobody is coming back for the food or the 4 gp of spoons. The ring is in a bush (DC 13 Perception). Both parties already regret it, and either would be a friend for life to whoever carried a message.',
    boons: [
      { kind: 'food', amount: 6 },
      { kind: 'money', amount: 4 },
    ],
  },
  {
    id: 'sledge-cache',
    name: 'Sledge Cache',
    glyph: 'stone-stack',
    tone: 'grim',
    habitats: ['tundra', ...PEAKS],
    when: 'day',
    band: 'slightly-positive',
    sign: 'A pole sticks up ahead, with a kettle lid nailed to the top.',
    sighting: 'Below it is a heap of stones too neat for nature and too small for a grave.',
    readAloud:
      'Inside are slabs of dried meat and fat, sewn into hide. The label reads: For the return journey. Six men, eleven days. The date is nine years ago, and the stitching has never been cut.',
    clue: 'Foxes have dug at one spot here for years, and never got in.',
    doing:
      'The food is sound. A tin holds six letters home, left here in case. Every address is in one town, where a widow still pays for a lamp to be kept in the gatehouse.',
    boons: [{ kind: 'food', amount: 10 }],
  },
  {
    id: 'drovers-feast',
    name: 'The Drovers’ Feast',
    glyph: 'camp-cooking-pot',
    tone: 'wry',
    habitats: [...FIELDS, ...HILLS, 'moor', 'tundra', 'light-forest'],
    when: 'any',
    band: 'positive',
    sign: 'You smell onions frying.',
    sighting: 'A fire burns in a ring of wagons, and somebody beside it is waving a ladle at you.',
    readAloud:
      '“Thank the gods,” says the cook. “We had to kill an ox, there are thirteen of us, and nobody will sit down until we are some other number.” Room is already being made on a log.',
    clue: 'A big herd halted here early, with one beast lame. Nobody has posted a guard.',
    doing:
      'They feed the party to a standstill and load them with beef. Each guest owes a story. The drovers know every ford and toll for a hundred miles, and answer three questions about them truly.',
    boons: [
      { kind: 'food', amount: 20 },
      { kind: 'rest', amount: 1 },
    ],
  },
  {
    id: 'desert-in-flower',
    name: 'Desert in Flower',
    glyph: 'flowers',
    tone: 'wondrous',
    habitats: [...WASTES, 'prairie', 'barren-hills'],
    when: 'day',
    band: 'positive',
    sign: 'A moth blunders into your face, and then a dozen more.',
    sighting: 'Beyond the next rise the ground is the wrong colour, for miles.',
    readAloud:
      'A storm passed here a week ago, and seeds that had waited thirty years all took their chance. You wade knee deep in violet and gold. There are pools, with frogs in them, singing like mad things.',
    clue: 'The wind has pollen on it, and the dry wash at your feet is damp an inch down.',
    doing:
      'There are melons and clean pools, and in five days it will all be dust. One black lily grows in the middle. Kept alive as far as a town, at a pint a day, it is worth 100 gp to a perfumer.',
    boons: [
      { kind: 'water', amount: 20 },
      { kind: 'food', amount: 10 },
    ],
  },
  {
    id: 'salmon-leap',
    name: 'The Salmon Leap',
    glyph: 'salmon',
    tone: 'wondrous',
    habitats: [...WOODS, 'tundra', 'coast', 'hills', 'mountains'],
    when: 'day',
    band: 'positive',
    sign: 'There is a noise ahead like slow, wet applause.',
    sighting: 'The river below the fall is more fish than water. Big brown shapes sit along the bank.',
    readAloud:
      'Nine bears are fishing, each from its own rock, too full to be fierce. The fish that misjudge the leap are landing on the shingle by themselves. One rock is vacant, and the nearest bear moves over.',
    clue: 'Fish heads lie a long way from the water, with only the best bite gone.',
    doing:
      'A truce holds here while the run lasts, and nothing will break it unless a weapon is drawn. The bear that moved over is a druid on holiday, who will talk, reluctantly, if recognised.',
    boons: [
      { kind: 'food', amount: 30 },
      { kind: 'water', amount: 10 },
    ],
  },
  {
    id: 'ambergris',
    name: 'Ambergris',
    glyph: 'sperm-whale',
    tone: 'plain',
    habitats: ['coast'],
    when: 'day',
    band: 'positive',
    sign: 'The tideline smells, just here, of tobacco and old churches.',
    sighting: 'A grey lump lies among the weed, and a dog is rolling on it in ecstasy.',
    readAloud:
      'It is as big as a loaf, waxy and oddly light, with little black beaks stuck in it. It is quite the ugliest thing on the beach. Perfumers have had people killed for less.',
    clue: 'A whale passed close in last night, unwell. The gulls are ignoring something that they would normally eat.',
    doing:
      'It is worth 120 gp. By law it belongs to the lord of the shore, and whoever carries it will smell of it for a week. The dog is coming too.',
    boons: [{ kind: 'money', amount: 120 }],
  },
];
