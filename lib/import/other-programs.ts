import { at, isRecord, listAt, textAt } from './json';
import { FileRefusal } from './refusal';

/** A file that GMs bring and that we cannot read, how to know it, and what to do instead. */
interface Stranger {
  advice: string;
  name?: RegExp;
  /** Tried on the file's first lines. */
  start?: RegExp;
  json?: (json: unknown) => boolean;
}

const has = (json: unknown, ...paths: string[]) => paths.every((path) => at(json, path) !== undefined);

const mapFrom = (program: string) =>
  `This is a map from ${program}, which cannot be read. Export its picture there, and use that as a map image.`;

const STRANGERS: Stranger[] = [
  {
    advice: mapFrom('Tiled'),
    start: /<(?:map|tileset)\s[^>]*\b(?:tilewidth|tiledversion)=/,
    json: (json) => has(json, 'tiledversion') || has(json, 'tilewidth', 'layers'),
  },
  {
    advice: mapFrom('Azgaar’s Fantasy Map Generator'),
    start: /^[\d.]+\|[^\n]*azgaar/i,
    json: (json) =>
      /azgaar/i.test(textAt(json, 'info.description')) ||
      has(json, 'pack.cells') ||
      has(json, 'pack.burgs') ||
      has(json, 'info.mapName') ||
      has(listAt(json, 'features')[0], 'properties.biome', 'properties.neighbors'),
  },
  { advice: mapFrom('HexFriend'), name: /\.hexfriend$/i, json: (json) => has(json, 'TerrainField') },
  {
    advice: mapFrom('Hex Kit'),
    json: (json) => has(json, 'infoLayer') || listAt(json, 'layers').some((layer) => has(layer, 'tiles')),
  },
  { advice: mapFrom('Wonderdraft'), name: /\.wonderdraft_map$/i },
  { advice: mapFrom('Dungeondraft'), name: /\.(?:dungeondraft_map|dd2vtt)$/i },
  {
    advice:
      'This is a map from Hexographer. Open it in Worldographer and save it as .wxx, or use its picture as a map image.',
    name: /\.hxm$/i,
  },
  {
    advice: 'This is a character from Roll20, which cannot be read. Type its figures into the character form.',
    json: (json) =>
      ['attribs', 'character.attribs', 'char.attribs'].some((path) => has(json, path)) ||
      has(json, 'schema_version', 'character'),
  },
  {
    advice:
      'This is an export from Roll20, which cannot be read. Paste a table as text, type a character into its form, or use a map’s picture as a map image.',
    json: (json) =>
      has(json, 'campaign_id') ||
      has(json, 'R20Exporter_format') ||
      has(json, 'schema_version') ||
      has(listAt(json, 'items')[0], 'weight', 'avatar'),
  },
  {
    advice:
      'This is a file from Fantasy Grounds, which cannot be read. Paste a table as text, or type a character into its form.',
    start: /<root\s[^>]*\brelease=/,
  },
  {
    advice: 'This is a Foundry scene, which holds no terrain. Use its background picture as a map image.',
    json: (json) => has(json, 'grid', 'walls'),
  },
  {
    advice: 'This is a Foundry journal. Copy a table from its page, and paste that.',
    json: (json) => listAt(json, 'pages').some((page) => isRecord(at(page, 'text'))),
  },
  {
    advice:
      'This is one piece of a Foundry compendium. In Foundry, import the table or actor, then use Export Data on it.',
    name: /\.ldb$/i,
  },
  {
    advice: 'This spreadsheet cannot be read. Save it as CSV or a new .xlsx file, or copy its cells and paste them.',
    name: /\.(?:xlsx?|ods|numbers)$/i,
  },
  {
    advice: 'This is a document. Copy a table from it, and paste that.',
    name: /\.(?:pdf|docx?|odt|pages)$/i,
    start: /^(?:%PDF-|\{\\rtf)/,
  },
];

/** Throws if the file is known to be another program's. Give whatever is known of it. */
export function refuseStranger(file: { name?: string; text?: string; json?: unknown }): void {
  const start = file.text?.slice(0, 2000) ?? '';
  const stranger = STRANGERS.find(
    (known) => known.name?.test(file.name ?? '') || known.start?.test(start) || known.json?.(file.json),
  );
  if (stranger) throw new FileRefusal(stranger.advice);
}
