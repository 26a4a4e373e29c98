// The build ships only the glyphs that the source names, so a ruleset may name no others.

export const ROLE_GLYPHS = [
  'compass',
  'spyglass',
  'berries-bowl',
  'herbs-bundle',
  'machete',
  'lantern-flame',
  'cooking-pot',
  'quill-ink',
  'paw-print',
  'campfire',
  'crossed-swords',
  'conversation',
  'horse-head',
  'sparkles',
  'lyre',
] as const;

export const VESSEL_GLYPHS = [
  'sailboat',
  'canoe',
  'paddles',
  'small-fishing-sailboat',
  'caravel',
  'galleon',
  'drakkar',
  'trireme',
  'zeppelin',
] as const;
