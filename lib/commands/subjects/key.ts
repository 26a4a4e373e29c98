import * as z from 'zod';
import { inFrame } from '@/lib/hex/layout';
import { glyph, hex, id, line, name, text, whole, words } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import { stored } from '@/lib/input/stored';
import { ENTRY_KINDS, glyphOf, isNote, WAYS_FOUND } from '@/lib/terms/key';
import { keyChanges } from '@/lib/terms/key-changes';
import { TERRAIN_IDS } from '@/lib/terms/terrain';
import { isKnown, outlastsImport, putFind } from '@/lib/travel/key/entries';
import { find } from '@/lib/travel/key/finding';
import { wholeKey, type HeldEntry } from '@/lib/travel/key/outlines';
import { KeyEntry } from '@/lib/travel/records/key-entry';
import type { Trek } from '@/lib/travel/trek';
import { command, limit, PREPARATION } from '../handler';
import { hexes, redraw } from './map';

const markdown = words(LIMITS.entryLength).overwrite((typed) => typed.replace(/\r\n?/g, '\n'));

export const typedEntry = z.strictObject({
  hex,
  name,
  kind: z.enum(ENTRY_KINDS).optional(),
  glyph: glyph.optional(),
  picture: id.optional(),
  found: z.enum(WAYS_FOUND),
  range: whole(0, LIMITS.landmarkRange),
  chance: whole(0, 100),
  text: markdown,
  players: markdown,
  clues: z.array(line.min(1)).max(LIMITS.clues),
});

const refuseRemoved = () => refuse('missing', 'That entry has been removed.');

const entryOf = (trek: Trek, id: string): HeldEntry => trek.key[id] ?? wholeKey(trek)[id] ?? refuseRemoved();

function without<Value>(records: Readonly<Record<string, Value>>, ids: readonly string[]): Record<string, Value> {
  const rest = { ...records };
  for (const id of ids) delete rest[id];
  return rest;
}

function rewrite(trek: Trek, written: readonly [string, KeyEntry][], removed: readonly string[] = []): void {
  for (const [, { hex, name }] of written)
    if (!inFrame(trek.map.frame, hex)) refuse('not-now', `${name} is in a hex that is off the map.`);
  // An encounter is met and never found, so the party's map must not come to show it.
  const fitted = written.map(([id, entry]) => [
    id,
    entry.kind === 'encounter' ? { ...entry, found: 'obvious' } : entry,
  ]);
  trek.key = { ...without(wholeKey(trek), removed), ...Object.fromEntries(fitted) };
  trek.finds = without(trek.finds, removed);
  limit(Object.keys(trek.key).length, LIMITS.keyEntries, 'entries in a map’s key');
}

const CLASH = 'This was changed elsewhere while you were writing. Nothing has been saved yet.';

/** One field, as it is `now`, as it `was` when the form showed it, and as the form has it. */
function mergedField<Value>(now: Value, was: Value, mine: Value): Value {
  const [saved, shown, typed] = [now, was, mine].map((value) => JSON.stringify(value));
  if (saved === shown || saved === typed) return mine;
  return typed === shown ? now : refuse('stale', CLASH);
}

const WRITTEN = typedEntry.keyof().options;

function mergedEntry(...versions: [now: KeyEntry, was: KeyEntry, mine: KeyEntry]): KeyEntry {
  // The form always names a symbol, even for an entry that has only its kind's.
  const [now, was, mine] = versions.map((entry) => ({ ...entry, glyph: glyphOf(entry) }));
  const fields = WRITTEN.map((field) => [field, mergedField(now![field], was![field], mine![field])]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

export const KEY = {
  /**
   * With no id, adds an entry. `was` is the entry as the form last saw it. What has been changed since then is kept,
   * and an entry that has been removed is put back.
   */
  'entry.set': command({
    ...PREPARATION,
    fields: z.strictObject({ id: id.optional(), entry: typedEntry, was: KeyEntry.optional() }),
    step: 'Write an entry',
    play({ trek, newId }, { id, entry, was }) {
      const now = id ? (wholeKey(trek)[id] ?? was ?? refuseRemoved()) : undefined;
      const written = now && was ? mergedEntry(now, was, entry) : entry;
      const meeting = now?.meeting;
      rewrite(trek, [[id ?? newId(), { ...written, ...(meeting && { meeting }) }]]);
    },
  }),
  'entry.remove': command({
    ...PREPARATION,
    fields: z.strictObject({ id }),
    step: 'Remove an entry',
    play: ({ trek }, { id }) => rewrite(trek, [], [id]),
  }),
  'entry.reveal': command({
    who: 'gm',
    fields: z.strictObject({ id }),
    step: 'Reveal an entry',
    play({ trek }, { id }) {
      const entry = entryOf(trek, id);
      if (entry.kind === 'encounter') refuse('not-now', 'An encounter is met on entering its hex.');
      if (isNote(entry)) refuse('not-now', 'A note is only for you. Make it a place first.');
      if (!isKnown(trek, [id, entry]) && !trek.finds[id]) find(trek, [id, entry]);
    },
  }),
  /** Takes an entry out of play and off the party's map, as when a lair is cleared. */
  'entry.clear': command({
    ...PREPARATION,
    fields: z.strictObject({ id }),
    step: 'Clear an entry',
    play({ trek }, { id }) {
      entryOf(trek, id);
      putFind(trek, id, { over: trek.finds[id]?.over ?? trek.day.number });
    },
  }),
  /** Forgets what play has made of an entry, so that it can be found or met afresh. */
  'entry.reset': command({
    ...PREPARATION,
    fields: z.strictObject({ id }),
    step: 'Put an entry back as unfound',
    play: ({ trek }, { id }) => (trek.finds = without(trek.finds, [id])),
  }),
  /** Notes what happened at an entry, for when the party comes back. */
  'entry.remember': command({
    ...PREPARATION,
    fields: z.strictObject({ id, happened: text, was: stored.words.optional() }),
    step: 'Note what happened',
    play({ trek }, { id, happened, was }) {
      if (!trek.finds[id] && !isKnown(trek, [id, entryOf(trek, id)]))
        refuse('not-now', 'The party has not found that.');
      const now = trek.finds[id]?.happened ?? '';
      putFind(trek, id, { happened: mergedField(now, was ?? now, happened) });
    },
  }),
  /** Adds and updates entries. `prune` removes those that are not given, unless the party knows them or play has left them. */
  'key.import': command({
    ...PREPARATION,
    fields: z.strictObject({
      entries: z.array(typedEntry).max(LIMITS.keyEntries),
      first: z.literal([0, 1]),
      prune: z.boolean(),
      /** The hexes to which the file gives each terrain. */
      paint: z.partialRecord(z.enum(TERRAIN_IDS), hexes).optional(),
    }),
    step: 'Import a key',
    play({ trek, newId }, { entries, first, prune, paint = {} }) {
      const key = wholeKey(trek);
      for (const terrain of TERRAIN_IDS)
        if (paint[terrain]) redraw(trek, { type: 'map.paint', hexes: paint[terrain], terrain });
      const { added, changed, missing } = keyChanges(key, entries);
      const fresh = added.map((entry): [string, KeyEntry] => [newId(), entry]);
      rewrite(trek, [...changed, ...fresh], prune ? missing.filter((id) => !outlastsImport(trek, id)) : []);
      trek.map = { ...trek.map, numbers: { shared: trek.map.numbers?.shared ?? false, first } };
    },
  }),
  'map.number': command({
    ...PREPARATION,
    fields: z.strictObject({ first: z.literal([0, 1]), shared: z.boolean() }),
    step: 'Number the hexes',
    play: ({ trek }, { first, shared }) => (trek.map = { ...trek.map, numbers: { first, shared } }),
  }),
};
