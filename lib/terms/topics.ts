/** What a line of the journal can be about, with its heading and glyph on the day's timeline. */
export const TOPICS = {
  'day.began': { title: 'Dawn', glyph: 'sunrise' },
  'hex.entered': { title: 'New hex', glyph: 'footsteps' },
  'map.entered': { title: 'Another map', glyph: 'cave-entrance' },
  'party.arrived': { title: 'Arrived', glyph: 'flying-flag' },
  'party.turned-back': { title: 'Turned back', glyph: 'footsteps' },
  'party.regrouped': { title: 'The party', glyph: 'flying-flag' },
  'party.halted': { title: 'Halted', glyph: 'hourglass' },
  'time.spent': { title: 'Stopped a while', glyph: 'hourglass' },
  'days.passed': { title: 'Days passed', glyph: 'hourglass' },
  'clock.due': { title: 'A clock falls due', glyph: 'ringing-bell' },
  'mover.noticed': { title: 'On the move', glyph: 'spyglass' },
  'course.held': { title: 'On course', glyph: 'compass' },
  'course.missed': { title: 'Wrong turn', glyph: 'compass' },
  'party.lost': { title: 'Lost', glyph: 'compass' },
  'party.drifted': { title: 'Drifted', glyph: 'compass' },
  'bearings.found': { title: 'Bearings', glyph: 'compass' },
  'hex.surveyed': { title: 'Exploring', glyph: 'treasure-map' },
  'hex.explored': { title: 'Explored', glyph: 'treasure-map' },
  'hex.mapped': { title: 'Mapping', glyph: 'quill-ink' },
  'hex.scouted': { title: 'Scouting', glyph: 'spyglass' },
  'trail.cut': { title: 'Trail', glyph: 'machete' },
  'entry.found': { title: 'Found', glyph: 'position-marker' },
  'clue.found': { title: 'Clue', glyph: 'paw-print' },
  'check.made': { title: 'Encounter check', glyph: 'rolling-dices' },
  'd100.rolled': { title: 'The d100', glyph: 'rolling-dices' },
  'tracks.found': { title: 'Tracks', glyph: 'paw-print' },
  'encounter.met': { title: 'Encounter', glyph: 'crossed-swords' },
  'encounter.dropped': { title: 'Set aside', glyph: 'crossed-swords' },
  'roll.called': { title: 'Called roll', glyph: 'dice-twenty-faces-twenty' },
  'supplies.gained': { title: 'Supplies', glyph: 'knapsack' },
  'camp.made': { title: 'Camp', glyph: 'camping-tent' },
  'night.aboard': { title: 'Night aboard', glyph: 'anchor' },
  'night.sailed': { title: 'Under way', glyph: 'ship-wheel' },
  'vessel.handled': { title: 'Vessel', glyph: 'anchor' },
  'food.foraged': { title: 'Foraging', glyph: 'berries-bowl' },
  'goods.gathered': { title: 'Gathering', glyph: 'herbs-bundle' },
  'food.improved': { title: 'Cooking', glyph: 'cooking-pot' },
  'water.refilled': { title: 'Water', glyph: 'waterskin' },
  'food.ran-short': { title: 'Hunger', glyph: 'bread' },
  'water.ran-short': { title: 'Thirst', glyph: 'waterskin' },
  'animals.went-short': { title: 'Animals', glyph: 'horse-head' },
  'exhaustion.gained': { title: 'Exhaustion', glyph: 'tired-eye' },
  'exhaustion.rested': { title: 'Rest', glyph: 'night-sleep' },
  'duty.done': { title: 'Duty', glyph: 'knapsack' },
  'supply.ran-short': { title: 'Run out', glyph: 'knapsack' },
  'affliction.changed': { title: 'Affliction', glyph: 'tired-eye' },
  'traveller.died': { title: 'Death', glyph: 'tombstone' },
} as const;

export type Topic = keyof typeof TOPICS;

/** A Navigator who held the course for a hex or two, and then lost it, is remembered only for the end. */
export function worthRetelling<Line extends { topic: Topic }>(lines: readonly Line[]): Line[] {
  const lost = lines.some(({ topic }) => topic === 'party.lost');
  return lines.filter(({ topic }) => !(lost && topic === 'course.held'));
}

/** A day has one line of these, which says where the night was spent. */
export const NIGHTS: readonly Topic[] = ['camp.made', 'night.aboard', 'night.sailed'];
