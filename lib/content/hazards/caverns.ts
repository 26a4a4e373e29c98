import type { HazardEntry } from '@/lib/content/entries';

export const CAVERN_PERILS: readonly HazardEntry[] = [
  {
    id: 'squeeze',
    name: 'The Squeeze',
    glyph: 'cave-entrance',
    tone: 'plain',
    habitats: ['caverns'],
    budgets: ['low', 'moderate', 'high'],
    sign: 'The roof has been coming down for some time, and now you are on your knees.',
    sighting: 'The way on is a slot, as high as a forearm is long, with a draught blowing through it.',
    readAloud:
      'You have to go on your back, with your head turned sideways, pushing your pack with your feet. Halfway along, the rock takes hold of your chest. To get further, you will have to breathe out, and not breathe in again until you are through.',
    clue: 'There are scraps of cloth on the rock, and a breastplate has been left at the entrance.',
    doing:
      'The tight part is six feet long. Nobody in medium or heavy armour can pass, nor any beast larger than a dog. The way round takes three hours.',
    wayThrough:
      'Stripping and greasing gives advantage, and so does a calm voice from the far side. Send the smallest first, with a rope.',
    liesInWait: false,
    check: {
      roll: 'Each traveller makes a Dexterity (Acrobatics) check',
      dc: 13,
      cost: '{damage} bludgeoning damage, and they are stuck for an hour.',
      hours: 1,
    },
  },
  {
    id: 'rising-sump',
    name: 'The Rising Sump',
    glyph: 'flood',
    tone: 'plain',
    habitats: ['caverns'],
    budgets: ['low', 'moderate', 'high'],
    sign: 'The draught has stopped, and your ears have popped.',
    sighting: 'The trickle along the floor has turned brown, and there is a leaf in it.',
    readAloud:
      'It is raining, somewhere far above. The water is over your ankles, and then your knees, and so cold that it feels like a blow. You lift the light, and see foam from the last time, stuck to the roof.',
    clue: 'There is no dust in this passage, and twigs are jammed in the cracks overhead.',
    doing:
      'It fills in five minutes and drains in three hours. A chimney, 200 feet ahead, has a ledge above the flood line, with a candle end and a tally of days on it.',
    wayThrough:
      'Go on, not back: the way behind is lower. Those who drop their packs have advantage, and find them later, soaked, a long way down.',
    liesInWait: true,
    check: {
      roll: 'Each traveller makes a Strength (Athletics) check',
      dc: 14,
      cost: '{damage} cold damage, and every flame that they carry is out.',
      hours: 3,
    },
  },
  {
    id: 'dead-air',
    name: 'The Dead Air',
    glyph: 'candle-light',
    tone: 'plain',
    habitats: ['caverns'],
    budgets: ['low', 'moderate', 'high'],
    sign: 'The flame of the lantern has grown short and red.',
    sighting: 'The passage dips. At the bottom, some rats are lying in a row, with a fox behind them.',
    readAloud:
      'You are breathing as if you had run upstairs, and have a splitting headache. It is hard to remember why that matters. The one in front has sat down, and the light, when it is lowered to look at them, goes out.',
    clue: 'A candle burns well at head height, and dies at the knee.',
    doing:
      'Heavy air lies in the dip like water, four feet deep and sixty long. The short are in it before the tall know that it is there. Anyone who falls will not get up unaided.',
    wayThrough:
      'Carry the small on your shoulders, take a deep breath and walk upright, for advantage. Nobody must bend to pick anything up.',
    liesInWait: true,
    check: {
      roll: 'Each traveller makes a Constitution save',
      dc: 13,
      cost: '{damage} poison damage, and they drop unconscious until they are dragged clear.',
      hours: 1,
    },
  },
  {
    id: 'false-floor',
    name: 'The False Floor',
    glyph: 'cracked-glass',
    tone: 'wondrous',
    habitats: ['caverns'],
    budgets: ['low', 'moderate', 'high'],
    sign: 'Your footsteps have begun to ring, each on a different note.',
    sighting: 'The floor is as white and smooth as icing, and your light goes down through it.',
    readAloud:
      'It formed on the top of a lake, and the lake has gone. You are standing on a sheet of crystal as thick as a plate, over a hall full of spires. A crack runs out from under your heel, singing as it goes.',
    clue: 'A stalagmite has fallen here, and left a hole in place of a heap.',
    doing:
      'The drop is thirty feet. The crust is thicker along the walls, and wherever the roof drips. On the old lake bed lies a boat, furred with crystal, with someone in it.',
    wayThrough:
      'Lie flat and slide, one at a time and roped, for advantage. Tapping ahead with a pole finds the sound parts, and takes an hour.',
    liesInWait: true,
    check: {
      roll: 'Each traveller makes a Dexterity save',
      dc: 14,
      cost: '{damage} piercing damage, and they are at the bottom.',
      hours: 1,
    },
  },
];
