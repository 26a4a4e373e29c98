import type * as z from 'zod';
import { capitalised } from '@/lib/text/capitalised';
import { Refused } from './refusals';

// A schema's own error is written for programmers. These turn it into a sentence for whoever filled in the form.

/** What people call a field, where that is not its key with spaces put in. */
const FIELD_NAMES: Record<string, string> = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
  from: 'first number',
  to: 'last number',
  columns: 'number of columns',
  count: 'number',
  runs: 'number of runs',
  scaleX: 'width of a hex',
  scaleY: 'height of a hex',
  x: 'position across',
  y: 'position down',
  left: 'left edge',
  right: 'right edge',
  top: 'top edge',
  bottom: 'bottom edge',
  highway: 'highway speed',
  road: 'road speed',
  trackless: 'trackless speed',
  milesPerDay: 'miles a day',
  navigationDc: 'navigation DC',
  forageDc: 'foraging DC',
  hexMiles: 'width of a hex',
  xp: 'XP',
  exploringXpPercent: 'XP for exploring',
  exploringSilver: 'silver for exploring',
  readAloud: 'text to read aloud',
  doing: 'note on what they are doing',
  wants: 'note on what they want',
  atlas: 'map',
  chunks: 'map',
  via: 'route',
  until: 'hour',
  face: 'roll',
  d100: 'roll',
  extra: 'extra bonus',
  glyph: 'symbol',
  dc: 'DC',
  searchDc: 'search DC',
  roadDc: 'DC on a road',
  forcedMarchDc: 'DC of a forced march',
  milesADay: 'miles a day',
  perTenFeet: 'miles an hour',
  xpPercent: 'XP for exploring',
  when: 'parts of the day',
};

/** What one item of a list is called, where that is not the list's name without its "s". */
const ITEM_NAMES: Record<string, string> = {
  party: 'traveller',
  route: 'hex',
  hexes: 'hex',
  via: 'stop',
  faces: 'die',
  always: 'effect',
  success: 'effect',
  failure: 'effect',
  without: 'effect',
  riverWater: 'effect',
  daily: 'daily change',
  checks: 'bonus',
  inRegions: 'region',
  bySpeed: 'speed',
};

const NOT_UNDERSTOOD = 'Hexmarch could not understand that. Reload the page, then try again.';

const spaced = (key: string) => key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
const lookUp = (names: Record<string, string>, key: string) => (Object.hasOwn(names, key) ? names[key] : undefined);

type FieldNamer = (key: string) => string;
const plainName: FieldNamer = (key) => lookUp(FIELD_NAMES, key) ?? spaced(key);

/** The last list item on the way to a field, such as "row 4". */
function itemOn(path: PropertyKey[]): string | null {
  const place = path.findLastIndex((step) => typeof step === 'number');
  if (place < 0) return null;
  const list = String(path[place - 1] ?? 'items');
  return `${lookUp(ITEM_NAMES, list) ?? spaced(list).replace(/s$/, '')} ${Number(path[place]) + 1}`;
}

function boundOf(which: 'at most' | 'at least', bound: number | bigint, origin: string): string {
  const figure = `${which} ${bound.toLocaleString('en')}`;
  if (origin === 'string') return `must be ${figure} characters`;
  if (origin !== 'array') return `must be ${figure}`;
  return which === 'at least' && bound === 1 ? 'cannot be left empty' : `must number ${figure}`;
}

/** What is wrong with a field whose schema has no words of its own for it. */
const plainCause: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === 'too_big') return boundOf('at most', issue.maximum, issue.origin);
  if (issue.code === 'too_small') return boundOf('at least', issue.minimum, issue.origin);
  if (issue.input === undefined) return 'must be given';
  if (issue.code === 'invalid_value') return 'must be one of the choices on offer';
  if (issue.code === 'invalid_type' && issue.expected === 'number') return 'must be a number';
  if (issue.code === 'invalid_type' && issue.expected === 'int') return 'must be a whole number';
  if (issue.code === 'invalid_type' && issue.expected === 'string') return 'must be text';
  return 'cannot be understood';
};

/** A cause that starts with its verb, such as "cannot be blank", follows the field's name. Any other stands alone. */
function sentenceFor({ code, path: whole, message }: z.core.$ZodIssue, nameOf: FieldNamer): string {
  // A key that is itself wrong is no name for anything.
  const path = code === 'invalid_key' ? whole.slice(0, -1) : whole;
  const item = itemOn(path);
  if (!/^(must|can|cannot|needs|is) /.test(message))
    return capitalised(item ? `Check ${item}. ${capitalised(message)}.` : `${message}.`);
  const key = path.at(-1);
  if (key === undefined) return NOT_UNDERSTOOD;
  const subject = typeof key === 'string' ? `the ${nameOf(key.slice(0, 40))}${item ? ` of ${item}` : ''}` : item;
  return capitalised(`${subject} ${message}.`);
}

/**
 * Given to `safeParse`, it stops at the first fault, where a list of a million wrong items would otherwise make a
 * million errors. Zod's own `validate` uses this setting, but does not say what the fault was.
 */
export const FIRST_FAULT = { abortEarly: true } as z.core.ParseContext<z.core.$ZodIssue>;

/** The value in the schema's shape, or a refusal that says in plain words what is wrong with the first field at fault. */
export function parsed<Shape>(schema: z.ZodType<Shape>, value: unknown, nameOf = plainName): Shape {
  const result = schema.safeParse(value, { ...FIRST_FAULT, error: plainCause });
  if (result.success) return result.data;
  const issue = result.error.issues[0]!;
  const code = issue.code === 'too_big' && issue.origin !== 'number' ? 'too-large' : 'malformed';
  const field = issue.path.map((step) => String(step).slice(0, 40));
  throw new Refused(code, sentenceFor(issue, nameOf).slice(0, 300), field);
}
