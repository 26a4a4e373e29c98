import { FIELDS, HILLS, WOODS } from '@/lib/content/habitats';
import type { HazardEntry } from '@/lib/content/entries';

export const LIVING_PERILS: readonly HazardEntry[] = [
  {
    id: 'widowmaker',
    name: 'Widowmaker',
    glyph: 'dead-wood',
    tone: 'plain',
    habitats: [...WOODS, 'jungle', 'swamp'],
    budgets: ['low', 'moderate', 'high'],
    sign: 'A creak comes from overhead, like a stair in an empty house.',
    sighting: 'A dead giant of a tree hangs above the path, held up by a single creeper.',
    readAloud:
      'You follow the creeper down with your eyes: round a branch, along the ground, and over the foot of whoever is in front. Its strands are parting one at a time.',
    clue: 'Fresh crumbs of bark litter the path, but no tree beside it has shed them. They are coming from straight above.',
    doing:
      'Four tons of dead timber will drop when that foot moves, and bring its neighbours down too. In the hollow crown is a magpie’s life’s work: nine spoons and a signet ring worth 25 gp.',
    wayThrough:
      'If the one in front keeps still, the rest can get clear. Tying off the creeper (DC 12 Sleight of Hand) then frees them too.',
    liesInWait: true,
    check: {
      roll: 'Each traveller beneath it makes a Dexterity save',
      dc: 13,
      cost: '{damage} bludgeoning damage, and they are pinned until the trunk is levered off.',
      hours: 0,
    },
  },
  {
    id: 'ground-hornets',
    name: 'Ground Hornets',
    glyph: 'wasp-sting',
    tone: 'plain',
    habitats: [...FIELDS, ...WOODS, 'jungle', 'hills', 'moor', 'coast'],
    budgets: ['low', 'moderate'],
    sign: 'Your foot sinks an inch, with a crunch like a pie crust.',
    sighting: 'Grey paper shows round the edges of your boot. It is vibrating.',
    readAloud:
      'One hornet walks out on to your toecap, as long as a thumb, and cleans its face. Your foot is the only thing plugging the hole. Beneath it, the note is rising.',
    clue: 'A badger began digging here, and left in such a hurry that it ran through a thorn bush.',
    doing:
      'The nest is as big as a barrel. The swarm chases for 300 feet and goes for dark clothes first. The grubs, fried, are a delicacy, and make 4 lb of food.',
    wayThrough:
      'Swap the boot for a flat stone (DC 13 Sleight of Hand), or leave the boot where it is. Five minutes of smoke puts the whole nest to sleep.',
    liesInWait: true,
    check: {
      roll: 'Each traveller within 30 feet makes a Constitution save',
      dc: 12,
      cost: '{damage} poison damage, and a face too swollen to be recognised for a day.',
      hours: 1,
    },
  },
  {
    id: 'puffball-ring',
    name: 'Puffball Ring',
    glyph: 'mushrooms-cluster',
    tone: 'grim',
    habitats: [...WOODS, 'jungle', 'swamp', 'farmland'],
    budgets: ['low', 'moderate', 'high'],
    sign: 'There is a smell of new bread, a long way from any oven.',
    sighting: 'Pale, round shapes crowd the way ahead, some as big as sleeping sheep.',
    readAloud:
      'They are taut as drums, and they tremble when you speak. One near the middle has split and is smoking yellow. Another has grown in the exact shape of a man sitting down.',
    clue: 'A deer has walked round and round this place until it wore a trench. Its last prints are furred with yellow.',
    doing:
      'A heavy tread or a raised voice bursts them. The spores make a victim long to lie down somewhere damp. The sitting man is a herbalist, three days gone and still alive inside the rind.',
    wayThrough:
      'Wet cloth over the face gives advantage. If the players themselves keep to whispers until he is cut free, nothing bursts.',
    liesInWait: false,
    check: {
      roll: 'Each traveller in the cloud makes a Constitution save',
      dc: 13,
      cost: '{damage} poison damage, and for a day they wander off whenever nobody is watching.',
      hours: 1,
    },
  },
  {
    id: 'stampede',
    name: 'Stampede',
    glyph: 'bison',
    tone: 'plain',
    habitats: [...FIELDS, 'tundra', 'moor', 'hills'],
    budgets: ['moderate', 'high'],
    sign: 'The water in your flask is shivering.',
    sighting: 'A dark line tops the rise ahead, and spills over it, and keeps on spilling.',
    readAloud:
      'Horns, wet muzzles and rolling eyes, a quarter of a mile from end to end. They are not charging you. They do not know that you exist, and it will make no difference.',
    clue: 'A great herd was grazing here minutes ago. Every print is dug in at the toe, and the trail is curving back this way.',
    doing:
      'Six hundred wild cattle pass in five rounds. Poachers started them with burning tar, to run them over a bank, and will be along shortly to see what they have killed.',
    wayThrough:
      'The herd parts round anything that looks solid or alight. A fire, a loud spell or a tight wedge behind shields gives everyone advantage.',
    liesInWait: false,
    check: {
      roll: 'Each traveller makes a Dexterity save',
      dc: 14,
      cost: '{damage} bludgeoning damage, and the most breakable thing they own is broken.',
      hours: 1,
    },
  },
  {
    id: 'wait-a-while',
    name: 'Wait-a-While',
    glyph: 'crown-of-thorns',
    tone: 'plain',
    habitats: [...WOODS, 'jungle', 'coast', 'moor', ...HILLS],
    budgets: ['low'],
    sign: 'Something plucks politely at your sleeve.',
    sighting: 'Thin canes arch over the path, hung with tufts of wool, hair and ribbon.',
    readAloud:
      'You turn to free your sleeve, and it takes your collar. You reach for your collar, and it has your wrist. Every thorn points inwards, to where a ram’s skeleton hangs with its feet off the ground.',
    clue: 'The game trail into that thicket is well trodden, and every print on it faces the same way.',
    doing:
      'The briar feeds on what it holds, and each tug draws its catch a foot further in. Cut canes whip back. Round the ram’s neck is a silver bell worth 10 gp, with a farm’s name on it.',
    wayThrough:
      'Slip out of whatever is caught and leave it there, or walk slowly backwards in one’s own footprints while a friend gives directions.',
    liesInWait: false,
    check: {
      roll: 'Each traveller who pulls or hacks makes a Dexterity save',
      dc: 11,
      cost: '{damage} piercing damage, and their clothes are in ribbons.',
      hours: 2,
    },
  },
  {
    id: 'marching-column',
    name: 'The Marching Column',
    glyph: 'ants',
    tone: 'plain',
    habitats: ['jungle', 'swamp', 'prairie', 'desert', 'wasteland'],
    budgets: ['low', 'moderate'],
    sign: 'You hear a pattering like drizzle, but it comes from the ground.',
    sighting: 'A glossy black stream is flowing across your way. It is flowing uphill.',
    readAloud:
      'Ants, in a column as wide as a street. They pass over a dead snake without slowing and leave a comb of ribs. A second column has already closed the way behind you.',
    clue: 'Crickets and spiders are fleeing past your feet in hundreds, with small birds following to pick them off.',
    doing:
      'The colony is moving house, and its two arms will meet in ten minutes. It is blind, and has smelt the party’s food. Soldiers bite and do not let go, even when beheaded.',
    wayThrough:
      'Throw 5 lb of food to one side and the column bends towards it, opening a gap. A line of ash or lamp oil holds them back for a minute.',
    liesInWait: false,
    check: {
      roll: 'Each traveller who runs through makes a Constitution save',
      dc: 12,
      cost: '{damage} piercing damage, and 2 lb of their food is carried off.',
      hours: 1,
    },
  },
];
