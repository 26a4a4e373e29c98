import { FIELDS, HILLS, PEAKS, WASTES, WOODS } from '@/lib/content/habitats';
import type { HazardEntry } from '@/lib/content/entries';

export const FIRE_AND_FOUL_AIR: readonly HazardEntry[] = [
  {
    id: 'running-fire',
    name: 'Running Fire',
    glyph: 'wildfires',
    tone: 'plain',
    habitats: [...FIELDS, ...WOODS, 'moor', 'hills'],
    budgets: ['moderate', 'high'],
    sign: 'A hare runs straight between your legs, with a fox beside it.',
    sighting: 'A dirty orange line lies along the land ahead, and it is getting longer at both ends.',
    readAloud:
      'The fire has got into the old dead growth beneath the green, and it comes in leaps, with a noise like carts on cobbles. Burning scraps sail over your heads and start work behind you.',
    clue: 'There is a flake of ash on your sleeve, still in the shape of a leaf, and still warm.',
    doing:
      'The front is a mile wide and five minutes off, but only 20 feet deep: behind it is safe black ground. It began at a camp where someone was burning letters, and not all of them caught.',
    wayThrough:
      'Light a fire of their own and stand in its ashes (DC 12 Survival, one try), or soak cloaks with a gallon each and run through with advantage.',
    liesInWait: false,
    check: {
      roll: 'Each traveller makes a Constitution save',
      dc: 14,
      cost: '{damage} fire damage, and any rope or bowstring that they wear is burnt through.',
      hours: 3,
    },
  },
  {
    id: 'marsh-gas',
    name: 'Marsh Gas',
    glyph: 'boiling-bubbles',
    tone: 'plain',
    habitats: ['swamp', 'jungle', 'moor'],
    budgets: ['low', 'moderate', 'high'],
    sign: 'Somebody, it seems, has been eating bad eggs.',
    sighting: 'The pools on either hand are fizzing, and a dome of mud is rising between them.',
    readAloud:
      'The dome swells to the size of a haystack and lets go with a long sigh. The air wobbles. Your head swims, and you find yourself thinking very clearly about every buckle that might strike a spark.',
    clue: 'Frogs lie belly up round the pools, and the reeds are scorched in a neat circle, from the top down.',
    doing:
      'A cloud 100 feet across hangs here for an hour. Any flame, or iron striking iron, sets it off. The blast throws up a dugout canoe, sound but for the skeleton.',
    wayThrough:
      'Ask what each of them is carrying. If they douse every light, muffle their metal and walk out slowly, there is no blast at all.',
    liesInWait: true,
    check: {
      roll: 'If it catches, each traveller makes a Dexterity save',
      dc: 13,
      cost: '{damage} fire damage, and both eyebrows.',
      hours: 1,
    },
  },
  {
    id: 'sleeping-hollow',
    name: 'The Sleeping Hollow',
    glyph: 'animal-skull',
    tone: 'grim',
    habitats: [...HILLS, ...PEAKS, ...WASTES, ...WOODS, 'tundra'],
    budgets: ['moderate', 'high'],
    sign: 'A sheltered dip opens ahead, out of every wind.',
    sighting: 'Animals lie about the bottom of it, hunters and hunted together, all at peace.',
    readAloud:
      'None of them has a mark on it. You bend to look, and yawn, and it strikes you that you have walked a very long way and that nobody would mind if you sat down.',
    clue: 'There are no flies on those carcasses. The flies are lying in a ring, partway down the slope.',
    doing:
      'Heavy, scentless air seeps from a crack and fills the dip to chest height. The short and the stooping breathe it first. At the bottom lies a prospector, with 60 gp of gold dust in plain view.',
    wayThrough:
      'A lowered flame goes out at the surface of the bad air and shows its depth. Carry the small folk, hold a breath, and fish for the gold with a hook.',
    liesInWait: true,
    check: {
      roll: 'Each traveller who goes down makes a Constitution save',
      dc: 14,
      cost: '{damage} poison damage, and they drop unconscious until dragged to the rim.',
      hours: 1,
    },
  },
  {
    id: 'wall-of-dust',
    name: 'Wall of Dust',
    glyph: 'sandstorm',
    tone: 'plain',
    habitats: [...WASTES, 'prairie', 'barren-hills'],
    budgets: ['low', 'moderate', 'high'],
    sign: 'Your hair lifts, and a spark jumps from your finger to your buckle.',
    sighting: 'There is a range of hills on the horizon that was not there before.',
    readAloud:
      'The hills are boiling. They climb until they lean over you, a mile high and the colour of liver, and the first grit starts ticking against your teeth.',
    clue: 'Lizards are burying themselves, all facing one way. The far edge of the land has gone soft.',
    doing:
      'It strikes in ten minutes and blows for three hours; nobody can see past their own arm. When it clears, it has uncovered a paved road and a milestone to a city that is on no map.',
    wayThrough:
      'Stop now, rope together and lie under wetted cloth, for advantage at half a gallon each. Anyone who walks on has disadvantage and ends up alone.',
    liesInWait: false,
    check: {
      roll: 'Each traveller makes a Constitution save',
      dc: 13,
      cost: '{damage} slashing damage, and they are blinded for an hour afterwards.',
      hours: 3,
    },
  },
  {
    id: 'witchfire',
    name: 'Witchfire',
    glyph: 'lightning-branches',
    tone: 'plain',
    habitats: [...FIELDS, ...HILLS, ...PEAKS, 'moor', ...WASTES, 'tundra', 'coast'],
    budgets: ['moderate', 'high'],
    sign: 'There is a taste of pennies in your mouth, and a hum like distant bees.',
    sighting: 'A small violet flame stands on the tip of every blade and buckle. It does not burn.',
    readAloud:
      'Everyone’s hair is rising. The hum climbs to a whine. All around you the ground is pocked with little pits of melted glass, and you are the tallest things for a mile.',
    clue: 'Your knife swings on its cord to point at the ground ahead. Every boulder there has been split in two.',
    doing:
      'A buried mass of sky-iron draws bolts even from a clear sky. Three fall, a round apart, each on whoever carries most metal. Digging out the iron takes a day, and a smith would give 200 gp.',
    wayThrough:
      'Throw down the metal and crouch well apart. A spear or pole planted upright 30 feet away takes one bolt, and is destroyed.',
    liesInWait: false,
    check: {
      roll: 'The traveller under each bolt makes a Dexterity save',
      dc: 15,
      cost: '{damage} lightning damage, and they are deafened for an hour.',
      hours: 1,
    },
  },
  {
    id: 'falling-cold',
    name: 'The Falling Cold',
    glyph: 'person-in-blizzard',
    tone: 'plain',
    habitats: ['tundra', ...PEAKS],
    budgets: ['low', 'moderate', 'high'],
    sign: 'Your breath has started to crackle.',
    sighting: 'A low white smoke is pouring off the heights, and where it passes things stop moving.',
    readAloud:
      'A bird drops out of the air and breaks. The stopper lifts from your waterskin on a stalk of ice. The white smoke is a few hundred paces off and spreading like spilt milk.',
    clue: 'The wild sheep have crammed themselves into a single heap, lambs in the middle, on top of the highest knoll.',
    doing:
      'Air from the high ice drains down this valley a few times a year. It runs ten feet deep and takes two hours to pass. Bare skin sticks to metal.',
    wayThrough:
      'Climb anything taller than a house, or dig in and huddle, for advantage. The wild sheep will put up with one calm stranger (DC 12 Animal Handling), who need not roll.',
    liesInWait: false,
    check: {
      roll: 'Each traveller makes a Constitution save',
      dc: 13,
      cost: '{damage} cold damage, and fingers too numb for fine work until a long rest.',
      hours: 2,
    },
  },
  {
    id: 'whirlwind',
    name: 'Whirlwind',
    glyph: 'tornado',
    tone: 'plain',
    habitats: [...FIELDS, ...WASTES, 'coast', 'moor', 'tundra'],
    budgets: ['high'],
    sign: 'Your ears pop. A small fish lands at your feet.',
    sighting: 'A grey rope lets itself down from the sky and feels about for the ground.',
    readAloud:
      'It does not seem to be moving left or right, only getting wider. Things are circling in it that you take for leaves, until one of them turns out to be a door.',
    clue: 'A strip forty paces wide has been shaved to bare earth, and straws are driven into a post like nails.',
    doing:
      'It arrives in one minute and passes in two rounds. For an hour afterwards it drops other people’s belongings, among them a cradle, empty, and a strongbox with a village’s name on it.',
    wayThrough:
      'A ditch gives advantage to those who lie in it. Animals cut loose survive and take an hour to catch; animals held make their holder roll with disadvantage.',
    liesInWait: false,
    check: {
      roll: 'Each traveller makes a Strength save',
      dc: 15,
      cost: '{damage} bludgeoning damage, and they are set down 200 feet away.',
      hours: 2,
    },
  },
];
