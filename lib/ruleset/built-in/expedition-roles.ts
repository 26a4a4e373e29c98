import type { Effect } from '../schema/effects';
import type { Ruleset } from '../schema/ruleset';

const SNEAK: Effect = { do: 'sneak-ahead', initiative: 2, aloneAt: 5 };
const FORAGE: Effect = { do: 'forage', water: 'fills', gear: true };

export const EXPEDITION_ROLES: Ruleset['roles'] = {
  navigator: {
    name: 'Navigator',
    glyph: 'compass',
    most: 1,
    check: { skills: ['survival'], minor: 'nature', tool: 'navigator' },
    onlyPassing: true,
    travelling: { text: 'Find the way into each new hex.' },
    camp: {
      text: 'Take bearings for the road ahead.',
      dc: 'navigation',
      success: [
        { do: 'find-bearings' },
        { do: 'boost', name: 'Bearings taken', gives: 'advantage', roles: ['navigator'] },
      ],
    },
  },
  scout: {
    name: 'Scout',
    glyph: 'spyglass',
    check: { skills: ['stealth'], minor: 'survival' },
    travelling: { text: 'Slip ahead and see them first.', success: [SNEAK] },
    camp: { text: 'Scout the next hex on the route.', always: [{ do: 'scout-next-hex' }], success: [SNEAK] },
  },
  forager: {
    name: 'Forager',
    glyph: 'berries-bowl',
    check: { skills: ['nature'], minor: 'survival', tool: 'herbalism' },
    unhurried: true,
    travelling: { text: 'Find food and water.', dc: 'forage', success: [FORAGE] },
    camp: { text: 'Spend the day finding food and water.', dc: 'forage', advantage: true, success: [FORAGE] },
  },
  trailblazer: {
    name: 'Trailblazer',
    glyph: 'machete',
    check: { skills: ['survival'], minor: 'nature', tool: 'woodcarver' },
    gear: 'slashing-weapon',
    speed: 0.5,
    onlyPassing: true,
    travelling: {
      text: 'Cut a lasting trail, at half speed.',
      dc: 'navigation',
      always: [{ do: 'mark-trail' }],
      success: [{ do: 'clear-hazard' }],
    },
    camp: { text: 'Improve the trail in this hex.', always: [{ do: 'mark-trail' }] },
  },
  sentinel: {
    name: 'Sentinel',
    glyph: 'lantern-flame',
    check: { skills: ['perception'], minor: 'survival' },
    travelling: { text: 'Keep the party from being surprised.', success: [{ do: 'raise-alarm' }] },
    camp: { text: 'Stand guard, and keep the night watch.', success: [{ do: 'raise-alarm' }] },
  },
  quartermaster: {
    name: 'Quartermaster',
    glyph: 'cooking-pot',
    most: 1,
    check: { skills: ['nature'], minor: 'survival', tool: 'cook' },
    keepsStores: true,
    travelling: { text: 'Make the food go further.', dc: 15, success: [{ do: 'cook' }] },
    camp: { text: 'Cook at leisure, so the food goes further.', dc: 15, advantage: true, success: [{ do: 'cook' }] },
  },
  cartographer: {
    name: 'Cartographer',
    glyph: 'quill-ink',
    most: 1,
    check: { skills: ['nature'], minor: 'survival', tool: 'cartographer' },
    gear: 'cartographer',
    uses: 'parchment',
    unhurried: true,
    travelling: { text: 'Map each hex you cross.', dc: 'navigation', success: [{ do: 'map' }] },
    camp: { text: 'Map this hex, and survey the distance.', dc: 'navigation', success: [{ do: 'map' }] },
  },
  tracker: {
    name: 'Tracker',
    glyph: 'paw-print',
    check: { skills: ['survival'], minor: 'investigation' },
    travelling: { text: 'Read the signs of what is ahead.', dc: 'navigation', success: [{ do: 'clue' }] },
    camp: { text: 'Learn what lives in this hex.', dc: 'navigation', success: [{ do: 'clue' }] },
  },
};
