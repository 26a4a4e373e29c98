import { sql, type SQL } from 'drizzle-orm';
import type { BulkWriter, Db } from './database';
import { betweenTurns, type Key, type Part, type Row } from './pieces';
import { stepOf } from './schema';

// The backup before an upgrade reads tables that are not yet migrated, so the columns are named here, and not taken
// from today's schema.

export const COLUMNS: Record<Part, { key: string; keyType: string; value: string; type: string }> = {
  records: { key: 'key', keyType: 'text', value: 'value', type: 'text' },
  pages: { key: 'day', keyType: 'integer', value: 'value', type: 'text' },
  entries: { key: 'sequence', keyType: 'integer', value: 'changes', type: 'text' },
  notes: { key: 'hex', keyType: 'integer', value: 'text', type: 'text' },
  images: { key: 'id', keyType: 'text', value: 'bytes', type: 'bytea' },
};

const namesOf = (part: Part) => ({
  table: sql.raw(part),
  key: sql.raw(COLUMNS[part].key),
  value: sql.raw(COLUMNS[part].value),
});

const typedKey = (part: Part, key: Key): SQL => sql`${key}::${sql.raw(COLUMNS[part].keyType)}`;

/** The keys go as one text, which takes the query builder far less time than hundreds of values. */
const isAmong = (part: Part, keys: Key[]): SQL =>
  sql`${namesOf(part).key} = any(string_to_array(${keys.join('\n')}, chr(10))::${sql.raw(COLUMNS[part].keyType)}[])`;

/** The first `most` of the rows that meet the condition, in the order of the table's index. */
function select<Value>(db: Db, part: Part, value: SQL<Value>, condition: SQL, most: number) {
  const names = namesOf(part);
  return betweenTurns(() =>
    db
      .select({ key: sql<Key>`${names.key}`, value })
      .from(names.table)
      .where(sql`${condition} and ${names.value} is not null`)
      .orderBy(names.key)
      .limit(most),
  );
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
  const { key, value } = namesOf(part);
  const listed: Listed[] = [];
  for (let more = true; more;) {
    const after = listed.length > 0 ? sql`and ${key} > ${typedKey(part, listed.at(-1)!.key)}` : sql``;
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
  sql.raw(`${part}.${COLUMNS[part].key} = ${other}.${COLUMNS[part].key}`);

/** Given `unlessIn`, it leaves out each row that this other campaign has already, with the same value. */
export async function writeRows(
  { db, afterPiece }: BulkWriter,
  campaign: string,
  part: Part,
  rows: Row[],
  unlessIn?: string,
): Promise<void> {
  const { table, key, value } = namesOf(part);
  const hasStep = part === 'entries';
  const given = rows.map((row) => {
    const step = hasStep ? sql`, ${stepOf(Number(row.key), row.value as string)}::boolean` : sql``;
    return sql`(${typedKey(part, row.key)}, ${row.value}::${sql.raw(COLUMNS[part].type)}${step})`;
  });
  const columns = sql`${key}, ${value}${sql.raw(hasStep ? ', step' : '')}`;
  const present = sql`select ${value} from ${table} where campaign = ${unlessIn} and ${sameKeyAs(part, 'given')}`;
  await betweenTurns(() =>
    db.execute(sql`insert into ${table} (campaign, ${columns})
      select ${campaign}, given.* from (values ${sql.join(given, sql.raw(', '))}) given (${columns})
      ${unlessIn ? sql`where given.${value} is distinct from (${present})` : sql``}`),
  );
  await afterPiece(rows.reduce((bytes, row) => bytes + row.value.length, 0));
}

export async function deleteRows(db: Db, campaign: string, part: Part, keys: Key[]): Promise<void> {
  await db.execute(sql`delete from ${namesOf(part).table} where campaign = ${campaign} and ${isAmong(part, keys)}`);
}

/** Gives one campaign some rows of another, in place of any of its own that have the same keys. */
export async function moveRows(tx: Db, part: Part, keys: Key[], from: string, to: string): Promise<void> {
  const { table } = namesOf(part);
  const isMoving = sql`campaign = ${from} and ${isAmong(part, keys)}`;
  // Each row is looked up by itself: with no statistics, a join may be planned as every row against every other.
  await tx.execute(sql`delete from ${table} where ctid = any(array(
    select (select ctid from ${table} where campaign = ${to} and ${sameKeyAs(part, 'moving')})
    from ${table} moving where ${isMoving}))`);
  await tx.execute(sql`update ${table} set campaign = ${to} where ${isMoving}`);
}

/** The entries stay, so that a command that is sent again is still recognised, but they can no longer be undone. */
export async function forgetChanges(db: Db, campaign: string, sequences: Key[]): Promise<void> {
  await db.execute(
    sql`update entries set changes = null, step = null where campaign = ${campaign} and ${isAmong('entries', sequences)}`,
  );
}
