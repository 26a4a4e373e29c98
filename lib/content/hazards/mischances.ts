import type { HazardEntry } from '../entries';
import { CART_COUNTRY, FIELDS, GREEN, OPEN, OPEN_COUNTRY } from '../habitats';

/** Dangers that people have made, or left behind them. */
export const MISCHANCES: readonly HazardEntry[] = [
  {
    id: 'old-shaft',
    name: 'The Old Shaft',
    glyph: 'mine-wagon',
    tone: 'plain',
    habitats: OPEN_COUNTRY,
    budgets: ['low', 'moderate', 'high'],
    sign: 'The turf ahead is a slightly different green, in a neat square.',
    sighting: 'It dips under the first foot, and there is a sound of wet wood tearing.',
    readAloud:
      'The miners roofed it with planks when they left, and the grass did the rest. The whole square is folding inwards. A stone goes down ahead of you, ticking from side to side, and a breath of cold air comes up that smells of iron.',
    clue: 'Low heaps lie about here, too regular for nature, and each has a hollow beside it.',
    doing:
      'The shaft is sixty feet deep, with a staging at twenty that catches whoever falls. A gallery leads off from there, with a barrow in it and a vein of lead that was not worked out.',
    wayThrough:
      'Those who throw themselves flat have advantage. There are five more shafts in the next half mile, and probing for them with a pole takes an hour.',
    liesInWait: true,
    check: {
      roll: 'Each traveller in front makes a Dexterity save',
      dc: 13,
      cost: '{damage} bludgeoning damage, and they are on a rotten platform twenty feet down.',
      hours: 1,
    },
  },
  {
    id: 'caltrop-field',
    name: 'The Caltrop Field',
    glyph: 'caltrops',
    tone: 'grim',
    habitats: CART_COUNTRY,
    budgets: ['low', 'moderate', 'high'],
    sign: 'There is a horse’s skeleton here, and another a little further on, both kneeling.',
    sighting: 'Something goes through the sole of a boot with a small, crisp sound.',
    readAloud:
      'They were sown by the sackful, before some battle, and nobody came back to gather them. The grass has grown through. Now that you know the shape, you can see the rusty points on every side, including the way that you came.',
    clue: 'The sheep have grazed right up to a line, and not an inch past it.',
    doing:
      'The belt is two hundred yards deep and two miles long. The army that laid it left itself one lane, marked with white stones that have since sunk to the level of the turf.',
    wayThrough:
      'Shuffle without lifting the feet, which takes an hour and gives advantage. A DC 14 Wisdom (Perception) check finds the lane. Animals must be led along it, or lamed.',
    liesInWait: true,
    check: {
      roll: 'Each traveller makes a Dexterity save',
      dc: 13,
      cost: '{damage} piercing damage, and their speed is 10 feet less until they rest.',
      hours: 1,
    },
  },
  {
    id: 'hailstorm',
    name: 'The Hailstorm',
    glyph: 'snowing',
    tone: 'plain',
    habitats: OPEN,
    budgets: ['low', 'moderate', 'high'],
    sign: 'The light has turned green, and there is a noise in the cloud like carts unloading.',
    sighting: 'Something white bounces past, as high as your head. It is the size of an egg.',
    readAloud:
      'The next is as big as a fist, and breaks a stone. A grey curtain is coming across the country, and under it the bushes are being stripped to sticks, and a hare is knocked over and over. There is no roof for miles.',
    clue: 'The cloud has a flat top like an anvil, and the cattle have all crowded under one bank.',
    doing:
      'It arrives in three rounds and lasts for five minutes. Afterwards the ice lies ankle deep, and can be melted for 5 gallons of water, and there are dead birds enough for a meal.',
    wayThrough:
      'Crouch together under shields, packs and saddles, for advantage. An undercut bank, 200 feet off, shelters three. Loose animals bolt, and take an hour to catch.',
    liesInWait: false,
    check: {
      roll: 'Each traveller makes a Constitution save',
      dc: 13,
      cost: '{damage} bludgeoning damage, and one thing that they carry is broken.',
      hours: 1,
    },
  },
  {
    id: 'black-rye',
    name: 'The Black Rye',
    glyph: 'wheat',
    tone: 'grim',
    habitats: [...FIELDS, 'hills', 'moor', 'coast', 'light-forest'],
    budgets: ['low', 'moderate', 'high'],
    sign: 'Someone has left a fresh loaf on a gatepost, with a cup of ale, as is the custom here.',
    sighting: 'In the field beyond, the reapers are dancing. There is no music, and some have no shoes left.',
    readAloud:
      'Your fingers have begun to prickle, and then to burn. The dust of the threshing is in your mouths. The gatepost leans over and breathes, and the sky is full of small, bright wheels, and it seems to you that you had better dance too.',
    clue: 'The ears of rye have long black spurs in them. There are no birds on the field.',
    doing:
      'The crop is diseased, and its dust is enough. The whole hamlet has been eating it for a week, and has sent for a witch finder. Three cartloads left for market this morning.',
    wayThrough:
      'A wet cloth over the face gives advantage. A DC 13 Intelligence (Nature) check names the cause, and the reapers recover in a few days on other food.',
    liesInWait: true,
    check: {
      roll: 'Each traveller makes a Constitution save',
      dc: 13,
      cost: '{damage} poison damage, and they see things that are not there until dusk.',
      hours: 2,
    },
  },
  {
    id: 'burning-seam',
    name: 'The Burning Seam',
    glyph: 'volcano',
    tone: 'plain',
    habitats: OPEN_COUNTRY,
    budgets: ['low', 'moderate', 'high'],
    sign: 'The earth is bare here, and dry, and a little warm, like a sleeping animal.',
    sighting: 'Threads of smoke are standing up out of it. One of your heels has left a print that glows.',
    readAloud:
      'There is coal under this country, and it has been alight for a hundred years. What you are walking on is the lid. It sags, and a piece as big as a table drops out beside you, and the light from the hole is the colour of a peach.',
    clue: 'The trees here have died from the roots upward, and frost or dew lies only in strips.',
    doing:
      'The crust is sound above the pillars of the old workings, which run in rows. A village stood here, and its chimney pots are level with the surface.',
    wayThrough:
      'Pour a little water ahead, and step only where it does not steam: this takes a gallon and gives everyone advantage. Going back and round takes two hours.',
    liesInWait: true,
    check: {
      roll: 'Each traveller makes a Dexterity save',
      dc: 14,
      cost: '{damage} fire damage, and their boots are ruined.',
      hours: 1,
    },
  },
  {
    id: 'broken-dam',
    name: 'The Broken Dam',
    glyph: 'dam',
    tone: 'plain',
    habitats: [...GREEN, 'mountains', 'jungle'],
    budgets: ['low', 'moderate', 'high'],
    sign: 'A fish is flapping in the grass, a long way from any water.',
    sighting: 'The green bank above you has a wet patch on it, and the patch is spitting pebbles.',
    readAloud:
      'It is not a hill. Somebody’s grandfather built it, and there is a mile of water behind it, and a hole that was as big as a thumb when you first looked is now as big as a head. Below you in the hollow is a mill, with washing out.',
    clue: 'The stream here is running thick and brown, though there has been no rain.',
    doing:
      'It goes in two minutes. That is time enough to climb clear at a walk, or to run down and warn the miller’s family and then climb very fast indeed.',
    wayThrough:
      'Those who make straight for the side of the valley have advantage. Opening the old sluice, with a DC 16 Strength (Athletics) check, saves the dam and the mill.',
    liesInWait: false,
    check: {
      roll: 'Each traveller in the hollow makes a Strength (Athletics) check',
      dc: 14,
      cost: '{damage} bludgeoning damage, and they are left in a hedge a quarter of a mile down.',
      hours: 2,
    },
  },
];
