import type { HazardEntry } from '@/lib/content/entries';

export const RIVER_PERILS: readonly HazardEntry[] = [
  {
    id: 'bore',
    name: 'The Bore',
    glyph: 'big-wave',
    tone: 'plain',
    habitats: ['river'],
    budgets: ['low', 'moderate', 'high'],
    sign: 'The river has stopped, and the weed in it is turning to point the other way.',
    sighting: 'A brown step, as high as a man, is coming round the bend from downstream.',
    readAloud:
      'It goes from bank to bank and some way over them, with a sound like a long roll of drums. There is a tree in it, and a hen coop. The ducks have all taken off, in good time, with the air of having done so before.',
    clue: 'The grass on both banks is combed flat, upstream, and is wet to well above the path.',
    doing:
      'A great tide, or a landslip far below, has sent a wave up the river. It passes in a round. Behind it the current runs backwards for an hour.',
    wayThrough:
      'A boat that meets it bow first in midstream gives everyone aboard advantage. On land, the top of the bank is thirty feet away.',
    liesInWait: true,
    check: {
      roll: 'Each traveller makes a Strength save',
      dc: 13,
      cost: '{damage} bludgeoning damage, and they are carried 200 feet upstream.',
      hours: 1,
    },
  },
  {
    id: 'strainer',
    name: 'The Strainer',
    glyph: 'dead-wood',
    tone: 'plain',
    habitats: ['river'],
    budgets: ['low', 'moderate', 'high'],
    sign: 'The current is setting hard towards the outside of the bend.',
    sighting: 'A big tree has come down there, with all its branches on, and the path has gone with it.',
    readAloud:
      'The water goes through it, and nothing else does. There is a deer in it, and most of a boat, held a foot under and shuddering. The bank that you would need in order to pass is crumbling into the same place.',
    clue: 'Everything that floats by ends up on one side of the river, and does not come out below.',
    doing:
      'Whoever goes in is pinned, and has as long as they can hold their breath. The boat has a locker with 25 gp in it, and a name that somebody downstream is waiting to hear.',
    wayThrough:
      'Carrying everything round, on the inside of the bend, takes an hour and is safe. Someone who is swept down should climb on to the trunk and not dive, and has advantage if told so.',
    liesInWait: false,
    check: {
      roll: 'Each traveller who passes it makes a Strength (Athletics) check',
      dc: 14,
      cost: '{damage} bludgeoning damage, and they are held under until somebody reaches them.',
      hours: 1,
    },
  },
  {
    id: 'drowning-weir',
    name: 'The Drowning Weir',
    glyph: 'waterfall',
    tone: 'plain',
    habitats: ['river'],
    budgets: ['low', 'moderate', 'high'],
    sign: 'The river ahead ends in a line, as straight as a table’s edge.',
    sighting: 'It is only a drop of a yard, with a paved sill across it. A barrel is bobbing below.',
    readAloud:
      'The barrel goes out a little way, and comes back, and goes under, and comes up, and goes out. It has been worn quite round. The sill is the only way on, by boat or on foot, and it is furred with green.',
    clue: 'There are small wooden crosses on the bank, a surprising number for so gentle a place.',
    doing:
      'The water below the sill rolls back on itself and is half air, so that nothing can swim in it. The only current that leaves is along the bottom.',
    wayThrough:
      'A rope to the bank gives advantage. Whoever falls in must do the last thing that they want to, and dive. Unloading and going round takes an hour.',
    liesInWait: true,
    check: {
      roll: 'Each traveller who crosses makes a Dexterity save',
      dc: 13,
      cost: '{damage} bludgeoning damage, and they lose whatever was in their hands.',
      hours: 1,
    },
  },
  {
    id: 'tanners-reach',
    name: 'The Tanners’ Reach',
    glyph: 'poison-bottle',
    tone: 'grim',
    habitats: ['river'],
    budgets: ['low', 'moderate', 'high'],
    sign: 'The river has turned a beautiful blue.',
    sighting: 'White bellies are drifting down it, thicker and thicker, and a heron is lying among them.',
    readAloud:
      'A mist stands on the water and along both banks, and where it touches a buckle, the buckle goes black. Your lips have begun to tingle. Upstream, a pipe sticks out of a wall, and a man with a cloth over his face is closing a valve.',
    clue: 'The willows are dead on both sides, from one point downwards.',
    doing:
      'An alchemist’s works empties its vats once a month. The river is unfit to drink for a day’s travel below, and the villages there believe that they are cursed.',
    wayThrough:
      'Cover all skin and breathe through wet cloth, for advantage, or wait two hours for it to pass. A flask of the water would be evidence in any court.',
    liesInWait: true,
    check: {
      roll: 'Each traveller makes a Constitution save',
      dc: 13,
      cost: '{damage} acid damage, and any food that was not sealed is spoiled.',
      hours: 1,
    },
  },
];
