import type { HazardEntry } from '@/lib/content/entries';

export const SEA_PERILS: readonly HazardEntry[] = [
  {
    id: 'white-squall',
    name: 'White Squall',
    glyph: 'wave-crest',
    tone: 'plain',
    habitats: ['sea'],
    budgets: ['low', 'moderate', 'high'],
    sign: 'The air turns cold between one breath and the next.',
    sighting: 'Under a cloudless patch of sky, a bright line is racing towards you across the sea.',
    readAloud:
      'The line is water, torn off the waves and flung flat. It makes a noise like a sheet being ripped from end to end. You have time to do one thing with your hands.',
    clue: 'Every seabird in sight has just dropped on to the water and turned to face the same way.',
    doing:
      'It strikes in one round and is gone in five. Ask each player what they hold on to: anything that nobody names, and that is not tied down, goes into the sea.',
    wayThrough:
      'Whoever ropes on, or turns to meet it head first, has advantage. If somebody spends the round letting fly the sail or bringing the mounts down low, all the others have it.',
    liesInWait: true,
    check: {
      roll: 'Each traveller makes a Strength save',
      dc: 13,
      cost: '{damage} bludgeoning damage, and they are in the water 60 feet downwind.',
      hours: 1,
    },
  },
  {
    id: 'waterspouts',
    name: 'Waterspouts',
    glyph: 'half-tornado',
    tone: 'plain',
    habitats: ['sea'],
    budgets: ['low', 'moderate', 'high'],
    sign: 'Dark rings are turning on the surface of the sea.',
    sighting: 'The clouds sag in three places, and the water stands up to meet them.',
    readAloud:
      'Three pillars, each as wide as a barn, are walking round one another and towards you. Fish go up inside them like sparks in a chimney. The gap between the nearest two opens, closes, and begins to open again.',
    clue: 'They circle a common centre, once in every forty heartbeats. The water at that centre is perfectly still.',
    doing:
      'They wander across the party’s course for two hours. Afterwards it rains fish for a minute, and with the fish comes a ship’s bell from a wreck that its owners would pay to find.',
    wayThrough:
      'Waiting for them to pass costs two hours and needs no roll. One traveller can time the gap with a DC 14 Wisdom (Survival) check; on a failure, everyone must save.',
    liesInWait: false,
    check: {
      roll: 'Each traveller who is caught makes a Dexterity save',
      dc: 14,
      cost: '{damage} bludgeoning damage, and whatever was in their hands is gone.',
      hours: 2,
    },
  },
  {
    id: 'seas-foul-breath',
    name: 'The Seething Water',
    glyph: 'waves',
    tone: 'plain',
    habitats: ['sea'],
    budgets: ['low', 'moderate', 'high'],
    sign: 'There is a smell of bad eggs, and your silver has turned black.',
    sighting: 'A mile of sea has gone milky green, and is fizzing. Grey stones are floating on it.',
    readAloud:
      'A gull glides in ahead of you, folds up and drops. There are hundreds more on the water. The bubbles are getting larger, and you notice that you have been breathing hard for some time without getting any good from it.',
    clue: 'The stones are pumice, and still warm. The dead birds lie in a long tongue, all on the downwind side.',
    doing:
      'A volcano is building itself a few fathoms down, and its fumes lie on the water. In a month there will be an island here, which belongs to whoever first plants a flag on it.',
    wayThrough:
      'Going round to windward takes an hour. The fumes are heavy, so anyone who can get thirty feet above the water has advantage, and can call out the shortest way clear.',
    liesInWait: true,
    check: {
      roll: 'Each traveller makes a Constitution save',
      dc: 13,
      cost: '{damage} poison damage, and they cannot speak above a whisper until they rest.',
      hours: 1,
    },
  },
];
