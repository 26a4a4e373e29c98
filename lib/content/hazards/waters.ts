import { FIELDS, HILLS, PEAKS, WASTES, WOODS } from '@/lib/content/habitats';
import type { HazardEntry } from '@/lib/content/entries';

export const WILD_WATERS: readonly HazardEntry[] = [
  {
    id: 'flash-flood',
    name: 'Flash Flood',
    glyph: 'flood',
    tone: 'plain',
    habitats: [...HILLS, ...WASTES, 'mountains', 'prairie', 'moor'],
    budgets: ['moderate', 'high'],
    sign: 'A draught comes down the gully, smelling of wet clay.',
    sighting: 'Round the bend slides a tongue of sticks and foam, no higher than a cat.',
    readAloud:
      'Behind the first few inches comes a foot, and behind that a brown wall with a whole tree turning over in it. The banks, which were such good shelter, are twice your height.',
    clue: 'There is driftwood jammed in the rocks well above your head, and some of it still has leaves on.',
    doing:
      'A cloudburst twenty miles off is arriving all at once. The party has three rounds. The water drops within two hours and leaves anything it took strewn along a mile of gravel.',
    wayThrough:
      'The first one up can lower a rope, giving the rest advantage. Animals need the cattle ramp 100 feet upstream, and somebody has to lead them towards the water.',
    liesInWait: false,
    check: {
      roll: 'Each traveller makes a Strength (Athletics) check',
      dc: 14,
      cost: '{damage} bludgeoning damage, and they wash up 300 feet downstream without their pack.',
      hours: 2,
    },
  },
  {
    id: 'racing-tide',
    name: 'Racing Tide',
    glyph: 'big-wave',
    tone: 'plain',
    habitats: ['coast'],
    budgets: ['low', 'moderate', 'high'],
    sign: 'The wading birds have all started walking the same way as you.',
    sighting: 'A bright thread lies across the sands behind you. Another lies ahead.',
    readAloud:
      'The sea is not coming from the sea. It is filling the creeks to landward, quick and silent, and the sandbank you stand on has become an island about the size of a market square.',
    clue: 'Live mussels cling to that post a yard above your head, and the worm casts are starting to bubble.',
    doing:
      'The tide here outruns a horse. The last creek is 60 feet wide, chest deep and pulling hard. A cocklers’ refuge, a barrel on a mast, stands the other way and holds four.',
    wayThrough:
      'Climb to the barrel and wait six hours, in safety and great intimacy. Or cross with linked arms, the strongest upstream, for advantage.',
    liesInWait: false,
    check: {
      roll: 'Each traveller who wades makes a Strength (Athletics) check',
      dc: 13,
      cost: '{damage} cold damage, and any paper they carry is pulp.',
      hours: 2,
    },
  },
  {
    id: 'rotten-ice',
    name: 'Rotten Ice',
    glyph: 'cracked-glass',
    tone: 'plain',
    habitats: ['tundra', ...PEAKS],
    budgets: ['low', 'moderate', 'high'],
    sign: 'A long, falling note sounds from nowhere, like a plucked wire.',
    sighting: 'Under the frost at your feet, a bubble slides by.',
    readAloud:
      'This is no meadow. White lines leap outward from your boots, and through the clear patch between them a large trout is looking up at you. The shore is forty feet away.',
    clue: 'Dead reeds ring this flat, and nothing pokes up through it. One grey streak runs across the middle.',
    doing:
      'A warm spring has thinned the ice of a hidden tarn. Anyone who goes through is drawn 10 feet under the sheet, and needs a hole broken ahead of them (AC 10, 8 hit points).',
    wayThrough:
      'Spread out, lie down and slide, for advantage. Anyone in heavy armour has disadvantage unless they take it off and push it ahead.',
    liesInWait: true,
    check: {
      roll: 'Each traveller makes a Dexterity save',
      dc: 13,
      cost: '{damage} cold damage, and a level of exhaustion unless a fire is lit within the hour.',
      hours: 1,
    },
  },
  {
    id: 'lying-ford',
    name: 'The Lying Ford',
    glyph: 'river',
    tone: 'plain',
    habitats: [...FIELDS, ...WOODS, 'jungle', 'moor', 'hills'],
    budgets: ['low', 'moderate'],
    sign: 'Somebody has been busy here with a pot of white paint.',
    sighting: 'A line of marker posts leads down a bank and out into smooth, fast water.',
    readAloud:
      'SAFE CROSSING, says the board. By the third post the water is at your belt, and the fourth stands in a slick brown swirl. Downstream, someone has strung a net from bank to bank.',
    clue: 'Old wheel ruts enter the stream fifty yards above the posts. The post holes are new.',
    doing:
      'Two sisters moved the posts to the deep reach, and live on what the net catches. They pull people out with real kindness, and charge 5 gp salvage for each pack.',
    wayThrough:
      'The true ford is upstream, where the water is noisy and knee deep. Confronted, the sisters blame each other and offer supper.',
    liesInWait: false,
    check: {
      roll: 'Each traveller who follows the posts makes a Strength save',
      dc: 12,
      cost: '{damage} bludgeoning damage on the rocks, and they end up in the net.',
      hours: 1,
    },
  },
  {
    id: 'geyser-field',
    name: 'Geyser Field',
    glyph: 'eruption',
    tone: 'plain',
    habitats: [...PEAKS, 'tundra', ...WASTES, 'barren-hills'],
    budgets: ['moderate', 'high'],
    sign: 'The ground is pleasantly warm through your soles.',
    sighting: 'Round pools lie ahead in rims of yellow stone. One of them drains as you watch.',
    readAloud:
      'Something gulps, deep down. Then a column of boiling water stands up sixty feet, roars, and falls across the only path. Further on a second answers it, and then a third.',
    clue: 'The crust is scalded bare in three overlapping rings. Between them lies a hare, cooked.',
    doing:
      'Three vents blow in a fixed order: near, far, middle, and then a lull of forty heartbeats. Each pool empties just before it fires. Every fifth time the near one goes twice, and coughs up a coin from a mint that is said to lie under the earth.',
    wayThrough:
      'Watch for ten minutes to learn the order and gain advantage. Watch for an hour to learn the exception, and cross with no roll.',
    liesInWait: false,
    check: {
      roll: 'Each traveller makes a Dexterity save',
      dc: 14,
      cost: '{damage} fire damage, and blisters that take 5 feet off their speed until a long rest.',
      hours: 1,
    },
  },
  {
    id: 'sweet-poison',
    name: 'Sweet Poison',
    glyph: 'chalice-drops',
    tone: 'grim',
    habitats: [...WASTES, ...HILLS, ...PEAKS, 'tundra', 'prairie'],
    budgets: ['low'],
    sign: 'You hear water trickling over stone.',
    sighting: 'A pool lies in a basin of rock, so clear that it seems to be empty.',
    readAloud:
      'It is the cleanest water you ever saw: no weed, no skaters, not a speck. It tastes faintly of sugar. Only as you wipe your mouth do you see how many small bones make up the gravel.',
    clue: 'No tracks lead to this water, though several pass it. The rock above is streaked orange and green.',
    doing:
      'The spring rises through an old silver working. Cramps begin in ten minutes. A warning stone lies face down close by, pushed over by someone who sells water a day from here.',
    wayThrough:
      'Crushed charcoal from any campfire, swallowed at once, gives advantage. Boiling only makes the water stronger. Anyone who says they did not drink is believed.',
    liesInWait: true,
    check: {
      roll: 'Each traveller who tasted it makes a Constitution save',
      dc: 12,
      cost: '{damage} poison damage, and they are poisoned until the next dawn.',
      hours: 1,
    },
  },
  {
    id: 'leech-water',
    name: 'Leech Water',
    glyph: 'leeching-worm',
    tone: 'plain',
    habitats: ['swamp', 'jungle'],
    budgets: ['low'],
    sign: 'The way dips through a stretch of warm, knee-deep water.',
    sighting: 'The one in front seems to have a great many wet leaves stuck to their legs.',
    readAloud:
      'The leaves are getting fatter. They are inside your boots, under your straps and behind your knees, striped like humbugs, and you never felt a thing.',
    clue: 'Little ripples are crossing the pool from every side, all towards the place where you dipped your hand.',
    doing:
      'These are physician’s leeches, a dozen to a traveller. Torn off, they leave wounds that run for hours. A jar of live ones fetches 15 gp from any healer.',
    wayThrough:
      'Salt or a hot ember drops them cleanly, with no roll. So does sitting still for an hour until they are full, for half the damage.',
    liesInWait: true,
    check: {
      roll: 'Each traveller who pulls them off makes a Wisdom (Medicine) check',
      dc: 11,
      cost: '{damage} necrotic damage, and a blood trail that anything can follow.',
      hours: 1,
    },
  },
];
