import type { GoodTurnEntry } from '@/lib/content/entries';

export const CITY_LUCK: readonly GoodTurnEntry[] = [
  {
    id: 'link-boy',
    name: 'The Link Boy',
    glyph: 'torch',
    tone: 'plain',
    habitats: ['city'],
    when: 'any',
    band: 'slightly-positive',
    sign: 'Someone at your elbow says that you do not want to go down there.',
    sighting: 'It is a child in a man’s coat, with a torch that is taller than he is.',
    readAloud:
      'He takes you in at the front of a chandler’s and out at the back, over a roof, and through a room where a family is at dinner and does not look up. You come out on the far side of the city, with the crowds and the tolls behind you.',
    clue: 'The locals are all turning off by the same unmarked door.',
    doing:
      'He asks a penny. He can be found again by whistling three notes at any pump, and knows who has moved into every empty house.',
    boons: [{ kind: 'shortcut', amount: 3 }],
  },
  {
    id: 'guild-dinner',
    name: 'The Guild Dinner',
    glyph: 'hot-meal',
    tone: 'plain',
    habitats: ['city'],
    when: 'any',
    band: 'slightly-positive',
    sign: 'A door opens, and a man in a chain of office looks up and down the street.',
    sighting: 'He has seen the dust on your boots, and is coming over with his arms out.',
    readAloud:
      'By a bequest of four centuries ago, the Cordwainers may not begin their feast until they have seated some travellers who have worn out their shoes. It gets harder every year. Yours are passed round the table, and admired.',
    clue: 'A smell of roast goose has been coming from that hall for two hours, and no noise of eating.',
    doing:
      'They are sent away with the leftovers, and new soles. Their neighbour at table is in drink, and tells them who has ordered six hundred pairs of marching boots in secret.',
    boons: [{ kind: 'food', amount: 10 }],
  },
  {
    id: 'bell-ringers-view',
    name: 'The Bell Ringer’s View',
    glyph: 'ringing-bell',
    tone: 'plain',
    habitats: ['city'],
    when: 'day',
    band: 'slightly-positive',
    sign: 'A key drops on the cobbles at your feet, from a great height.',
    sighting: 'Far up a tower, someone is waving, and pointing at a little door.',
    readAloud:
      'She has locked herself out on the leads, and is very much obliged. Since you have climbed all that way, she shows you round the parapet: every street and gate, and the roads going off into the haze, and what is coming along each.',
    clue: 'The noon bell did not ring.',
    doing:
      'She sees everything, and is never asked. For a month she has been watching a house where people go in by twos and come out by ones.',
    boons: [{ kind: 'reveal', amount: 2 }],
  },
  {
    id: 'old-account',
    name: 'The Old Account',
    glyph: 'bank',
    tone: 'plain',
    habitats: ['city'],
    when: 'day',
    band: 'positive',
    sign: 'A clerk has been following you for three streets, looking at a paper.',
    sighting: 'He begs your pardon, and asks one of you to turn sideways.',
    readAloud:
      'It is the nose. His house has been holding a deposit for your great-grandmother’s heirs, and he was given the file as a boy. He has a sketch of her, and a box. He is quite overcome, and does not know what he will do tomorrow.',
    clue: 'Someone has been asking at the gates after a family name.',
    doing:
      'The money is good. With it is a key, and a note in her hand: “If you are the sort who has come here on foot and armed, you will want this. The others need not know.”',
    boons: [{ kind: 'money', amount: 80 }],
  },
];
