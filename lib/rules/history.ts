import { kindOf, recordAt, type Change, type Entry } from '@/lib/campaign/changes';
import type { Campaign, History, Step } from '@/lib/campaign/records';
import type { CommandOf } from '@/lib/protocol/commands';
import { refuse } from '@/lib/protocol/refusals';
import type { Actor } from '@/lib/protocol/wire';

// The undo stack is a chain through stored entries: each play entry changes the `history` record, and so holds the
// step below it. Undoing writes the old records back as a new entry, and redoing undoes that entry.

type EntryAt = (sequence: number) => Promise<Entry | null>;

const OUTSIDE_UNDO: readonly (keyof Campaign)[] = ['room', 'seats', 'pins', 'history'];

export function pushStep(before: Campaign, after: Campaign, step: Omit<Step, 'dawn'>, preparation: boolean): Change {
  const { history, day } = before;
  const brokeCamp = day.phase === 'dawn' && (after.day.phase !== 'dawn' || after.day.number !== day.number);
  const dawn = brokeCamp
    ? { day: day.number, sequence: step.sequence }
    : preparation
      ? null
      : (history.undo?.dawn ?? null);
  return { key: 'history', before: history, after: { undo: { ...step, dawn }, redo: null, rewinds: history.rewinds } };
}

/** Takes back entries from `top` down to `bottom`, and gives the history as it was before them. */
async function takeBack(
  campaign: Campaign,
  top: number,
  bottom: number,
  entryAt: EntryAt,
  kept: readonly (keyof Campaign)[],
) {
  const changes = new Map<string, Change>();
  for (let sequence = top; ;) {
    const entry = (await entryAt(sequence)) ?? refuse('not-now', 'That is too far back to undo.');
    for (const { key, before, after } of entry.changes) {
      if (kept.includes(kindOf(key))) continue;
      const now = changes.get(key)?.before ?? (kindOf(key) === 'journal' ? after : recordAt(campaign, key));
      changes.set(key, { key, before: now, after: before });
    }
    const history = entry.changes.find(({ key }) => key === 'history')!.before as History;
    if (sequence === bottom) return { changes: [...changes.values()], history };
    sequence = history.undo!.sequence;
  }
}

export async function rewind(
  campaign: Campaign,
  actor: Actor,
  command: CommandOf<'history.undo'> | CommandOf<'history.redo'>,
  sequence: number,
  entryAt: EntryAt,
): Promise<Change[]> {
  if (actor.as !== 'gm') refuse('forbidden', 'Only the GM can do that.');
  const before = campaign.history;
  const rewinds = before.rewinds + 1;

  if (command.type === 'history.redo') {
    const redo = before.redo ?? refuse('not-now', 'There is nothing to redo.');
    const { changes, history } = await takeBack(campaign, redo.sequence, redo.sequence, entryAt, OUTSIDE_UNDO);
    return [...changes, { key: 'history', before, after: { ...history, rewinds } }];
  }

  const top = before.undo ?? refuse('not-now', 'There is nothing to undo.');
  const dawn =
    command.whole === 'day'
      ? (top.dawn ?? refuse('not-now', 'No whole day can be undone without losing later edits. Undo a step at a time.'))
      : null;
  // Real dice that were rolled during a day still lie on the table when it is played again.
  const kept = dawn ? [...OUTSIDE_UNDO, 'typed' as const] : OUTSIDE_UNDO;
  const { changes, history } = await takeBack(campaign, top.sequence, (dawn ?? top).sequence, entryAt, kept);
  const redo: Step = { sequence, label: dawn ? `Day ${dawn.day}` : top.label, dawn: null };
  return [...changes, { key: 'history', before, after: { undo: history.undo, redo, rewinds } }];
}
