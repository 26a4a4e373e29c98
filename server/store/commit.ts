import type { Room } from '@/lib/campaign/records/room';
import type { WrittenChange } from '../record-json';
import { CHANNEL, IS_IN_TIME, type Database } from './database';
import { placeOf } from './pieces';
import { COLUMNS } from './rows';
import { stepOf } from './schema';

// A command is committed by one statement, in which every clause depends on `moved`. PostgreSQL takes longer to set up a
// clause than to run it, so each statement has only the clauses that its command needs.

/** The first value is the deadline, which `write` supplies. */
const [CAMPAIGN, SEQUENCE, COMMAND, ENTRY, STEP, CODE, SERVER] = ['$2', '$3::integer', '$4', '$5', '$6', '$7', '$8'];
const VALUES_BEFORE_LISTS = 8;

const MOVED = `moved as (
  update campaigns set sequence = ${SEQUENCE}, played_at = clock_timestamp(), code = coalesce(${CODE}, code)
  where id = ${CAMPAIGN} and sequence = ${SEQUENCE} - 1 and deleted_at is null and ${IS_IN_TIME} returning id)`;

/** A notice holds a lock that every other commit waits for, so it is sent only if another server has the table open. */
const ENTERED = `insert into entries (campaign, sequence, command, changes, step)
  select id, ${SEQUENCE}, ${COMMAND}, ${ENTRY}, ${STEP}::boolean from moved
  returning (select pg_notify('${CHANNEL}', 'campaign ' || ${CAMPAIGN} || ' ' || ${SEQUENCE})::text from presence
    where campaign = ${CAMPAIGN} and server <> ${SERVER} limit 1) as notice`;

/**
 * The last 500 steps can be undone and redone, however much else has happened since. The last 500 entries of any kind
 * are kept for other servers to catch up with, and the last 10,000 commands are recognised if they are sent again.
 */
const TRIMMED = `forgotten as (
  update entries set changes = null, step = null
  where campaign = (select id from moved) and sequence <= ${SEQUENCE} - 500 and changes is not null
    and (step is null or sequence < (select sequence from entries where campaign = ${CAMPAIGN} and step
      order by sequence desc offset case when ${STEP}::boolean then 498 else 499 end limit 1))),
dropped as (
  delete from entries where campaign = (select id from moved) and sequence <= ${SEQUENCE} - 10000 and changes is null)`;

const isDueTrimming = (sequence: number) => sequence > 500 && sequence % 50 === 0;

const PARTS = ['records', 'pages'] as const;
type Part = (typeof PARTS)[number];

/** A list comes as one text, with an item to a line. */
const itemsOf = (place: number) => `unnest(string_to_array($${place}, E'\\n'))`;

function written(part: Part, keys: string, values: string): string {
  const { key, keyType } = COLUMNS[part];
  return `written_${part} as (
    insert into ${part} (campaign, ${key}, value) select id, ${keys}::${keyType}, ${values} from moved
    on conflict (campaign, ${key}) do update set value = excluded.value)`;
}

/** Each row is looked up by itself: with no statistics, the planner may read all of the campaign's rows to find a few. */
function removed(part: Part, keys: string): string {
  const { key, keyType } = COLUMNS[part];
  return `removed_${part} as (
    delete from ${part} where ctid = any(array(
      select (select ctid from ${part} where campaign = going.id and ${key} = going.key)
      from (select id, ${keys}::${keyType} as key from moved) going)))`;
}

/** For each part: the keys that are to be written, their values, and the keys that are to be removed. */
type Lists = Record<Part, [keys: string[], values: string[], going: string[]]>;

function listsOf(changes: readonly WrittenChange[]): Lists {
  const lists: Lists = { records: [[], [], []], pages: [[], [], []] };
  for (const change of changes) {
    const { part, key } = placeOf(change.key);
    const [keys, values, going] = lists[part];
    (change.after === null ? going : keys).push(String(key));
    if (change.after !== null) values.push(change.afterJson);
  }
  return lists;
}

/** A list that is empty is not sent. */
function statementFor(lists: Lists, trims: boolean): string {
  let place = VALUES_BEFORE_LISTS;
  const clauses = [MOVED];
  for (const part of PARTS) {
    const [keys, , going] = lists[part];
    if (keys.length > 0) clauses.push(written(part, itemsOf(++place), itemsOf(++place)));
    if (going.length > 0) clauses.push(removed(part, itemsOf(++place)));
  }
  if (trims) clauses.push(TRIMMED);
  return `with ${clauses.join(',\n')}\n${ENTERED}`;
}

const statements = new Map<string, string>();

const changeJson = ({ key, beforeJson, afterJson }: WrittenChange) =>
  `{"key":${JSON.stringify(key)},"before":${beforeJson},"after":${afterJson}}`;

/** False, with nothing written, if the sequence has moved, the campaign is gone or the command is already there. */
export async function commitEntry(
  { write, shared }: Database,
  server: string,
  id: string,
  sequence: number,
  changes: readonly WrittenChange[],
  command: string,
): Promise<boolean> {
  const entry = `[${changes.map(changeJson).join()}]`;
  const code = (changes.find(({ key }) => key === 'room')?.after as Room | undefined)?.code ?? null;
  const values = [id, sequence, command, entry, stepOf(sequence, entry), code, shared ? server : null];
  const lists = listsOf(changes);
  const trims = isDueTrimming(sequence);
  let shape = String(trims);
  for (const part of PARTS)
    for (const list of lists[part]) {
      shape += list.length > 0 ? '+' : '-';
      if (list.length > 0) values.push(list.join('\n'));
    }
  try {
    return await write(
      statements.getOrInsertComputed(shape, () => statementFor(lists, trims)),
      values,
    );
  } catch (error) {
    if (!/entries_campaign_command_unique/.test((error as Error).message)) throw error;
    return false;
  }
}
