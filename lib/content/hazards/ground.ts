import type { HazardEntry } from '../entries';
import { FIELDS, HILLS, OPEN_COUNTRY, PEAKS, WASTES, WOODS } from '../habitats';

export const TREACHEROUS_GROUND: readonly HazardEntry[] = [
  {
    id: 'sinkhole',
    name: 'Sinkhole',
    glyph: 'falling',
    tone: 'plain',
    habitats: [...FIELDS, ...WOODS, ...HILLS, 'moor'],
    budgets: ['low', 'moderate'],
    sign: 'Your footsteps have begun to sound like a drum.',
    sighting: 'A crack runs ahead of you, turns left, and comes back round behind.',
    readAloud:
      'A disc of ground as wide as a threshing floor tilts, quite gently, with all of you on it. Pebbles roll off the low edge. It is a good while before you hear them land.',
    clue: 'A trickle of water runs into a rabbit hole and never fills it. Everything growing here leans in towards one spot.',
    doing:
      'A buried stream has eaten away all but a yard of crust. The pit is 20 feet deep. On a ledge lies the last pedlar to come this way, with 14 gp and a tray of good needles.',
    wayThrough:
      'The slab balances while its load does. If they name pairs of like weight and step off opposite sides together, each rolls with advantage. A tied rope halves the damage.',
    liesInWait: true,
    check: {
      roll: 'Each traveller makes a Dexterity save',
      dc: 12,
      cost: '{damage} bludgeoning damage, and a climb out of the pit.',
      hours: 1,
    },
  },
  {
    id: 'rockfall',
    name: 'Rockfall',
    glyph: 'falling-rocks',
    tone: 'plain',
    habitats: [...HILLS, ...PEAKS, 'coast'],
    budgets: ['low', 'moderate', 'high'],
    sign: 'A single pebble skips past and comes to rest by your boot.',
    sighting: 'Dust spurts from the crag above, in one place, then in five.',
    readAloud:
      'The face of the crag shrugs. Blocks the size of ovens come bounding down, striking sparks. There is an overhang ten strides back and open ground thirty strides on.',
    clue: 'The stones underfoot are sharp and clean, with no lichen. The goat track makes a long detour for no reason you can see.',
    doing:
      'The fall comes in two waves, a slow count of twenty apart. It lays bare a seam of garnets, worth 30 gp to whoever will spend an hour under what is still hanging.',
    wayThrough:
      'The overhang shelters three with no roll: ask who. Anyone who knows stone can tell that a second wave is coming, and the rest then roll with advantage.',
    liesInWait: false,
    check: {
      roll: 'Each traveller in the open makes a Dexterity save',
      dc: 13,
      cost: '{damage} bludgeoning damage. Failing by 5 or more pins a leg until two friends lift.',
      hours: 1,
    },
  },
  {
    id: 'quaking-bog',
    name: 'Quaking Bog',
    glyph: 'swamp',
    tone: 'plain',
    habitats: ['swamp', 'moor', 'tundra'],
    budgets: ['low', 'moderate', 'high'],
    sign: 'Ahead lies the first level going you have had in miles.',
    sighting: 'The moss ripples away from your feet like a shaken blanket.',
    readAloud:
      'The ground is a mat a hand thick, afloat on black water. It sags, and cold wells over your ankles. An arm’s length off sits a very good hat, the right way up.',
    clue: 'Deer tracks come to the edge of the flat, mill about, and go the long way. A stick pushed in meets nothing at all.',
    doing:
      'Moss has roofed a pool 15 feet deep. Under the hat stands its owner, a tax collector, perfectly preserved. His satchel lists what every village near here has been hiding.',
    wayThrough:
      'Crawl, dragging packs behind on a line: no roll, but another hour, and everyone is soaked. Tussocks of rush mark a firm way for anyone who asks what grows here.',
    liesInWait: true,
    check: {
      roll: 'Each traveller makes a Strength (Athletics) check',
      dc: 12,
      cost: '{damage} cold damage from the plunge, and the bog keeps a boot or something from the belt.',
      hours: 2,
    },
  },
  {
    id: 'quicksand',
    name: 'Quicksand',
    glyph: 'quicksand',
    tone: 'wry',
    habitats: ['coast', 'jungle', 'swamp', 'desert'],
    budgets: ['low', 'moderate'],
    sign: 'Somewhere close by, a donkey is complaining.',
    sighting: 'Two long ears and a pack saddle stick up from a smooth stretch of sand.',
    readAloud:
      'The donkey is in to the shoulders and has stopped struggling. It looks at you, then at your feet, with something like sympathy. You are already in to the shins.',
    clue: 'Hoofprints cross the sand, deeper at each step. The boot prints beside them turn round and leave at a run.',
    doing:
      'A spring wells up under the sand. The donkey has about ten minutes. Her panniers hold 40 lb of salt and a letter that her owner would pay 20 gp to get back unread.',
    wayThrough:
      'Drop everything heavy, lie back and float: no roll, but the dropped gear takes an hour to fish for. Saving the donkey needs a rope and two passed checks.',
    liesInWait: true,
    check: {
      roll: 'Each traveller makes a Strength (Athletics) check',
      dc: 12,
      cost: '{damage} bludgeoning damage from being hauled free, and a day’s food is spoiled.',
      hours: 1,
    },
  },
  {
    id: 'snow-bridge',
    name: 'Snow Bridge',
    glyph: 'cliff-crossing',
    tone: 'plain',
    habitats: [...PEAKS, 'tundra'],
    budgets: ['moderate', 'high'],
    sign: 'A breath of colder air touches your ankles.',
    sighting: 'A long, shallow crease crosses the old snow, straight as a ruled line.',
    readAloud:
      'Your staff goes through and keeps going. Round the hole the crust is glassy and thin, and far beneath it something is dripping. You are about halfway across.',
    clue: 'The snowfield sags in one long stripe. A fox has trotted beside it for half a mile sooner than cross.',
    doing:
      'A crust of old snow hides a cleft 12 feet wide and 40 deep. Frozen into its wall is a courier in a livery that nobody has worn for a century, her dispatch case still sealed.',
    wayThrough:
      'Roped together, those who pass can hold one who fails, who takes no damage. If more fail than pass, the rope takes everybody down.',
    liesInWait: true,
    check: {
      roll: 'Each traveller makes a Dexterity (Acrobatics) check',
      dc: 15,
      cost: '{damage} bludgeoning damage, wedged head down where the walls narrow.',
      hours: 2,
    },
  },
  {
    id: 'avalanche',
    name: 'Avalanche',
    glyph: 'falling-boulder',
    tone: 'plain',
    habitats: PEAKS,
    budgets: ['high'],
    sign: 'There is a soft, deep thump, felt more than heard.',
    sighting: 'High above, a line draws itself across the snowfield, and everything below it blurs.',
    readAloud:
      'It seems slow until it reaches a boulder as big as a barn, and the boulder joins it. The wind arrives first. You have time to do one thing each.',
    clue: 'Cracks shoot out from your boots across the crust. Nothing older than a sapling stands anywhere in this gully.',
    doing:
      'A slab 300 feet wide has let go. Ask each player for their one thing before anyone rolls. The buried have air for ten minutes, and each search takes three (DC 12 Perception).',
    wayThrough:
      'A rib of rock 60 feet to the side is safe for anyone who drops their pack and runs. Trailing a rope or a bright scarf means being found at the first search.',
    liesInWait: false,
    check: {
      roll: 'Each traveller makes a Strength save',
      dc: 16,
      cost: '{damage} bludgeoning damage, and they are buried until found.',
      hours: 3,
    },
  },
  {
    id: 'salt-crust',
    name: 'Salt Crust',
    glyph: 'old-wagon',
    tone: 'plain',
    habitats: WASTES,
    budgets: ['low', 'moderate'],
    sign: 'Each step tinkles, like walking on broken crockery.',
    sighting: 'A white flat stretches ahead, with a line of wagon roofs lying oddly low upon it.',
    readAloud:
      'The wagons are not low. They are sunk to the eaves, and the salt has healed around them. Under your heel a plate of it tips up, and hot grey mud slides over the edge.',
    clue: 'The crust is ridged into tiles, small at the rim and broad in the middle. The broad ones weep at the seams.',
    doing:
      'Two inches of salt lie over caustic mud. The last wagon can be entered by its roof and holds 45 gp of blue glassware, but reaching it means a second roll.',
    wayThrough:
      'The ridges between the tiles are solid to the bottom. Walking them heel to toe gives advantage. Vinegar or wine poured on a burn halves the damage.',
    liesInWait: true,
    check: {
      roll: 'Each traveller makes a Dexterity save',
      dc: 13,
      cost: '{damage} acid damage, and a gallon of water to wash the mud off.',
      hours: 2,
    },
  },
  {
    id: 'earthquake',
    name: 'Earthquake',
    glyph: 'earth-crack',
    tone: 'plain',
    habitats: OPEN_COUNTRY,
    budgets: ['high'],
    sign: 'Every bird for a mile goes up at once.',
    sighting: 'The land ahead lifts in a low wave, and the wave is coming this way.',
    readAloud:
      'The noise comes up through your teeth. Standing becomes a thing you used to be able to do. Then the ground opens between you with a sound like tearing sailcloth.',
    clue: 'Beetles, mice and snakes are all out of their holes together, and none is eating another.',
    doing:
      'The shaking lasts a minute and leaves a rift 15 feet wide through the party: evens on one side, odds on the other. Deep in its wall are the top steps of a stair. The nearest village will need help.',
    wayThrough:
      'Whoever lies flat at once, away from anything tall, rolls with advantage. Whoever grabs a friend or a bridle instead gives that advantage away.',
    liesInWait: false,
    check: {
      roll: 'Each traveller makes a Dexterity save',
      dc: 15,
      cost: '{damage} bludgeoning damage, and they are left hanging from the lip of the rift.',
      hours: 2,
    },
  },
  {
    id: 'mudslide',
    name: 'Mudslide',
    glyph: 'splashy-stream',
    tone: 'plain',
    habitats: ['jungle', ...WOODS, 'hills', 'rugged-hills', 'mountains'],
    budgets: ['moderate', 'high'],
    sign: 'The stream beside you dwindles and stops.',
    sighting: 'Up the slope a stand of trees is moving downhill, still upright.',
    readAloud:
      'Half the hillside has turned to porridge. It comes on at the pace of a trotting horse, folding trunks into itself. Riding on top is a hen house, with the hens.',
    clue: 'The trees here all bend at the knee, and the slope above has a fresh brown grin across it.',
    doing:
      'A spring has been soaking the slope for months. The flow is 200 feet wide and chest deep. A charcoal burner’s boy is inside the hen house, and begins shouting as it passes.',
    wayThrough:
      'Run across the slope and never down it, for advantage. Reaching the boy means rolling twice; his family will guide the party for a week.',
    liesInWait: false,
    check: {
      roll: 'Each traveller makes a Strength save',
      dc: 14,
      cost: '{damage} bludgeoning damage, and they are carried 100 feet and stuck to the waist.',
      hours: 2,
    },
  },
];
