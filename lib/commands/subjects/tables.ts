import { current } from 'mutative';
import * as z from 'zod';
import type { Campaign } from '@/lib/campaign/campaign';
import { mapNamed } from '@/lib/campaign/maps';
import { diceRange } from '@/lib/dice/notation';
import { linksTo, loopAmong, loopText } from '@/lib/dice/table-links';
import { id, keysOf, label, line, someOf, text, whole } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import { ROW_MOODS } from '@/lib/terms/moods';
import { FIRST } from '@/lib/terms/parties';
import { TERRAIN_IDS } from '@/lib/terms/terrain';
import { TableUse } from '@/lib/travel/records/random-table';
import type { Trek } from '@/lib/travel/trek';
import { command, limit, PREPARATION } from '../handler';
import { followRename } from '../row-links';

const rowNumber = whole(-1_000_000, 1_000_000);

const typedCreature = z.strictObject({
  name: line.min(1, 'cannot be blank'),
  count: z.union([
    whole(1, LIMITS.creatureCount),
    label.refine((dice) => diceRange(dice) !== null, 'must be a number, or dice such as 2d4'),
  ]),
  or: z.boolean().optional(),
});

const typedTable = z.strictObject({
  name: line.min(1, 'cannot be blank'),
  dice: label.refine((dice) => diceRange(dice) !== null, 'must be dice, such as 1d100 or 2d6'),
  rows: z
    .array(
      z
        .strictObject({
          from: rowNumber,
          to: rowNumber,
          text,
          creatures: z.array(typedCreature).max(LIMITS.rowCreatures).optional(),
          mood: keysOf(ROW_MOODS).optional(),
        })
        .refine(({ from, to }) => from <= to, 'a range must run from low to high'),
    )
    .min(1)
    .max(LIMITS.tableRows),
});

const typedUse = z.strictObject({
  ...TableUse.shape,
  terrains: someOf(TERRAIN_IDS),
  along: someOf(['road', 'river']).optional(),
  regions: z.array(whole(1, LIMITS.regions)).max(LIMITS.regions),
});

function limitTableText({ tables }: Campaign): void {
  const rows = Object.values(current(tables)).flatMap((table) => table.rows);
  const characters = rows.reduce((sum, { text }) => sum + text.length, 0);
  limit(characters, LIMITS.tableCharacters, 'characters in its tables');
}

/**
 * Refuses tables that would roll on one another in a loop. Only loops through the tables in `ids` count, so a loop that
 * an older campaign already has does not block other edits.
 */
function refuseLoops({ tables }: Campaign, ids: string[]): void {
  const all = current(tables);
  const others = Object.keys(all).filter((id) => !ids.includes(id));
  const loop = loopAmong(
    ids.map((id) => all[id]!),
    others.map((id) => all[id]!),
  );
  if (loop) refuse('not-now', `${loopText(loop)} Take the double brackets off one of those links.`);
}

/** A table cannot take a prepared encounter's name, because links to that name would then lead only to the table. */
function refuseEncountersName({ prepared }: Campaign, name: string): void {
  if (Object.values(prepared).some((encounter) => linksTo(name, encounter.name)))
    refuse('not-now', `One of your encounters is already called ${name}. Give the table another name.`);
}

/** Its regions are those of the party's map, unless it names another. */
function placed(campaign: Campaign, trek: Trek, { map = trek.party.map, ...use }: TableUse): TableUse {
  if (use.regions.length === 0) return use;
  mapNamed(campaign, map);
  return map === FIRST ? use : { ...use, map };
}

export const TABLES = {
  /** A table can come with a `use`, which says where and when it is rolled. */
  'tables.add': command({
    ...PREPARATION,
    fields: z.strictObject({
      tables: z
        .array(typedTable.extend({ use: typedUse.optional() }))
        .min(1)
        .max(LIMITS.tables),
    }),
    step: 'Add tables',
    edit({ campaign, trek, newId }, { tables }) {
      limit(Object.keys(campaign.tables).length + tables.length, LIMITS.tables, 'tables');
      const ids = tables.map(({ use, ...table }) => {
        refuseEncountersName(campaign, table.name);
        const id = newId();
        campaign.tables[id] = table;
        if (use) campaign.tableUses[id] = placed(campaign, trek, use);
        return id;
      });
      limitTableText(campaign);
      refuseLoops(campaign, ids);
    },
  }),
  'table.edit': command({
    ...PREPARATION,
    fields: z.strictObject({ id, table: typedTable.optional(), use: typedUse.nullable().optional() }),
    step: 'Edit a table',
    edit({ campaign, trek }, { id, table, use }) {
      const { name } = campaign.tables[id] ?? refuse('missing', 'That table has been removed.');
      if (use) campaign.tableUses[id] = placed(campaign, trek, use);
      if (use === null) delete campaign.tableUses[id];
      if (!table) return;
      campaign.tables[id] = table;
      if (name !== table.name) {
        refuseEncountersName(campaign, table.name);
        followRename(campaign, name, table.name);
      }
      limitTableText(campaign);
      refuseLoops(campaign, [id]);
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
