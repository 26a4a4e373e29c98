import { linksTo, tablesLinkedIn } from '@/lib/dice/table-links';
import { TERRAIN_IDS, TERRAINS, type TerrainId } from '@/lib/terms/terrain';
import type { RollTable, TableUse } from '@/lib/travel/records/random-table';

/** A table for "forest" serves every kind of forest. */
const FAMILIES: [words: string, terrains: TerrainId[]][] = [
  ['forest|wood|woodland|sylvan', ['light-forest', 'medium-forest', 'deep-forest']],
  ['hill|foothill|highland', ['hills', 'rugged-hills', 'barren-hills']],
  ['mountain|alpine', ['mountains', 'high-mountains']],
  ['plain|grassland|steppe|savannah?', ['plains', 'prairie']],
  ['farm|farmland|rural', ['farmland']],
  ['prairie', ['prairie']],
  ['coast|coastal|coastline|beach|shore', ['coast']],
  ['jungle|rainforest', ['jungle']],
  ['swamp|marsh|marshland|fen|bog|wetland', ['swamp']],
  ['moor|moorland|heath', ['moor']],
  ['desert', ['desert']],
  ['waste|wasteland|badland', ['wasteland']],
  ['desolation', ['desolation']],
  ['tundra|arctic', ['tundra']],
  ['sea|ocean|nautical|lake', ['water']],
  ['cave|cavern|underdark|underground', ['caverns']],
  ['city|cities|urban', ['city']],
];

const NOT_ENCOUNTERS =
  'treasure|loot|weather|name|rumou?r|forage|foraging|herb|plant|ingredient|item|trinket|shop|good|trap|smell|sound';

/** The words of a name, with a space at each end. */
const spaced = (name: string) =>
  ` ${name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()} `;

function placeInName(name: string, regions: ReadonlyMap<number, string>): TableUse | null {
  let rest = spaced(name);
  // What one part of the name has matched cannot match again: "Black Forest" is a region, and not every forest.
  function takes(phrase: string): boolean {
    const found = phrase.trim() !== '' && rest.includes(phrase);
    if (found) rest = rest.replace(phrase, ' ');
    return found;
  }
  const says = (words: string) => new RegExp(` (?:${words})(?:e?s)? `).test(rest);

  const named = [...regions]
    .sort(([, a], [, b]) => b.length - a.length)
    .filter(([, region]) => takes(spaced(region).replace(/^ the /, ' ')))
    .map(([number]) => number);
  const exact = TERRAIN_IDS.filter((id) => TERRAINS[id].name.includes(' ') && takes(spaced(TERRAINS[id].name)));
  const terrains = [...new Set([...exact, ...FAMILIES.flatMap(([words, family]) => (says(words) ? family : []))])];
  const along = (['road', 'river'] as const).filter((line) => says(line === 'road' ? 'road|roadside|highway' : line));
  const [day, night] = [says('day|daytime|daylight'), says('night|nighttime|nocturnal')];
  if (says(NOT_ENCOUNTERS) || named.length + terrains.length + along.length === 0) return null;
  return {
    for: says('feature|landmark|location|discover(?:y|ie)|points? of interest') ? 'features' : 'encounters',
    terrains,
    regions: named,
    ...(along.length > 0 && { along }),
    ...(day !== night && { when: day ? 'day' : 'night' }),
    mode: 'instead',
  };
}

/** Where each table's name says that it belongs. One that another table rolls on is only a part of that one. */
export function suggestedUses(tables: readonly RollTable[], regions: ReadonlyMap<number, string>): (TableUse | null)[] {
  const links = [...new Set(tables.flatMap(({ rows }) => rows.flatMap(({ text }) => tablesLinkedIn(text))))];
  return tables.map(({ name }) => (links.some((link) => linksTo(link, name)) ? null : placeInName(name, regions)));
}
