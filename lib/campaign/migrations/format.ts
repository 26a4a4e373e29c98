import type { Entry, StoredRecord } from '../changes';
import { toFormat2 } from './format-2';

/** Everything of a campaign whose shape a release may change. */
export interface Saved {
  format: number;
  /** The journal's pages among them. */
  records: StoredRecord[];
  /** The last few hundred, which undo walks back through. */
  entries: Entry[];
  /** Only format 1 has any: the GM's note on each hex. */
  notes?: { hex: number; text: string }[];
}

export type Migration = (saved: Saved) => Pick<Saved, 'records' | 'entries' | 'notes'>;

/** The first turns format 1 into 2, and so on. Each imports no live code, and is never changed or deleted. */
export const MIGRATIONS: readonly Migration[] = [toFormat2];

export const FORMAT = MIGRATIONS.length + 1;

export const upgraded = <Save extends Saved>(saved: Save, migrations = MIGRATIONS): Save =>
  migrations
    .slice(saved.format - 1)
    .reduce((older, migrate) => ({ ...older, ...migrate(older), format: older.format + 1 }), saved);
