import { isAlias, isMap, isNode, isScalar, isSeq, Scalar, type Document, type Node, type YAMLMap } from 'yaml';
import * as z from 'zod';
import { asId } from '@/lib/input/typed-id';
import { ABILITIES } from '@/lib/terms/characters';
import { clipped } from '@/lib/text/clipped';
import { ruleId } from '../schema/basics';
import { Fault, type Path } from './fault';

// The YAML is parsed with every value left as text, and the schema says what each was meant to be. So 2014 and 1d6
// need no quotes, a role can be called No, and "Light forest", "yes" and "¾" are understood.

type Schema = z.core.$ZodType;

/** A few aliases of aliases can stand for millions of values. */
const MOST_ALIASES = 200;
const MOST_VALUES = 50_000;

const FRACTIONS: Record<string, string> = { '¼': '1/4', '½': '1/2', '¾': '3/4', '⅓': '1/3', '⅔': '2/3', '⅛': '1/8' };
const SPELLINGS = [
  ['color', 'colour'],
  ['armor', 'armour'],
  ['travele', 'travelle'],
  ['traveli', 'travelli'],
  ...Object.entries(ABILITIES).map(([id, name]) => [name.toLowerCase(), id]),
] as [string, string][];

const squashed = (word: string) =>
  SPELLINGS.reduce((sofar, [other, ours]) => sofar.replace(other, ours), word.toLowerCase().replace(/[\s_“”‘’-]/g, ''));
const meantBy = (typed: string, words: readonly string[]) =>
  words.includes(typed) ? typed : words.find((word) => squashed(word) === squashed(typed));
const quoted = (typed: string) => `“${clipped(typed, 40)}”`;
const choices = (words: readonly unknown[]) => `must be one of ${words.join(', ')}`;

function numberIn(typed: string): number | undefined {
  const text = typed
    .replace(/^[−–]/, '-')
    .replace(/[¼½¾⅓⅔⅛]/, (sign) => ` ${FRACTIONS[sign]}`)
    .trim();
  const fraction = /^(?:(\d+) +)?(\d+)\/([1-9]\d*)$/.exec(text);
  if (fraction) return Number(fraction[1] ?? 0) + Number(fraction[2]) / Number(fraction[3]);
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : undefined;
}

const isId = (schema: z.ZodString) => schema.def.checks?.[0] === ruleId.def.checks![0];

function valueOf(schema: Schema, typed: string): unknown {
  if (schema instanceof z.ZodEnum) return meantBy(typed, schema.options as string[]) ?? typed;
  if (schema instanceof z.ZodString) return isId(schema) ? asId(typed) : typed;
  if (schema instanceof z.ZodBoolean)
    return /^(true|yes|on)$/i.test(typed) ? true : /^(false|no|off)$/i.test(typed) ? false : typed;
  if (schema instanceof z.ZodLiteral && typeof schema.value === 'string') return schema.value;
  return numberIn(typed) ?? typed;
}

/** For the fields whose schemas have no words of their own. */
const plainCause: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === 'invalid_value') return choices(issue.values);
  if (issue.code === 'invalid_format') return 'must be small letters, digits and hyphens';
  return issue.code === 'invalid_type' && issue.expected === 'boolean' ? 'must be true or false' : 'must be text';
};

/** What a part should have looked like. */
function wanted(schema: Schema): string {
  if (schema instanceof z.ZodObject) return `must have fields among ${Object.keys(schema.shape).join(', ')}`;
  if (schema instanceof z.ZodDiscriminatedUnion) return 'must say what to do, as in { do: tire, levels: 1 }';
  if (schema instanceof z.ZodRecord) return 'must give each one under its id, with no dash before it';
  if (schema instanceof z.ZodArray) return 'must be a list';
  if (schema instanceof z.ZodUnion) return schema.options.map(wanted).join(', or ').replaceAll(', or must', ', or');
  return z.safeParse(schema, null, { error: plainCause }).error!.issues[0]!.message;
}

const isBlank = (node: unknown) =>
  !isNode(node) || (isScalar(node) && node.type === Scalar.PLAIN && /^(|~|null)$/i.test(String(node.value ?? '')));

interface Field {
  key: string;
  value: unknown;
  offset: number;
  /** It came by a merge key, so a field of the same name takes its place. */
  merged: boolean;
}

/** Reads a parsed file by a schema, and remembers where each part of it was. It throws a `Fault` at the first mistake. */
export class AsTyped {
  private readonly offsets = new Map<string, number>();
  private aliases = 0;

  constructor(private readonly document: Document) {}

  /** Where a part is in the file, or else the nearest part that holds it. */
  offsetOf(path: Path): number {
    return this.offsets.get(path.join('/')) ?? (path.length > 0 ? this.offsetOf(path.slice(0, -1)) : 0);
  }

  read(schema: Schema, given: unknown, path: Path): unknown {
    const node = this.resolve(given, path);
    if (schema instanceof z.ZodOptional) return isBlank(node) ? undefined : this.read(schema.unwrap(), node, path);
    if (isBlank(node)) {
      if (schema instanceof z.ZodRecord) return {};
      if (schema instanceof z.ZodString && schema.safeParse('').success) return '';
      this.fail(path, 'must be given');
    }
    if (schema instanceof z.ZodUnion) return this.either(schema, node, path);
    if (schema instanceof z.ZodArray) return this.list(schema, node, path);
    if (schema instanceof z.ZodObject && isMap(node)) return this.object(schema, node, path);
    if (schema instanceof z.ZodRecord && isMap(node)) return this.record(schema, node, path);
    if (!isScalar(node) || schema instanceof z.ZodObject || schema instanceof z.ZodRecord)
      this.fail(path, wanted(schema));
    const typed = String(node.value);
    const { data, error } = z.safeParse(schema, valueOf(schema, typed), { error: plainCause });
    return error ? this.fail(path, `${error.issues[0]!.message}, not ${quoted(typed)}`) : data;
  }

  private fail(path: Path, cause: string, offset = this.offsetOf(path)): never {
    throw new Fault(path, cause, offset);
  }

  private mark(path: Path, offset: number): void {
    if (this.offsets.set(path.join('/'), offset).size > MOST_VALUES) this.fail([], 'these rules are too long', offset);
  }

  private resolve(node: unknown, path: Path): unknown {
    if (!isAlias(node)) return node;
    if (++this.aliases > MOST_ALIASES) this.fail(path, `a file can use at most ${MOST_ALIASES} aliases`);
    return (
      node.resolve(this.document) ??
      this.fail(path, 'YAML takes a value that starts with * for an alias: put it in quotes')
    );
  }

  private fieldsOf({ items }: YAMLMap, path: Path): Field[] {
    const fields = items.flatMap(({ key, value }): Field[] => {
      const offset = (isNode(key) && key.range?.[0]) || 0;
      if (!isScalar(key)) this.fail(path, 'a field needs a plain name before its colon', offset);
      if (key.value !== '<<') return [{ key: String(key.value), value, offset, merged: false }];
      const source = this.resolve(value, path);
      if (!isMap(source)) this.fail(path, '“<<” needs one set of fields to copy', offset);
      return this.fieldsOf(source, path).map((field) => ({ ...field, merged: true }));
    });
    if (fields.length > MOST_VALUES) this.fail(path, 'these rules are too long');
    // JSON has no comments, so it names its schema in a field.
    return fields.filter(({ key }) => key !== '$schema');
  }

  /** Each field under the key that it was meant to have. */
  private named(node: YAMLMap, path: Path, keyOf: (field: Field) => string): Map<string, unknown> {
    const fields = new Map<string, Field>();
    for (const field of this.fieldsOf(node, path)) {
      const key = keyOf(field);
      const earlier = fields.get(key);
      if (earlier && field.merged) continue;
      if (earlier && !earlier.merged) this.fail(path, `${quoted(field.key)} is given twice`, field.offset);
      fields.set(key, field);
      this.mark([...path, key], field.offset);
    }
    return new Map([...fields].map(([key, { value }]) => [key, value]));
  }

  private object({ shape }: z.ZodObject, node: YAMLMap, path: Path): object {
    const keys = Object.keys(shape);
    const given = this.named(node, path, ({ key, value, offset }) => {
      const meant = meantBy(key, keys);
      if (meant) return meant;
      const advice = key.includes(':')
        ? 'put a space after the colon'
        : node.flow && value === null
          ? 'between braces, a comma ends a value unless the value is in quotes'
          : `the fields here are ${keys.join(', ')}`;
      this.fail(path, `there is no field ${quoted(key)}: ${advice}`, offset);
    });
    const object: Record<string, unknown> = {};
    for (const key of new Set([...given.keys(), ...keys])) {
      const node = given.get(key);
      if (isScalar(node) && isBlank(node) && /^[0-9a-f]{3,8}\b/i.test(node.comment ?? ''))
        this.fail([...path, key], 'must be in quotes, since YAML takes # for the start of a comment');
      const value = this.read(shape[key], node, [...path, key]);
      if (value !== undefined) object[key] = value;
    }
    return object;
  }

  private record({ keyType, valueType }: z.ZodRecord, node: YAMLMap, path: Path): object {
    const given = this.named(node, path, ({ key, offset }) => {
      const { data, error } = z.safeParse(keyType, valueOf(keyType, key), { error: plainCause });
      return error ? this.fail(path, `the id ${quoted(key)} ${error.issues[0]!.message}`, offset) : String(data);
    });
    return Object.fromEntries([...given].map(([id, value]) => [id, this.read(valueType, value, [...path, id])]));
  }

  /** The brackets may be left off. */
  private list({ element }: z.ZodArray, node: unknown, path: Path): unknown[] {
    const bare = isScalar(node) ? `${node.value}`.split(',').map((word) => new Scalar(word.trim())) : [node];
    return (isSeq(node) ? node.items : bare).map((item, place) => {
      this.mark([...path, place], (item as Node | null)?.range?.[0] ?? this.offsetOf(path));
      return this.read(element, item, [...path, place]);
    });
  }

  private either(schema: z.ZodUnion, node: unknown, path: Path): unknown {
    const { options } = schema;
    if (schema instanceof z.ZodDiscriminatedUnion) {
      const { discriminator } = schema.def;
      const kinds = options.map((option) => (option as z.ZodObject).shape[discriminator].value as string);
      const field = isMap(node) && this.fieldsOf(node, path).findLast(({ key }) => squashed(key) === discriminator);
      if (!field) this.fail(path, wanted(schema));
      const kind = this.read(z.enum(kinds), field.value, [...path, discriminator]) as string;
      return this.read(options[kinds.indexOf(kind)]!, node, path);
    }
    const typed = isScalar(node) ? String(node.value) : null;
    const fitting =
      options.find((option) =>
        typed === null
          ? isMap(node) && option instanceof z.ZodObject
          : z.safeParse(option, valueOf(option, typed)).success,
      ) ?? options.find((option) => option instanceof z.ZodArray);
    if (!fitting) this.fail(path, `${wanted(schema)}${typed === null ? '' : `, not ${quoted(typed)}`}`);
    return this.read(fitting, node, path);
  }
}
