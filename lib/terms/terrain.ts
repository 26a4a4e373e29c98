/** Stored maps hold a terrain as its place in this list: add to the end, and never reorder. */
export const TERRAIN_IDS = [
  'plains',
  'farmland',
  'prairie',
  'coast',
  'light-forest',
  'medium-forest',
  'deep-forest',
  'hills',
  'rugged-hills',
  'barren-hills',
  'mountains',
  'high-mountains',
  'jungle',
  'swamp',
  'moor',
  'desert',
  'wasteland',
  'desolation',
  'tundra',
  'water',
  'caverns',
  'city',
] as const;

export type TerrainId = (typeof TERRAIN_IDS)[number];
export type LandId = Exclude<TerrainId, 'water'>;
export const LAND_IDS = TERRAIN_IDS.filter((id) => id !== 'water');

export const WAYS = ['trackless', 'road', 'highway'] as const;
export type Way = (typeof WAYS)[number];

export const TERRAINS: Record<TerrainId, { name: string; fill: string; glyph: string }> = {
  plains: { name: 'Plains', fill: '#d9d09a', glyph: 'high-grass' },
  farmland: { name: 'Farmland', fill: '#e6d092', glyph: 'wheat' },
  prairie: { name: 'Prairie', fill: '#dcc680', glyph: 'grass' },
  coast: { name: 'Coast', fill: '#ecdcae', glyph: 'seagull' },
  'light-forest': { name: 'Light forest', fill: '#bbc083', glyph: 'beech' },
  'medium-forest': { name: 'Medium forest', fill: '#96ae6e', glyph: 'forest' },
  'deep-forest': { name: 'Deep forest', fill: '#6f9263', glyph: 'pine-tree' },
  hills: { name: 'Hills', fill: '#d8b978', glyph: 'hills' },
  'rugged-hills': { name: 'Rugged hills', fill: '#c7a271', glyph: 'falling-rocks' },
  'barren-hills': { name: 'Barren hills', fill: '#cda785', glyph: 'stone-pile' },
  mountains: { name: 'Mountains', fill: '#b8a48b', glyph: 'peaks' },
  'high-mountains': { name: 'High mountains', fill: '#c4beb6', glyph: 'summits' },
  jungle: { name: 'Jungle', fill: '#62a078', glyph: 'palm-tree' },
  swamp: { name: 'Swamp', fill: '#8ea58b', glyph: 'reed' },
  moor: { name: 'Moor', fill: '#bba99f', glyph: 'fern' },
  desert: { name: 'Desert', fill: '#f0cd8e', glyph: 'cactus' },
  wasteland: { name: 'Wasteland', fill: '#c4a08c', glyph: 'dead-wood' },
  desolation: { name: 'Desolation', fill: '#9d948d', glyph: 'desert-skull' },
  tundra: { name: 'Tundra', fill: '#dde3dc', glyph: 'snowflake-2' },
  water: { name: 'Open water', fill: '#7ca3a2', glyph: 'waves' },
  caverns: { name: 'Caverns', fill: '#8c8496', glyph: 'cave-entrance' },
  city: { name: 'City', fill: '#c9ab98', glyph: 'village' },
};
