import { Document, isCollection, isMap, isScalar, visit, type Node, type Pair, type Scalar, type YAMLMap } from 'yaml';
import { Ruleset, RULESET_VERSION } from '../schema/ruleset';

/** The published JSON Schema, in `public`. */
export const SCHEMA_FILE = 'ruleset.schema.json';

const WIDTH = 120;
/**
 * These fields hold sentences. They are never written between braces, where a comma that someone added would end the
 * value.
 */
const SENTENCES = ['text', 'words', 'note'];

/** How long a value is on one line; Infinity if it should not be put on one. */
function widthOf(node: unknown): number {
  if (isScalar(node)) return String(node.value).length + 2 * Number(/[,:#[\]{}]|^\d+$/.test(`${node.value}`));
  if (!isCollection(node)) return 0;
  const widths = isMap(node)
    ? node.items.map(({ key, value }) => (SENTENCES.includes(`${key}`) ? Infinity : widthOf(key) + 2 + widthOf(value)))
    : node.items.map(widthOf);
  return widths.reduce((sum, width) => sum + width + 2, 2);
}

/** A ruleset as YAML for a person to edit. `schemaAddress` is where their editor can find the JSON Schema. */
export function writeRuleset(ruleset: Ruleset, schemaAddress: string): string {
  // Parsing puts the fields in the schema's order.
  const document = new Document(Ruleset.parse(ruleset), { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_, node, above) {
      const depth = above.filter(isCollection).length;
      const { key = '' } = above.at(-1) as { key?: Node };
      const holdsEntries = isMap(node) && node.items.every(({ value }) => isMap(value));
      // The terrains are a table, which is easier to read with a long row than with some rows broken up.
      const isRow = depth === 2 && `${(above[2] as Pair).key}` === 'terrains';
      node.flow = isRow || (depth > 1 && !holdsEntries && 2 * depth + `${key}`.length + widthOf(node) <= WIDTH);
      return node.flow ? visit.SKIP : undefined;
    },
  });
  for (const { key, value } of (document.contents as YAMLMap<Scalar<keyof Ruleset>>).items) {
    const { description } = Ruleset.shape[key.value];
    if (isCollection(value)) Object.assign(key, { spaceBefore: true, commentBefore: description && ` ${description}` });
  }
  document.commentBefore = ` yaml-language-server: $schema=${schemaAddress}\n Travel rules for Hexmarch, in version ${RULESET_VERSION} of its format. Import them on the Rules tab.`;
  return document.toString({ lineWidth: 0 });
}
