import type { FeatureEntry } from '@/lib/content/entries';

/** For the habitats that have no others. */
export const FAR_PLACES: readonly FeatureEntry[] = [
  {
    id: 'hanging-city',
    name: 'The Hanging City',
    glyph: 'stalactites',
    tone: 'wondrous',
    habitats: ['caverns'],
    hidden: false,
    clues: [
      'A roof tile lies on the cavern floor, a long way from any roof.',
      'There is a midden here, with no houses near it, and it is highest in the middle.',
      'A rope ladder comes down out of the dark, and ends ten feet above your heads.',
    ],
    sign: 'Something creaks, far overhead.',
    sighting: 'Your light just reaches the tips of some enormous stalactites. They have windows.',
    readAloud:
      'Each is hollowed into a tower, point downwards, and bridges run between them like cobweb. There is not a light anywhere. All the ladders have been drawn up but one, and that has been gnawed.',
    secret:
      'Its people built up there to be safe from what walks on the floor, and were, for six hundred years. Then it learned to climb. Their treasury is in the lowest tip of the largest tower, and so is it.',
  },
  {
    id: 'first-door',
    name: 'The First Door',
    glyph: 'stone-tablet',
    tone: 'grim',
    habitats: ['caverns'],
    hidden: true,
    clues: [
      'The passages here are all slightly too straight.',
      'Every loose stone has been carried from this part of the cave, in one direction.',
      'There are handprints on the wall, in red, and all the fingers point back.',
    ],
    sign: 'The tunnel ends in a heap of stones, each about as big as a person could carry.',
    sighting: 'Behind the heap is a wall, and behind a gap in that, an older wall.',
    readAloud:
      'There are nine, one inside another, and each is cruder than the last. The innermost is only mud, with the marks of fingers in it, and not quite human ones. It is warm, and there is a small new hole at the bottom.',
    secret:
      'Every people that has ever lived here has found it, listened, and added a wall. What is inside only talks. It is always right, and nobody has ever been the better for what it told them.',
  },
  {
    id: 'walled-up-street',
    name: 'The Walled-Up Street',
    glyph: 'brick-wall',
    tone: 'grim',
    habitats: ['city'],
    hidden: true,
    clues: [
      'The house numbers here jump from 40 to 72.',
      'From a roof, you can count more chimneys than there are front doors.',
      'A cat goes in at a drain, and comes out with a very old ribbon.',
    ],
    sign: 'There is a place in the wall where the bricks are a different size.',
    sighting: 'Behind it is a whole lane, roofed over, with the shop signs still hanging.',
    readAloud:
      'It was shut up in a plague year, with everyone inside, and the city built on top. The tables are laid. Somebody has kept the step of one house scrubbed, and there is a thread of smoke from its stove.',
    secret:
      'Eleven people lived, and their descendants still do, coming out at night by the drains. They believe that they carry the sickness, and are careful never to touch anyone. They do not.',
  },
  {
    id: 'thieves-chapel',
    name: 'The Thieves’ Chapel',
    glyph: 'church',
    tone: 'plain',
    habitats: ['city'],
    hidden: false,
    clues: [
      'Keys have been nailed to a doorpost, dozens of them, all filed.',
      'People with quiet shoes touch their caps as they pass a certain cellar.',
      'A watchman stops dead at a line of white cobbles, and goes round.',
    ],
    sign: 'There is a smell of candle wax, coming up through a grating.',
    sighting: 'Steps lead down to a low room, which glitters.',
    readAloud:
      'Everything in it was stolen, from the altar to the spoons, and nothing has ever been taken from it. The saint has her finger to her lips. Along the wall, people whose faces are on posters are sleeping like children.',
    secret:
      'It is lawful sanctuary, by a charter that was itself stolen and cannot be revoked. Anything taken in the city can be bought back here within three days, at a tenth, with no questions.',
  },
];
