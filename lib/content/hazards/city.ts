import type { HazardEntry } from '@/lib/content/entries';

export const CITY_PERILS: readonly HazardEntry[] = [
  {
    id: 'leaning-tenement',
    name: 'The Leaning Tenement',
    glyph: 'house',
    tone: 'plain',
    habitats: ['city'],
    budgets: ['low', 'moderate', 'high'],
    sign: 'A little plaster sifts down, and a door across the street swings open by itself.',
    sighting: 'A crack is going up the front of a tall house, about as fast as a cat climbs.',
    readAloud:
      'The landlord added a sixth floor in the spring. The whole front bellies out over the street, with the washing still on it, and a woman at a top window looks down at you with a spoon in her hand.',
    clue: 'The props against that wall are bent like bows, and the rats left this morning.',
    doing:
      'It comes down in two rounds. Eleven people are under it afterwards, and most can be dug out in two hours, by those who know where to listen.',
    wayThrough:
      'The archway opposite will hold, and gives advantage to those who make for it. An awning, held out by four, would catch the woman.',
    liesInWait: true,
    check: {
      roll: 'Each traveller makes a Dexterity save',
      dc: 14,
      cost: '{damage} bludgeoning damage, and they are pinned under a beam.',
      hours: 2,
    },
  },
  {
    id: 'crush',
    name: 'The Crush',
    glyph: 'three-friends',
    tone: 'grim',
    habitats: ['city'],
    budgets: ['low', 'moderate', 'high'],
    sign: 'There is music ahead, and everyone is going the same way.',
    sighting: 'The street narrows to a bridge. The people in front have stopped, and those behind have not.',
    readAloud:
      'They are throwing coins from a balcony, somewhere. Your arms are pinned, and then your feet are off the stones. Nobody is screaming, because nobody has the breath. A child is being passed along overhead, from hand to hand.',
    clue: 'The gate at the far end of the bridge opens inwards, and has been shut for the procession.',
    doing:
      'It lasts for ten minutes, unless the gate is opened or the back of the crowd is turned. The officer who shut it will be looking for someone to blame.',
    wayThrough:
      'Fold your arms before your chest and work sideways, for advantage. Someone who climbs out can turn the crowd with a DC 15 Charisma (Intimidation) check.',
    liesInWait: true,
    check: {
      roll: 'Each traveller makes a Strength save',
      dc: 13,
      cost: '{damage} bludgeoning damage, and they are parted from the rest.',
      hours: 1,
    },
  },
];
