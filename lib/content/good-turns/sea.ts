import type { GoodTurnEntry } from '@/lib/content/entries';

export const SEA_LUCK: readonly GoodTurnEntry[] = [
  {
    id: 'flying-fish',
    name: 'Flying Fish',
    glyph: 'circling-fish',
    tone: 'plain',
    habitats: ['sea'],
    when: 'any',
    band: 'slightly-positive',
    sign: 'A patter runs over the sea, like rain with no cloud.',
    sighting: 'A sheet of silver lifts off a wave and comes skimming straight at you.',
    readAloud:
      'They hit your chest, your hood and your baggage, and lie there whirring. In a minute it is over. One has a twist of red thread tied neatly round its tail, with three knots in it.',
    clue: 'Something large is driving a shoal this way. A cloak held out wide would catch a good many.',
    doing:
      'They are good eating, even raw. The thread is a message from a castaway, who has marked hundreds: any sailor reads the knots as three days south.',
    boons: [{ kind: 'food', amount: 8 }],
  },
  {
    id: 'dolphin-pilot',
    name: 'The Old Pilot',
    glyph: 'dolphin',
    tone: 'wondrous',
    habitats: ['sea'],
    when: 'any',
    band: 'slightly-positive',
    sign: 'Something whistles, twice, just as a boatswain would.',
    sighting: 'A pale, scarred back rolls over beside you, draws ahead, and waits.',
    readAloud:
      'The dolphin wears a brass collar, worn as thin as a leaf. It swings away from your course, looks back, and whistles again. Where it is heading, the water is a different blue, and weed is sliding along at a walking pace.',
    clue: 'A band of smoother water runs your way, half a mile off, with a fair wind over it.',
    doing:
      'It was trained by the pilots of a port that has since sunk, and still brings travellers into the fair current. It expects a fish. Followed for a week, it would lead them to the drowned quays.',
    boons: [{ kind: 'shortcut', amount: 4 }],
  },
  {
    id: 'sweet-water-at-sea',
    name: 'Sweet Water',
    glyph: 'water-drop',
    tone: 'plain',
    habitats: ['sea'],
    when: 'day',
    band: 'slightly-positive',
    sign: 'Land birds are gathering ahead, far from any land.',
    sighting: 'A smooth dome of water, ten paces across, stands a hand higher than the sea.',
    readAloud:
      'It wells up without a sound, so cold that it smokes. The birds are drinking from it. A float is moored in the middle, and tied to the float is a wooden dipper, black with use.',
    clue: 'The spray on your lips has stopped tasting of salt.',
    doing:
      'A river comes up here from under the seabed. The fishing families who know of it cut their marks in the dipper, and will treat as a friend anyone who can describe it and has told nobody else.',
    boons: [{ kind: 'water', amount: 15 }],
  },
  {
    id: 'homeward-bounder',
    name: 'The Homeward Bounder',
    glyph: 'galleon',
    tone: 'plain',
    habitats: ['sea'],
    when: 'day',
    band: 'positive',
    sign: 'There is a fiddle playing, somewhere beyond the swell.',
    sighting: 'A tall ship backs her patched sails. Her whole crew is at the rail, waving.',
    readAloud:
      '“Three years out!” her master hails. “Who is king? Is the war over? Does anyone know a Marta Venn, of Cooper’s Stair?” They are already swaying up a cask and a basket, and the cook is crying openly.',
    clue: 'She trails a yard of weed and rides very low. Her guns are lashed under cargo, so she means no harm.',
    doing:
      'They trade stores and a look at their charts for an hour of news. The master asks the party to carry a letter to Marta in case he is wrecked on the doorstep. She has had him declared dead.',
    boons: [
      { kind: 'food', amount: 20 },
      { kind: 'water', amount: 10 },
      { kind: 'reveal', amount: 3 },
    ],
  },
  {
    id: 'sea-of-milk',
    name: 'The Shining Sea',
    glyph: 'sparkles',
    tone: 'wondrous',
    habitats: ['sea'],
    when: 'night',
    band: 'positive',
    sign: 'Each ripple has a thin edge of light.',
    sighting: 'From one horizon to the other, the water is turning the colour of pearl.',
    readAloud:
      'The glow comes from far down, and it is warm on your face. Whales hang upright in it, asleep, dozens of them, like the pillars of a hall. Salt sores close as you watch. Nobody has spoken for some time.',
    clue: 'Old and wounded sea creatures have been passing all day, side by side with those that eat them, all on one heading.',
    doing:
      'Nothing hunts here, and an hour in the light is worth a night in bed. A flask of it glows for a month. Whoever sheds blood in it will never have a fair wind again.',
    boons: [{ kind: 'rest', amount: 1 }],
  },
  {
    id: 'abandoned-spice-ship',
    name: 'The Silent Merchantman',
    glyph: 'ship-wheel',
    tone: 'plain',
    habitats: ['sea'],
    when: 'day',
    band: 'very-positive',
    sign: 'The wind smells of cinnamon.',
    sighting: 'A fat trader drifts under one torn topsail, with her wheel turning idly.',
    readAloud:
      'Her boats are gone and her hold is dry. A sounding rod lies by the pump, wet to the six-foot mark, though there are not six inches in her. In the great cabin a thin cat sits on the strongbox, and tells you all about it.',
    clue: 'She was left in good order and in a great hurry, about a week ago. There is no blood and no sickness aboard.',
    doing:
      'The mate wetted the rod to panic the crew, and means to come back with friends and claim her. The strongbox is lawful salvage. The owners would pay as much again for the rod and the log.',
    boons: [
      { kind: 'money', amount: 400 },
      { kind: 'food', amount: 30 },
      { kind: 'water', amount: 20 },
    ],
  },
  {
    id: 'rain-squall',
    name: 'The Rain Squall',
    glyph: 'raining',
    tone: 'plain',
    habitats: ['sea'],
    when: 'any',
    band: 'slightly-positive',
    sign: 'A cool breath comes over the water, smelling of slate.',
    sighting: 'One dark cloud is walking across the sea on a grey leg.',
    readAloud:
      'It passes right over you, with no wind in it, and comes down so hard that the waves go flat. Everything that can hold water is full in a minute. You stand with your mouths open, and the salt of weeks runs out of your hair.',
    clue: 'That cloud will cross your course, if you bear a little to the left.',
    doing:
      'With the rain come a few small green frogs, alive. There is land to windward, with ponds on it, where the chart shows none.',
    boons: [{ kind: 'water', amount: 15 }],
  },
  {
    id: 'drifting-grove',
    name: 'The Drifting Grove',
    glyph: 'palm-tree',
    tone: 'plain',
    habitats: ['sea'],
    when: 'day',
    band: 'slightly-positive',
    sign: 'A butterfly goes past, a week from any land.',
    sighting: 'There is a piece of riverbank ahead, with its roots hanging down into the blue.',
    readAloud:
      'Some flood tore it loose, and it has kept together, with its fruit still ripening. A shoal has gathered in the shade beneath. In the fork of the tallest stem sits a small, wet monkey, which has clearly been hoping for somebody.',
    clue: 'Green leaves have been floating by since dawn.',
    doing:
      'It will break up in the next blow. Tangled in the roots is a boundary post, with the arms of a country that nobody aboard has heard of.',
    boons: [{ kind: 'food', amount: 10 }],
  },
  {
    id: 'albatross',
    name: 'The Albatross',
    glyph: 'seagull',
    tone: 'wondrous',
    habitats: ['sea'],
    when: 'day',
    band: 'positive',
    sign: 'A shadow has been lying on the water beside you for an hour, without moving.',
    sighting: 'It belongs to a white bird, with wings as long as oars, which has not beaten them once.',
    readAloud:
      'It looks at you with a mild, dark, human eye, and tilts, and slides away to one side. When you follow, the wind comes round behind you as if a door had been opened. It has a sailor’s ring on its leg, grown into the skin.',
    clue: 'There is a lane of darker, ruffled water, a mile off, going your way.',
    doing:
      'The drowned come back as these. The ring has a name and a port in it, and someone there would give a great deal to know that he looks well.',
    boons: [{ kind: 'shortcut', amount: 10 }],
  },
];
