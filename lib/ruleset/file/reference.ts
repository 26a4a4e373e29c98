import { capitalised } from '@/lib/text/capitalised';
import { rulesetJsonSchema, type JsonSchema } from './json-schema';

const OPENING = `# Ruleset fields

This page lists every field of a [ruleset file](ruleset-files.md). Fields in **bold** must be given, and a yes-or-no field
that is left out means no. Where a field takes dice, it also takes a whole number.
\`npm run ruleset-schema\` writes the page from the schema.`;

/** Longer lists of choices are given once, at the end. */
const LONGEST_INLINE = 8;

const code = (values: readonly unknown[]) => values.map((value) => `\`${value}\``).join(', ');
const table = (heads: string[], rows: string[][]) =>
  [heads, heads.map(() => '-'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

/** The manual's page of fields, as Markdown. */
export function rulesetReference(): string {
  const root = rulesetJsonSchema();
  const parts = root.definitions as Record<string, JsonSchema>;
  const lists = new Map<string, number>();

  function takes(schema: JsonSchema): string {
    const { $ref, type, minimum, maximum } = schema;
    const [only] = (schema.allOf ?? []) as JsonSchema[];
    if (only) return takes(only);
    if ($ref) return `[${$ref.split('/').at(-1)}](#${$ref.split('/').at(-1)})`;
    if (schema.const !== undefined) return code([schema.const]);
    if (schema.enum) {
      const choices = code([...new Set(schema.enum.map(String))]);
      if (schema.enum.length <= LONGEST_INLINE) return choices;
      if (!lists.has(choices)) lists.set(choices, lists.size + 1);
      return `${code(schema.enum.slice(0, 1))} or another of [list ${lists.get(choices)}](#lists)`;
    }
    if (schema.anyOf) return (schema.anyOf as JsonSchema[]).map(takes).join(' or ');
    if (type === 'array') return `list of ${takes(schema.items as JsonSchema)}`;
    if (schema.properties) return `{ ${fieldsIn(schema).join('; ')} }`;
    if (type === 'object') {
      const keys = takes(schema.propertyNames as JsonSchema);
      return `${takes(schema.additionalProperties as JsonSchema)} by ${keys}`;
    }
    if (type === 'boolean') return 'yes or no';
    if (minimum !== undefined) return `${minimum} to ${maximum!.toLocaleString('en')}`;
    if (Array.isArray(type)) return 'dice';
    return schema.pattern?.startsWith('^[a-z]') ? 'id' : 'text';
  }

  const fieldsOf = ({ properties = {}, required = [] }: JsonSchema, prefix = '') =>
    Object.entries(properties as Record<string, JsonSchema>).map(([key, field]) => {
      const name = code([prefix + key]);
      return { key, field, name: required.includes(key) ? `**${name}**` : name };
    });
  const fieldsIn = (schema: JsonSchema) =>
    fieldsOf(schema).flatMap(({ key, name, field }) => (key === 'do' ? [] : `${name}: ${takes(field)}`));

  const rowsOf = (schema: JsonSchema, prefix = ''): string[][] =>
    fieldsOf(schema, prefix).flatMap(({ key, name, field }) => {
      const opened = fieldsOf(field).some((inner) => inner.field.description);
      const row = [
        name,
        opened ? '' : takes(field),
        field.description ?? (key === 'name' ? 'What the screens call it.' : ''),
      ];
      return opened ? [row, ...rowsOf(field, `${prefix}${key}.`)] : [row];
    });

  const told = new Set<unknown>();
  function bodyOf(schema: JsonSchema): string {
    if (schema.properties) return table(['Field', 'Takes', 'Meaning'], rowsOf(schema));
    if (!schema.oneOf) return `It takes ${takes(schema)}.`;
    const rows = (schema.oneOf as JsonSchema[]).flatMap((effect) => {
      const kind = (effect.properties!.do as JsonSchema).const;
      if (told.has(kind)) return [];
      told.add(kind);
      return [[code([kind]), fieldsIn(effect).join('; '), effect.description ?? '']];
    });
    return table(['`do`', 'With', 'Meaning'], rows);
  }

  const order = ['period', 'pace', 'terrain', 'role', 'duty', 'outcome', 'effect'];
  const sections = [...new Set([...order, ...Object.keys(parts)])].map(
    (id) => `## ${capitalised(id)}\n\n${parts[id]!.description}\n\n${bodyOf(parts[id]!)}`,
  );
  const document = `## The document\n\n${bodyOf(root)}`;
  const longLists = [...lists].map(([choices, number]) => `${number}. ${choices}`).join('\n');
  return [OPENING, document, ...sections, '## Lists', longLists].join('\n\n');
}
