import * as z from 'zod';
import { KINDS, type Campaign, type Kind, type KindName } from '@/lib/campaign/campaign';
import { campaignFrom, type Entry } from '@/lib/campaign/changes';
import type { History } from '@/lib/campaign/records/history';
import { FIRST_FAULT } from '@/lib/input/faults';
import { hex, id } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { stored } from '@/lib/input/stored';
import { createViewer } from '@/lib/views/viewer';
import { type Save } from '../store/pieces';
import { damaged } from './damage';

const key = z.string().max(100, { abort: true });
const storable = (text: string) => text.isWellFormed() && !text.includes('\0');

/** A file with its lists left empty. */
export const outlineShape = z.object({
  format: stored.count,
  sequence: stored.count,
  records: z.tuple([]),
  entries: z.tuple([]),
  notes: z.tuple([]),
  images: z.tuple([]),
});

/** The items of each list, as far as they are the same in every format. A migration can rely on this much. */
export const ITEMS = {
  records: z.object({ key, value: z.unknown() }),
  entries: z.object({
    sequence: stored.count,
    changes: z.array(z.object({ key, before: z.unknown(), after: z.unknown() })),
  }),
  notes: z.object({ hex, text: z.string().min(1).max(LIMITS.textLength).refine(storable) }),
  images: z.object({ id, bytes: z.string().transform((text) => Buffer.from(text, 'base64')) }),
};

export function inShape<Shape>(schema: z.ZodType<Shape>, value: unknown, where: string): Shape {
  const { data, error } = schema.safeParse(value, FIRST_FAULT);
  return error ? damaged(where === 'file' ? String(error.issues[0]!.path[0]) : where) : data;
}

/** It only looks: the value that is stored is the file's own, so that a round trip is exact. */
function checkRecord(key: string, value: unknown): void {
  const [kind, ...ids] = key.split('/') as [KindName, ...string[]];
  const shapes: Kind | undefined = Object.hasOwn(KINDS, kind) ? KINDS[kind] : undefined;
  if (shapes?.ids.length !== ids.length) return damaged(key, 'Something there is not a kind that Hexmarch knows');
  ids.forEach((each, place) => inShape(shapes.ids[place]!, each, key));
  if (value !== null) inShape(shapes.value, value, key);
}

export function checkDistinct({ records, entries, notes, images }: Save): void {
  const keys = {
    records: records.map(({ key }) => key),
    entries: entries.map(({ sequence }) => sequence),
    notes: notes.map(({ hex }) => hex),
    images: images.map(({ id }) => id),
  };
  for (const [list, all] of Object.entries(keys))
    if (new Set<unknown>(all).size < all.length) damaged(list, 'Something is there twice');
}

/** Undo walks from entry to entry, so each must lead only to earlier ones. */
function checkEntry({ sequence, changes }: Entry, latest: number): void {
  if (sequence > latest) damaged('entries', 'A step is later than the campaign itself');
  for (const { key, before, after } of changes) {
    for (const value of [before, after]) checkRecord(key, value);
    if (key === 'history' && !before) damaged('entries');
    if (key === 'history' && ((before as History).undo?.sequence ?? 0) >= sequence)
      damaged('entries', 'Its steps are out of order');
  }
}

function checkWhole(campaign: Campaign): void {
  for (const [kind, { value, ids, most = Infinity }] of Object.entries<Kind>(KINDS)) {
    const held = campaign[kind as KindName] as Record<string, object> | null;
    if (['maps', 'parties', 'days'].includes(kind) && Object.keys(held!).length === 0)
      damaged(kind, 'That part is missing');
    if (held === null && !value.safeParse(null).success) damaged(kind, 'That part is missing');
    const lists = ids.length === 2 ? Object.values(held!) : ids.length === 1 ? [held!] : [];
    if (lists.some((list) => Object.keys(list).length > most)) damaged(kind, `There are more than ${most}`);
  }
  try {
    const viewer = createViewer();
    viewer.table(campaign, new Set());
    viewer.gm(campaign);
  } catch {
    damaged('records', 'They do not fit together');
  }
}

/** Refuses a save of today's format with the first thing that is wrong with it. */
export function checkSave(save: Save): void {
  checkDistinct(save);
  for (const { key, value } of save.records)
    checkRecord(key, value === null && ['nextRuleset', 'calendar'].includes(key) ? null : (value ?? undefined));
  for (const entry of save.entries) checkEntry(entry, save.sequence);
  checkWhole(campaignFrom(save.records));
}
