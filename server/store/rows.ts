import { inArray, sql, type SQL } from 'drizzle-orm';
import type { Db } from './database';
import { betweenTurns, noteAt, noteKey, type Key, type Part, type Row } from './pieces';
import { FIRST_MAP } from './schema';

// The backup before an upgrade reads tables that are not yet migrated. So the columns are named here, and not taken
// from today's schema, and one that the first release lacked has a stand-in below.

const COLUMNS: Record<Part, { keys: Record<string, string>; value: string; type: string }> = {
  records: { keys: { key: 'text' }, value: 'value', type: 'text' },
  pages: { keys: { day: 'integer' }, value: 'value', type: 'text' },
  entries: { keys: { sequence: 'integer' }, value: 'changes', type: 'text' },
  notes: { keys: { map: 'text', hex: 'integer' }, value: 'text', type: 'text' },
  images: { keys: { id: 'text' }, value: 'bytes', type: 'bytea' },
};

/** A natural left join adds each of these columns to a table that lacks it, and changes nothing in one that has it. */
const STAND_INS: Partial<Record<Part, string>> = { notes: `'${FIRST_MAP}'::text as map` };

function namesOf(part: Part) {
  const { keys, value } = COLUMNS[part];
  return {
    table: sql.raw(part),
    inAnyRelease: sql.raw(STAND_INS[part] ? `${part} natural left join (select ${STAND_INS[part]}) stand_ins` : part),
    keys: sql.raw(Object.keys(keys).join()),
    value: sql.raw(value),
  };
}

const listOf = (items: SQL[], between = ', ') => sql.join(items, sql.raw(between));

/** A row's key as the values of its columns. */
function columnsOf(part: Part, key: Key): SQL {
  const values = part === 'notes' ? Object.values(noteAt(key)) : [key];
  return listOf(Object.values(COLUMNS[part].keys).map((type, i) => sql`${values[i]}::${sql.raw(type)}`));
}

export function isAmong(part: Part, keys: Key[]): SQL {
  if (part !== 'notes') return inArray(namesOf(part).keys, keys);
  const notes = keys.map(noteAt);
  const hexesOn = (map: string) => notes.filter((note) => note.map === map).map(({ hex }) => hex);
  const maps = [...new Set(notes.map(({ map }) => map))];
  return sql`(${listOf(
    maps.map((map) => sql`map = ${map} and ${inArray(sql`hex`, hexesOn(map))}`),
    ' or ',
  )})`;
}

/** The first `most` of the rows that meet the condition, in the order of the table's index. */
async function select<Value>(db: Db, part: Part, value: SQL<Value>, condition: SQL, most: number) {
  const names = namesOf(part);
  const columns = Object.keys(COLUMNS[part].keys).map((name) => sql.raw(name));
  const rows = await betweenTurns(() =>
    db
      .select({ first: sql<Key>`${columns[0]}`, last: sql<Key>`${columns.at(-1)}`, value })
      .from(names.inAnyRelease)
      .where(sql`${condition} and ${names.value} is not null`)
      .orderBy(names.keys)
      .limit(most),
  );
  return rows.map(({ first, last, value }) => ({
    key: part === 'notes' ? noteKey({ map: String(first), hex: Number(last) }) : first,
    value,
  }));
}

export interface Listed {
  key: Key;
  bytes: number;
}

const LISTED_AT_ONCE = 2_000;

/** The same order on any database, whatever its locale. */
export const byKey = (a: { key: Key }, b: { key: Key }): number => (a.key < b.key ? -1 : Number(a.key > b.key));

/** The key and size of each of a campaign's rows in one part, in order. An entry too old to undo is left out. */
export async function listRows(db: Db, campaign: string, part: Part): Promise<Listed[]> {
  const { keys, value } = namesOf(part);
  const listed: Listed[] = [];
  for (let more = true; more;) {
    const after = listed.length > 0 ? sql`and (${keys}) > (${columnsOf(part, listed.at(-1)!.key)})` : sql``;
    const size = sql<number>`octet_length(${value})`;
    const page = await select(db, part, size, sql`campaign = ${campaign} ${after}`, LISTED_AT_ONCE);
    listed.push(...page.map(({ key, value }) => ({ key, bytes: value })));
    more = page.length === LISTED_AT_ONCE;
  }
  return listed.sort(byKey);
}

/** Those of the rows that are still there. */
export function readRows(db: Db, campaign: string, part: Part, keys: Key[]): Promise<Row[]> {
  const value = sql<Row['value']>`${namesOf(part).value}`;
  return select(db, part, value, sql`campaign = ${campaign} and ${isAmong(part, keys)}`, keys.length);
}

export async function bytesOfRows(db: Db, campaign: string, part: Part): Promise<number> {
  const { table, value } = namesOf(part);
  const [sum] = await betweenTurns(() =>
    db
      .select({ bytes: sql`coalesce(sum(octet_length(${value})), 0)`.mapWith(Number) })
      .from(table)
      .where(sql`campaign = ${campaign}`),
  );
  return sum!.bytes;
}

const sameKeyAs = (part: Part, other: string) =>
  sql.raw(
    Object.keys(COLUMNS[part].keys)
      .map((name) => `${part}.${name} = ${other}.${name}`)
      .join(' and '),
  );

/** Given `unlessIn`, it leaves out each row that this other campaign has already, with the same value. */
export async function writeRows(db: Db, campaign: string, part: Part, rows: Row[], unlessIn?: string): Promise<void> {
  const { table, keys, value } = namesOf(part);
  const given = rows.map((row) => sql`(${columnsOf(part, row.key)}, ${row.value}::${sql.raw(COLUMNS[part].type)})`);
  const present = sql`select ${value} from ${table} where campaign = ${unlessIn} and ${sameKeyAs(part, 'given')}`;
  await betweenTurns(() =>
    db.execute(sql`insert into ${table} (campaign, ${keys}, ${value})
      select ${campaign}, given.* from (values ${listOf(given)}) given (${keys}, ${value})
      ${unlessIn ? sql`where given.${value} is distinct from (${present})` : sql``}`),
  );
}

export async function deleteRows(db: Db, campaign: string, part: Part, keys: Key[]): Promise<void> {
  await db.execute(sql`delete from ${namesOf(part).table} where campaign = ${campaign} and ${isAmong(part, keys)}`);
}

/** Gives one campaign the rows of another, or `only` some, in place of any of its own that have the same keys. */
export async function moveRows(tx: Db, part: Part, from: string, to: string, only?: Key[]): Promise<void> {
  const { table } = namesOf(part);
  const isMoving = sql`campaign = ${from} ${only ? sql`and ${isAmong(part, only)}` : sql``}`;
  // Each row is looked up by itself: with no statistics, a join may be planned as every row against every other.
  await tx.execute(sql`delete from ${table} where ctid = any(array(
    select (select ctid from ${table} where campaign = ${to} and ${sameKeyAs(part, 'moving')})
    from ${table} moving where ${isMoving}))`);
  await tx.execute(sql`update ${table} set campaign = ${to} where ${isMoving}`);
}

/** The entries stay, so that a command that is sent again is still recognised, but they can no longer be undone. */
export async function forgetChanges(db: Db, campaign: string, sequences: Key[]): Promise<void> {
  await db.execute(
    sql`update entries set changes = null where campaign = ${campaign} and ${isAmong('entries', sequences)}`,
  );
}
