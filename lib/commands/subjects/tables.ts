import { current } from 'mutative';
import { z } from 'zod';
import type { Campaign } from '@/lib/campaign/campaign';
import { diceRange } from '@/lib/dice/notation';
import { id, label, line, someOf, text, whole } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import { LAND_IDS } from '@/lib/terms/terrain';
import { TableUse } from '@/lib/travel/records/random-table';
import { command, limit, PREPARATION } from '../handler';

const rowNumber = whole(-1_000_000, 1_000_000);

export const typedTable = z.strictObject({
  name: line.min(1, 'cannot be blank'),
  dice: label.refine((dice) => diceRange(dice) !== null, 'must be dice, such as 1d100 or 2d6'),
  rows: z
    .array(
      z
        .strictObject({ from: rowNumber, to: rowNumber, text })
        .refine(({ from, to }) => from <= to, 'a range must run from low to high'),
    )
    .min(1)
    .max(LIMITS.tableRows),
});

const typedUse = z.strictObject({
  ...TableUse.shape,
  terrains: someOf(LAND_IDS),
  regions: z.array(whole(1, LIMITS.regions)).max(LIMITS.regions),
});

function limitTableText({ tables }: Campaign): void {
  const rows = Object.values(current(tables)).flatMap((table) => table.rows);
  const characters = rows.reduce((sum, { text }) => sum + text.length, 0);
  limit(characters, LIMITS.tableCharacters, 'characters in its tables');
}

export const TABLES = {
  'tables.add': command({
    ...PREPARATION,
    fields: z.strictObject({ tables: z.array(typedTable).min(1).max(LIMITS.tables) }),
    step: 'Add tables',
    edit({ campaign, newId }, { tables }) {
      limit(Object.keys(campaign.tables).length + tables.length, LIMITS.tables, 'tables');
      for (const table of tables) campaign.tables[newId()] = table;
      limitTableText(campaign);
    },
  }),
  'table.edit': command({
    ...PREPARATION,
    fields: z.strictObject({ id, table: typedTable.optional(), use: typedUse.nullable().optional() }),
    step: 'Edit a table',
    edit({ campaign }, { id, table, use }) {
      if (!campaign.tables[id]) refuse('missing', 'That table has been removed.');
      if (use) campaign.tableUses[id] = use;
      if (use === null) delete campaign.tableUses[id];
      if (!table) return;
      campaign.tables[id] = table;
      limitTableText(campaign);
    },
  }),
  'table.remove': command({
    ...PREPARATION,
    fields: z.strictObject({ id }),
    step: 'Remove a table',
    edit({ campaign }, { id }) {
      delete campaign.tables[id];
      delete campaign.tableUses[id];
    },
  }),
};
