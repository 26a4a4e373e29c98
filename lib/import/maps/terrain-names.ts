import type { TerrainId } from '@/lib/terms/terrain';

/** The first that fits wins, so "Hills Forest Jungle" is judged before plain hills and plain jungle. */
const MATCHES: [RegExp, TerrainId][] = [
  [/\b(?:high|snow\w*) mountain|mountain\w* (?:snow|glacier)|\bpeaks?\b/, 'high-mountains'],
  [/mountain|volcan|alpine/, 'mountains'],
  [/(?:rugged|rocky) hill|hills? rocky|broken land|canyon|cliff|crag|\brocks?\d?$/, 'rugged-hills'],
  [/(?:barren|desert|dead) hill|hills? (?:barren|desert|forest dead)|badland|mesa/, 'barren-hills'],
  [/\b(?:foot)?hill|highland/, 'hills'],
  [/swamp|marsh|wetland|\b(?:bog|fens?|mire)\b|mangrove/, 'swamp'],
  [/jungle|rain ?forest/, 'jungle'],
  [/\bdead\b|waste|barren|\bdust\b|poisoned/, 'wasteland'],
  [/desolat|lava|\bash\b|obsidian/, 'desolation'],
  [/(?:deep|dense|dark|heavy) (?:forest|wood)|forest.* heavy/, 'deep-forest'],
  [/light (?:forest|wood)|forest.* light|\b(?:trees?|firs?|grove|woodlands?)\d?$/, 'light-forest'],
  [/forest|\bwoods?\b|taiga|fung|mushroom/, 'medium-forest'],
  [/beach|coast|shore|island/, 'coast'],
  [/water|ocean|\b(?:seas?|lakes?|fin)\b|reef|kelp|shoal/, 'water'],
  [/tundra|snow|\bice\b|glacier|arctic/, 'tundra'],
  [/desert|\bsand|dune|cactus/, 'desert'],
  [/\bmoor|heath|shrub|scrub|\bbush|brushland/, 'moor'],
  [/farm|\bfields?\b|cultivated|grazing|\bsoil\b/, 'farmland'],
  [/prairie|steppe|savann/, 'prairie'],
  [/plain|grass|meadow/, 'plains'],
];

/** Text Mapper's palette, for a hex that has nothing but a colour. */
export const COLOURS = new Map<string, TerrainId>([
  ['light-green', 'plains'],
  ['green', 'light-forest'],
  ['dark-green', 'deep-forest'],
  ['blue-green', 'swamp'],
  ['light-grey', 'hills'],
  ['grey', 'rugged-hills'],
  ['gray', 'rugged-hills'],
  ['dark-grey', 'swamp'],
  ['white', 'tundra'],
  ['blue', 'water'],
  ['light-blue', 'water'],
  ['dark-blue', 'water'],
  ['water', 'water'],
  ['ocean', 'water'],
  ['light-soil', 'farmland'],
  ['soil', 'farmland'],
  ['dark-soil', 'farmland'],
  ['sand', 'desert'],
  ['dust', 'wasteland'],
  ['rock', 'rugged-hills'],
]);

const wordsOf = (name: string) => name.slice(-80).normalize('NFKC').toLowerCase().replace(/[-_/]/g, ' ');

/** Our nearest terrain to another program's name for one. */
export function matchTerrain(name: string): TerrainId | null {
  const words = wordsOf(name);
  return COLOURS.get(name) ?? MATCHES.find(([pattern]) => pattern.test(words))?.[1] ?? null;
}

export interface PlaceKind {
  kind: 'settlement' | 'feature';
  glyph: string;
}

const PLACES: [RegExp, PlaceKind][] = [
  [/ruin/, { kind: 'feature', glyph: 'ancient-ruins' }],
  [/\b(?:city|capital|town|village|thorp|hamlet|port|settlement)\b/, { kind: 'settlement', glyph: 'village' }],
  [/\b(?:castle|keep|fort|fortress)\b/, { kind: 'feature', glyph: 'castle' }],
  [/tower|lighthouse/, { kind: 'feature', glyph: 'stone-tower' }],
  [/\b(?:caves?|mines?|dungeon)\b/, { kind: 'feature', glyph: 'cave-entrance' }],
  [/\b(?:shrine|temple|church|cathedral|monastery|law|chaos)\b/, { kind: 'feature', glyph: 'church' }],
  [/\b(?:house|inn|hut|camp)\b/, { kind: 'feature', glyph: 'hut' }],
];

export const PLAIN_FEATURE: PlaceKind = { kind: 'feature', glyph: 'position-marker' };

export const matchPlace = (name: string): PlaceKind | null =>
  PLACES.find(([pattern]) => pattern.test(wordsOf(name)))?.[1] ?? null;
