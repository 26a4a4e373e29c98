import { boolean, customType, index, integer, pgTable, primaryKey, text, timestamp, unique } from 'drizzle-orm/pg-core';

const time = (name: string) => timestamp(name, { withTimezone: true });

/** JSON kept as text: `jsonb` reorders keys and rejects some strings. */
const json = customType<{ data: unknown; driverData: string }>({
  dataType: () => 'text',
  toDriver: (value) => JSON.stringify(value),
  fromDriver: (stored) => JSON.parse(stored),
});

const bytes = customType<{ data: Buffer }>({ dataType: () => 'bytea' });

export const accounts = pgTable('accounts', {
  id: text().primaryKey(),
  name: text().notNull(),
  /** The name folded to one case and one Unicode form. */
  folded: text().notNull().unique(),
  passwordHash: text('password_hash').notNull(),
});

export const sessions = pgTable(
  'sessions',
  {
    /** The hash of the cookie's token. */
    id: text().primaryKey(),
    userId: text('account')
      .notNull()
      .references(() => accounts.id, { onDelete: 'cascade' }),
    expiresAt: time('expires_at').notNull(),
  },
  (table) => [index().on(table.userId)],
);

export const campaigns = pgTable(
  'campaigns',
  {
    id: text().primaryKey(),
    owner: text()
      .notNull()
      .references(() => accounts.id, { onDelete: 'cascade' }),
    /** A copy of the room's, to look it up by. */
    code: text().notNull().unique(),
    format: integer().notNull(),
    /** That of the last entry. Every command commits on condition that it has not moved. */
    sequence: integer().notNull(),
    playedAt: time('played_at').notNull().defaultNow(),
    /** When the play that the newest backup holds took place. */
    backedUpTo: time('backed_up_to'),
    deletedAt: time('deleted_at'),
  },
  (table) => [index().on(table.owner)],
);

const campaign = () =>
  text()
    .notNull()
    .references(() => campaigns.id, { onDelete: 'cascade' });

export const records = pgTable(
  'records',
  { campaign: campaign(), key: text().notNull(), value: json().notNull() },
  (table) => [primaryKey({ columns: [table.campaign, table.key] })],
);

/** The `journal/DAY` records, kept apart so that opening a campaign never reads past them. */
export const pages = pgTable(
  'pages',
  { campaign: campaign(), day: integer().notNull(), value: json().notNull() },
  (table) => [primaryKey({ columns: [table.campaign, table.day] })],
);

export const entries = pgTable(
  'entries',
  {
    campaign: campaign(),
    sequence: integer().notNull(),
    /** The sender and their id for the command; null in an entry that came from a file. */
    command: text(),
    /** Null once the entry is too old to undo. */
    changes: json(),
    /** See `stepOf`. It is null once the entry is too old to undo. */
    step: boolean(),
  },
  (table) => [primaryKey({ columns: [table.campaign, table.sequence] }), unique().on(table.campaign, table.command)],
);

/**
 * True for a step that can be undone, and false for an undo or a redo. It is null for a change outside the undo stack,
 * such as a pin. It is read from the entry's own text, so that it is right in an imported entry too.
 */
export const stepOf = (sequence: number, changes: string): boolean | null =>
  changes.includes('{"key":"history",') ? changes.includes(`"after":{"undo":{"sequence":${sequence},`) : null;

/** Format 1 kept the GM's note on each hex here. Upgrading a campaign moves them into its key. */
export const notes = pgTable(
  'notes',
  { campaign: campaign(), hex: integer().notNull(), text: text().notNull() },
  (table) => [primaryKey({ columns: [table.campaign, table.hex] })],
);

export const images = pgTable(
  'images',
  { campaign: campaign(), id: text().notNull(), bytes: bytes().notNull() },
  (table) => [primaryKey({ columns: [table.campaign, table.id] })],
);

/** A campaign that one server has open, and the players connected through it. A dead server's rows expire. */
export const presence = pgTable(
  'presence',
  {
    campaign: text().notNull(),
    server: text().notNull(),
    logins: json().notNull(),
    expiresAt: time('expires_at').notNull(),
  },
  (table) => [primaryKey({ columns: [table.campaign, table.server] })],
);
