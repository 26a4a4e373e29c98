import { deepEqual } from 'fast-equals';
import type { Campaign } from '@/lib/campaign/campaign';
import { applyChanges, changesBetween, kindOf, recordAt, type Change, type Entry } from '@/lib/campaign/changes';
import type { History, Step } from '@/lib/campaign/records/history';
import { trekOf, withTrek } from '@/lib/campaign/treks';
import type { Dice } from '@/lib/dice/dice';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import { reckonAgain } from '@/lib/travel/day/reckoning';
import type { Day } from '@/lib/travel/records/day';
import { copyOf } from '@/lib/travel/trek';
import type { Actor } from './actor';
import type { CommandOf } from './all';
import { playOf } from './at-the-table';
import { withNobodyStranded } from './other-parties';

// The undo stack is a chain through stored entries: each play entry changes the `history` record, and so holds the
// step below it. Undoing writes the old records back as a new entry, and redoing undoes that entry.

type EntryAt = (sequence: number) => Promise<Entry | null>;

const OUTSIDE_UNDO: readonly (keyof Campaign)[] = ['room', 'seats', 'pins', 'history'];

/** The players' steps since the GM's last. Each phone has only so many, so that none can bury the GM's own. */
function runAfter({ undo }: History, { as, login }: Actor): Step['run'] {
  if (as === 'gm') return {};
  const steps = (undo?.run[login] ?? 0) + 1;
  const everyones = Object.values(undo?.run ?? {}).reduce((sum, own) => sum + own, 1);
  if (steps > LIMITS.playerStepsRunning || everyones > LIMITS.playersStepsRunning)
    refuse('too-many', 'That is a great many changes in a row. You can make more after the GM’s next step.');
  return { ...undo?.run, [login]: steps };
}

export function pushStep(
  history: History,
  { before: day, after }: { before: Day; after: Day },
  actor: Actor,
  step: Pick<Step, 'sequence' | 'label' | 'party'>,
  preparation: boolean,
): History {
  const brokeCamp = day.phase === 'dawn' && (after.phase !== 'dawn' || after.number !== day.number);
  const dawn = brokeCamp
    ? { day: day.number, sequence: step.sequence }
    : // Undoing one party's day must not sweep away what another has done since.
      preparation || step.party !== history.undo?.party
      ? null
      : (history.undo?.dawn ?? null);
  const undo = { ...step, dawn, run: runAfter(history, actor) };
  return { undo, redo: null, rewinds: history.rewinds };
}

type Fields = Record<string, unknown>;

/** A character is edited outside the undo stack, so undoing a step puts back only those fields that the step changed. */
function takenBack({ key, before, after }: Change, now: unknown): unknown {
  if (kindOf(key) !== 'travellers' || !before || !after || !now) return before;
  const [was, became] = [before as Fields, after as Fields];
  const fields = Object.keys({ ...now, ...was }).flatMap((field) => {
    const value = (deepEqual(was[field], became[field]) ? (now as Fields) : was)[field];
    return value === undefined ? [] : [[field, value]];
  });
  return Object.fromEntries(fields);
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
    for (const change of entry.changes) {
      const { key } = change;
      if (kept.includes(kindOf(key))) continue;
      const present = kindOf(key) === 'journal' ? change.after : recordAt(campaign, key);
      const sofar = changes.get(key) ?? { key, before: present, after: present };
      changes.set(key, { ...sofar, after: takenBack(change, sofar.after) });
    }
    const history = entry.changes.find(({ key }) => key === 'history')!.before as History;
    if (sequence === bottom) return { changes: [...changes.values()], history };
    sequence = history.undo!.sequence;
  }
}

/** Rolls and stops are worked out from dice and characters, which may have changed since the old records were made. */
function reckoned(campaign: Campaign, changes: Change[], dice: Dice, shown?: string): Change[] {
  let after = withNobodyStranded(applyChanges(campaign, changes), shown);
  for (const party of Object.keys(after.parties)) {
    const trek = copyOf(trekOf(after, party));
    reckonAgain(playOf(after, party, trek, dice), null, false);
    after = withTrek(after, party, trek);
  }
  return [...changesBetween(campaign, after), ...changes.filter(({ key }) => kindOf(key) === 'journal')];
}

function refuseOtherStep(step: number, asked: number, label: string): void {
  if (step !== asked) refuse('stale', `Something else happened first, so nothing changed. It is now “${label}”.`);
}

export async function rewind(
  campaign: Campaign,
  actor: Actor,
  command: CommandOf<'history.undo'> | CommandOf<'history.redo'>,
  { sequence, dice }: { sequence: number; dice: Dice },
  entryAt: EntryAt,
): Promise<Change[]> {
  if (actor.as !== 'gm') refuse('forbidden', 'Only the GM can do that.');
  const before = campaign.history;
  const rewinds = before.rewinds + 1;

  if (command.type === 'history.redo') {
    const redo = before.redo ?? refuse('not-now', 'There is nothing to redo.');
    refuseOtherStep(redo.sequence, command.step, `Redo: ${redo.label}`);
    const { changes, history } = await takeBack(campaign, redo.sequence, redo.sequence, entryAt, OUTSIDE_UNDO);
    return [...reckoned(campaign, changes, dice), { key: 'history', before, after: { ...history, rewinds } }];
  }

  const top = before.undo ?? refuse('not-now', 'There is nothing to undo.');
  const dawn =
    command.whole === 'day'
      ? (top.dawn ?? refuse('not-now', 'No whole day can be undone without losing later edits. Undo a step at a time.'))
      : null;
  const label = dawn ? `Day ${dawn.day}` : top.label;
  refuseOtherStep((dawn ?? top).sequence, command.step, `Undo: ${label}`);
  // Real dice and rerolls from during a day still lie on the table when it is played again.
  const kept = dawn ? [...OUTSIDE_UNDO, 'throws' as const] : OUTSIDE_UNDO;
  const { changes, history } = await takeBack(campaign, top.sequence, (dawn ?? top).sequence, entryAt, kept);
  const redo: Step = { sequence, label, dawn: null, run: {} };
  return [
    ...reckoned(campaign, changes, dice, top.party),
    { key: 'history', before, after: { undo: history.undo, redo, rewinds } },
  ];
}
