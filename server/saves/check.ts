import { z } from 'zod';
import { campaignFrom, kindOf, type Entry } from '@/lib/campaign/changes';
import type { Campaign, Collections, History, Singles } from '@/lib/campaign/records';
import { hex, id } from '@/lib/protocol/commands/fields';
import { LIMITS } from '@/lib/terms/limits';
import { createViewer } from '@/lib/views/viewer';
import type { Save } from '../store/saves';
import { FIRST_MAP } from '../store/schema';
import { damaged } from './damage';
import { COLLECTIONS, SINGLES } from './shapes/records';
import { count } from './shapes/values';

const key = z.string().max(100);
const storable = (text: string) => text.isWellFormed() && !text.includes('\0');

const saveShape = z.object({
  format: count,
  sequence: count,
  records: z.array(z.object({ key, value: z.unknown() })),
  entries: z.array(
    z.object({ sequence: count, changes: z.array(z.object({ key, before: z.unknown(), after: z.unknown() })) }),
  ),
  notes: z.array(
    z.object({ map: id.default(FIRST_MAP), hex, text: z.string().min(1).max(LIMITS.textLength).refine(storable) }),
  ),
  images: z.array(z.object({ id, bytes: z.string().transform((text) => Buffer.from(text, 'base64')) })),
});

function inShape<Shape>(schema: z.ZodType<Shape>, value: unknown, where: string): Shape {
  const { data, error } = schema.safeParse(value);
  return error ? damaged(where === 'file' ? String(error.issues[0]!.path[0]) : where) : data;
}

/** It only looks: the value that is stored is the file's own, so that a round trip is exact. */
function checkRecord(key: string, value: unknown): void {
  const kind = kindOf(key);
  if (Object.hasOwn(SINGLES, key)) return void inShape<unknown>(SINGLES[key as keyof Singles], value, key);
  if (!Object.hasOwn(COLLECTIONS, kind)) damaged(key, 'Something there is not a kind that Hexmarch knows');
  const shapes = COLLECTIONS[kind as keyof Collections];
  inShape(shapes.id, key.slice(kind.length + 1), key);
  if (value !== null) inShape<unknown>(shapes.value, value, key);
}

function checkDistinct(where: string, keys: unknown[]): void {
  if (new Set(keys).size < keys.length) damaged(where, 'Something is there twice');
}

/** Undo walks from entry to entry, so each must lead only to earlier ones. */
function checkEntry({ sequence, changes }: Entry, latest: number): void {
  if (sequence > latest) damaged('entries', 'A step is later than the campaign itself');
  for (const { key, before, after } of changes) {
    for (const value of [before, after]) checkRecord(key, value);
    if (key === 'history' && ((before as History).undo?.sequence ?? 0) >= sequence)
      damaged('entries', 'Its steps are out of order');
  }
}

function checkWhole(campaign: Campaign): void {
  for (const kind of Object.keys(SINGLES) as (keyof Singles)[])
    if (campaign[kind] === undefined) damaged(kind, 'That part is missing');
  for (const [kind, { most = Infinity }] of Object.entries(COLLECTIONS))
    if (Object.keys(campaign[kind as keyof Collections]).length > most) damaged(kind, `There are more than ${most}`);
  try {
    const viewer = createViewer();
    viewer.table(campaign, new Set());
    viewer.gm(campaign);
  } catch {
    damaged('records', 'They do not fit together');
  }
}

/** The save in a file's document, or a refusal that names the first thing wrong with it. */
export function checkedSave(document: unknown): Save {
  const save = inShape(saveShape, document, 'file');
  checkDistinct(
    'records',
    save.records.map(({ key }) => key),
  );
  checkDistinct(
    'entries',
    save.entries.map(({ sequence }) => sequence),
  );
  checkDistinct(
    'notes',
    save.notes.map(({ map, hex }) => `${map} ${hex}`),
  );
  checkDistinct(
    'images',
    save.images.map(({ id }) => id),
  );
  for (const { key, value } of save.records) checkRecord(key, value ?? undefined);
  for (const entry of save.entries) checkEntry(entry, save.sequence);
  checkWhole(campaignFrom(save.records));
  return save;
}
