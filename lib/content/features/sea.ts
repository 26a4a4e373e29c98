import type { FeatureEntry } from '@/lib/content/entries';

export const SEA_MARKS: readonly FeatureEntry[] = [
  {
    id: 'lightship',
    name: 'The Lightship',
    glyph: 'lighthouse',
    tone: 'grim',
    habitats: ['sea'],
    hidden: false,
    clues: [
      'A slick of lamp oil winds across the water.',
      'At night, a red spark shows low down, always on the same bearing.',
      'A bell tolls with the swell, and somebody is calling out a count.',
    ],
    sign: 'A red gleam rises and dips, far ahead.',
    sighting: 'A stubby vessel with a lantern for a mast is straining at an enormous chain.',
    readAloud:
      'There is no reef here, and no shoal. The chain goes straight down, with links as long as a man. Three keepers are measuring it where it leaves the deck, and they do not look up until they have written the figure down.',
    secret:
      'The ship is a float, and the chain is fast to something asleep on the bottom. The keepers are to fire the lantern green if it ever goes slack. It has slackened nine feet this year, and their relief is overdue.',
  },
  {
    id: 'raft-town',
    name: 'The Town of Hulls',
    glyph: 'ship-wreck',
    tone: 'wondrous',
    habitats: ['sea'],
    hidden: false,
    clues: [
      'A cabbage leaf floats past, quite fresh.',
      'Driftwood is scarce here. What there is has been marked with an owner’s notch.',
      'A cock crows at dawn, with no land in sight.',
    ],
    sign: 'Smoke is rising from the open sea, in many thin threads.',
    sighting: 'Sixty wrecks are lashed side by side, with washing strung between their masts.',
    readAloud:
      'Beans climb the shrouds and goats graze the quarterdecks. The whole place creaks and turns slowly in the current. A girl who has never seen land takes your line, and asks whether it is true that it keeps still.',
    secret:
      'Whatever is lost in this ocean drifts here in the end, people included. They will trade any of it for earth, pound for pound. The oldest hulk, at the centre, is of no known build, and its hatch has never been opened.',
  },
  {
    id: 'drowned-road',
    name: 'The Drowned Causeway',
    glyph: 'sea-cliff',
    tone: 'wondrous',
    habitats: ['sea'],
    hidden: true,
    clues: [
      'The swell trips and steepens along one line, as straight as a rule.',
      'A sounding finds no bottom, and the next, a few yards on, finds it at one fathom.',
      'The lead comes up with a chip of blue tile stuck to it.',
    ],
    sign: 'A pale stripe lies across the dark water.',
    sighting: 'Just under the surface there are paving stones, and a kerb, and a milestone.',
    readAloud:
      'The road stands on arches that go down out of sight. It comes from one empty horizon and runs to the other. At the ebb it is only ankle deep, and you can see that the weed has been worn away in two ruts.',
    secret:
      'It joined two kingdoms, and both are under the sea. Their mail coach still runs, at the lowest tide of each month. It stops for anyone who waits at the milestone, and passengers can breathe for as long as they keep their tickets.',
  },
];
