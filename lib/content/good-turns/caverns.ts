import type { GoodTurnEntry } from '@/lib/content/entries';

export const CAVERN_LUCK: readonly GoodTurnEntry[] = [
  {
    id: 'drip-cup',
    name: 'The Drip Cup',
    glyph: 'water-drop',
    tone: 'plain',
    habitats: ['caverns'],
    when: 'any',
    band: 'slightly-positive',
    sign: 'One clear note sounds in the dark, and after a long time, again.',
    sighting: 'A helmet has been set under a point of rock. It has turned to stone.',
    readAloud:
      'It has overflowed into a basin, and that into another, down a whole stair of white pools. The water has been a thousand years getting here, and has no taste at all. Beside the helmet, under the same glaze, is a hand.',
    clue: 'The air from the left-hand passage is damp, and smells of nothing.',
    doing:
      'He set it there when he was too weak to go on, and it filled too slowly. His other hand points the way that he had meant to try next, and he was right.',
    boons: [{ kind: 'water', amount: 10 }],
  },
  {
    id: 'thread',
    name: 'The Thread',
    glyph: 'sewing-string',
    tone: 'plain',
    habitats: ['caverns'],
    when: 'day',
    band: 'slightly-positive',
    sign: 'Something brushes your cheek, and it is not a web.',
    sighting: 'A strand of red wool is tied to a spike, and runs away into the dark.',
    readAloud:
      'It goes through a crack that you would never have tried, and round the edge of a pit, and past a dozen turnings. It has been knotted in many places, with twine, then bootlace, then strips of shirt, and at last with plaited hair.',
    clue: 'Someone has been this way who kept one hand always at the same height.',
    doing:
      'It comes out where the party wants to be. The last knot is tied to a ring in the wall, with a word scratched over it: “Out!” So she made it, and might be found.',
    boons: [{ kind: 'shortcut', amount: 4 }],
  },
  {
    id: 'blind-fish',
    name: 'The Blind Fish',
    glyph: 'flatfish',
    tone: 'plain',
    habitats: ['caverns'],
    when: 'any',
    band: 'slightly-positive',
    sign: 'There is a small plop, in a place where nothing has ever fallen.',
    sighting: 'A black pool is full of pink slivers, all turning towards your footsteps.',
    readAloud:
      'They have no eyes, and no fear, and come to a dipped finger like calves. You can see their hearts. Somebody has built a low wall to make the pool deeper, and left a net on a peg, at about the height of your knee.',
    clue: 'A path has been worn to this side passage by very small feet.',
    doing:
      'It is a deep gnome’s fishpond. He is standing a yard away, being a rock. If the party take only what they need and leave anything at all, he will warn them once of danger ahead.',
    boons: [{ kind: 'food', amount: 8 }],
  },
  {
    id: 'shaft-of-day',
    name: 'The Shaft of Day',
    glyph: 'sunbeams',
    tone: 'wondrous',
    habitats: ['caverns'],
    when: 'day',
    band: 'slightly-positive',
    sign: 'There is a colour ahead that you had forgotten.',
    sighting: 'One beam comes down from a hole, a very long way up. Under it is a tree.',
    readAloud:
      'It is a birch, no higher than your chest, on an island of moss the size of a table. A bird must have dropped the seed. You take turns to stand there with your faces up, and nobody hurries anybody.',
    clue: 'A dead leaf is lying on the floor of the tunnel.',
    doing:
      'The light lasts for twenty minutes a day. Creatures that would kill each other anywhere else come to look at it, and some are here now, keeping well back and quite quiet.',
    boons: [{ kind: 'rest', amount: 1 }],
  },
  {
    id: 'echo-map',
    name: 'The Echo Map',
    glyph: 'sound-waves',
    tone: 'plain',
    habitats: ['caverns'],
    when: 'day',
    band: 'slightly-positive',
    sign: 'Somebody ahead is clicking their tongue.',
    sighting: 'A small, bald person is sitting at a crossing of ways, with a hammer and a row of stone bars.',
    readAloud:
      'She strikes one, and listens for a full minute, and adds a lump to a model made of clay. It is the whole cave, inside out, like a root. She lets you feel it, and moves your fingers away from one part, which is wet and keeps changing.',
    clue: 'The same note has come down the tunnel every few minutes, for an hour.',
    doing:
      'She asks only that they stand still while she works. The part that changes is a passage that is sometimes there, and is about as wide as a worm.',
    boons: [{ kind: 'reveal', amount: 2 }],
  },
  {
    id: 'hot-spring-stair',
    name: 'The Hot Spring Stair',
    glyph: 'hot-surface',
    tone: 'plain',
    habitats: ['caverns'],
    when: 'any',
    band: 'positive',
    sign: 'The wall is sweating, and the sweat is warm.',
    sighting: 'Steam is rolling along the roof, from a doorway with a carved lintel.',
    readAloud:
      'Some forgotten people cut a bath here, with seats, and a shelf for the lamp. There is a cold spout to drink from, and a stone door that bolts on the inside, and for the first time underground you are neither chilled nor listening.',
    clue: 'The stone underfoot has been worn by bare feet, going one way dirty.',
    doing:
      'The mosaic on the bottom shows the city that it served, with its gates. One of them is the arch that the party passed an hour ago, and took for natural.',
    boons: [
      { kind: 'rest', amount: 1 },
      { kind: 'water', amount: 15 },
    ],
  },
  {
    id: 'gnomes-market',
    name: 'The Gnomes’ Market',
    glyph: 'gems',
    tone: 'plain',
    habitats: ['caverns'],
    when: 'day',
    band: 'positive',
    sign: 'A stone on the path has a neat hole in it, and through the hole someone is looking at you.',
    sighting: 'The wall opens, and there is a row of stalls, lit by beetles.',
    readAloud:
      'They do not want your gold, which they use for drains. They want wood. A tent peg is passed from hand to hand, and smelled; a spoon causes a scuffle. An old woman offers a garnet for an acorn, and asks if it is true about the size.',
    clue: 'Someone has been following you, and collecting the splinters from your torches.',
    doing:
      'Odds and ends of wood buy mushroom bread and small gems. They would pay a fortune for a whole plank, and will be at this spot again in a month.',
    boons: [
      { kind: 'food', amount: 20 },
      { kind: 'money', amount: 50 },
    ],
  },
  {
    id: 'geode',
    name: 'The Geode',
    glyph: 'crystal-growth',
    tone: 'wondrous',
    habitats: ['caverns'],
    when: 'day',
    band: 'very-positive',
    sign: 'A stone rolls from under your foot, through a hole, and lands with a chime.',
    sighting: 'You put the light through, and it comes back from ten thousand places.',
    readAloud:
      'It is a bubble in the rock, as big as a temple, and lined all over with violet spears. Nothing has ever breathed here. When one of you speaks, the whole chamber takes up the word, and is still saying it, sweetly, when you leave.',
    clue: 'The wall here sounds like a bell when it is knocked.',
    doing:
      'What has already fallen is worth the sum. The chamber keeps the first thing said in it for ever, and each crystal taken from it whispers the same, so ask the players what it was.',
    boons: [{ kind: 'money', amount: 500 }],
  },
];
