import type { CreatureId } from '@/lib/content/creatures';
import { FIELDS, HILLS, PEAKS, WASTES, WOODS } from '@/lib/content/encounters/habitats';
import type { CreatureEntry } from '@/lib/content/entries';

export const FOLK: readonly CreatureEntry<CreatureId>[] = [
  {
    id: 'first-time-bandits',
    name: 'First-Time Bandits',
    glyph: 'bandit',
    terrains: [...FIELDS, ...WOODS, 'hills', 'coast', 'moor'],
    creature: 'bandit',
    fewest: 2,
    most: 12,
    liesInWait: true,
    sign: 'Somebody nearby is whispering the same sentence over and over.',
    sighting: 'Crouched shapes in flour-sack hoods, each nudging another to go first.',
    readAloud:
      '“Your money and your life,” says the tallest. “Or,” hisses another. The bandits hold their crossbows the way one holds somebody else’s baby, and every bolt is pointing at you.',
    clue: 'Clog prints, a ploughman’s stride, and a patch of ground where the same leap from cover has been practised all day.',
    doing: 'Attempting their first robbery. The bailiff took their seed corn last week.',
    wants: 'Twelve gold pieces for seed, and for their mothers never to hear of this.',
    wayThrough:
      'Ask any of them their name and they answer without thinking. After that they will take a loan, a job, or a promise to have words with the bailiff.',
  },
  {
    id: 'kobold-surveyors',
    name: 'Kobold Surveyors',
    glyph: 'horned-reptile',
    terrains: [...HILLS, ...PEAKS, ...WASTES, 'tundra'],
    creature: 'kobold',
    fewest: 2,
    most: 12,
    liesInWait: false,
    sign: 'A red string runs across your way at shin height, dead straight, out of sight.',
    sighting: 'Small, snouted figures squint along a stick and wave furiously for you to move left.',
    readAloud:
      'The kobolds have pegged out an area the size of a town. One consults a plan, looks at your feet and bares its teeth. “You are standing,” it says, “in Her Magnificence’s bath.”',
    clue: 'The string is no tripwire. Its pegs are numbered in Draconic, and little clawed feet have paced between them.',
    doing: 'Laying out a palace for a dragon. They have no dragon yet, but hope this will attract one.',
    wants: 'To be taken seriously, and news of any dragon in need of staff.',
    wayThrough:
      'Leave by the pegged-out doors and never step over a wall. Anyone who has seen a real dragon is pressed to stay and advise on the ceilings.',
  },
  {
    id: 'cultists-running-late',
    name: 'Cultists Running Late',
    glyph: 'cultist',
    terrains: [...WASTES, 'moor', 'swamp', 'jungle', 'tundra', 'coast', 'barren-hills'],
    creature: 'cultist',
    fewest: 2,
    most: 12,
    liesInWait: false,
    sign: 'A dropped black candle, then another, then a single sandal.',
    sighting: 'Robed figures hurry along with their hems hitched up, arguing over a chart.',
    readAloud:
      'The cultists stop, wheezing. They have the knife, the bowl and the holy hour, which is nearly on them. What they have is also a chewed rope where the goat used to be. One by one, they look at you.',
    clue: 'Sandalled feet run one way. Small cloven hooves, trailing a rope, run the other and are much fresher.',
    doing: 'Racing to an altar a mile off, having lost the sacrifice.',
    wants: 'Anything with a pulse, within the hour, or the Sleeper will wake. So they were told.',
    wayThrough:
      'Catch the goat (Survival DC 12), or check their chart (Arcana DC 12) and show that the hour passed on Tuesday and nothing woke.',
  },
];
