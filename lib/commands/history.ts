import { deepEqual } from 'fast-equals';
import type { Campaign, KindName } from '@/lib/campaign/campaign';
import { applyChanges, changesBetween, kindOf, recordAt, type Change, type Entry } from '@/lib/campaign/changes';
import { partyName } from '@/lib/campaign/parties';
import { dawnOf, dawnsBesides, type History, type Step } from '@/lib/campaign/records/history';
import { trekOf, withTrek } from '@/lib/campaign/treks';
import type { Dice } from '@/lib/dice/dice';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import { FIRST } from '@/lib/terms/parties';
import { reckonAgain } from '@/lib/travel/day/reckoning';
import type { Day } from '@/lib/travel/records/day';
import { copyOf } from '@/lib/travel/trek';
import type { Actor } from './actor';
import type { CommandOf } from './all';
import { playOf } from './at-the-table';
import { withNobodyStranded } from './other-parties';
import { chunkTakenBack, whatIsShared } from './shared-work';

// The undo stack is a chain through stored entries: each play entry changes the `history` record, and so holds the
// step below it. Undoing writes the old records back as a new entry, and redoing undoes that entry.

type EntryAt = (sequence: number) => Promise<Entry | null>;

const OUTSIDE_UNDO: readonly KindName[] = ['room', 'seats', 'pins', 'history'];

/**
 * Counts the steps that players have taken since the GM's last. Each phone has a limit, so that it cannot push the GM's
 * steps off the undo stack.
 */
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
    : preparation
      ? null
      : dawnOf(history, step.party ?? history.undo?.party ?? FIRST);
  const others = preparation ? {} : dawnsBesides(history, step.party);
  const undo = { ...step, dawn, ...others, run: runAfter(history, actor) };
  return { undo, redo: null, rewinds: history.rewinds };
}

type Fields = Record<string, unknown>;

/** A character is edited outside the undo stack, so undoing a step puts back only those fields that the step changed. */
function takenBack({ key, before, after }: Change, now: unknown): unknown {
  if (kindOf(key) === 'chunks' && before && after && !deepEqual(after, now))
    return chunkTakenBack({ key, before, after }, now);
  if (kindOf(key) !== 'travellers' || !before || !after || !now) return before;
  const [was, became] = [before as Fields, after as Fields];
  const fields = Object.keys({ ...now, ...was }).flatMap((field) => {
    const value = (deepEqual(was[field], became[field]) ? (now as Fields) : was)[field];
    return value === undefined ? [] : [[field, value]];
  });
  return Object.fromEntries(fields);
}

/** One entry of the undo stack, with the party that it was for and the history as it was before it. */
interface Stacked {
  changes: Change[];
  party: string | undefined;
  below: History;
}

/** The stack from `top` down to `bottom`, without the changes to what is `kept`. */
async function stackBetween(top: number, bottom: number, entryAt: EntryAt, kept: readonly KindName[]) {
  const stack: Stacked[] = [];
  for (let sequence = top; ;) {
    const { changes } = (await entryAt(sequence)) ?? refuse('not-now', 'That is too far back to undo.');
    const { before, after } = changes.find(({ key }) => key === 'history')!;
    const below = before as History;
    const { party } = (after as History).undo ?? {};
    stack.push({ changes: changes.filter(({ key }) => !kept.includes(kindOf(key))), party, below });
    if (sequence === bottom) return stack;
    sequence = below.undo!.sequence;
  }
}

/** What takes back some changes, which are given with the latest first. */
function takeBack(campaign: Campaign, made: readonly Change[]): Change[] {
  const changes = new Map<string, Change>();
  for (const change of made) {
    const { key } = change;
    const present = kindOf(key) === 'journal' ? change.after : recordAt(campaign, key);
    const sofar = changes.get(key) ?? { key, before: present, after: present };
    changes.set(key, { ...sofar, after: takenBack(change, sofar.after) });
  }
  return [...changes.values()];
}

const changesIn = (stack: readonly Stacked[]): Change[] => stack.flatMap(({ changes }) => changes);

/** The changes of one party's day, if no step that another party has taken since depends on them. */
function dayApart(campaign: Campaign, stack: readonly Stacked[], party: string, day: number): Change[] {
  const changesOf = (id: string | undefined) =>
    // The list of what was met lately only keeps encounters from repeating, so it can stay as it is.
    changesIn(stack.filter((step) => step.party === id)).filter(({ key }) => key !== 'met');
  const own = changesOf(party);
  for (const other of new Set(stack.map((step) => step.party))) {
    const shared = other !== party && whatIsShared(campaign, own, changesOf(other));
    if (shared)
      refuse(
        'not-now',
        `Day ${day} cannot be undone by itself, because ${partyName(campaign, other ?? FIRST)} has since ${shared}. Undo a step at a time.`,
      );
  }
  return own;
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
    const stack = await stackBetween(redo.sequence, redo.sequence, entryAt, OUTSIDE_UNDO);
    const changes = takeBack(campaign, changesIn(stack));
    return [...reckoned(campaign, changes, dice), { key: 'history', before, after: { ...stack[0]!.below, rewinds } }];
  }

  const top = before.undo ?? refuse('not-now', 'There is nothing to undo.');
  const dawn =
    command.whole === 'day'
      ? (dawnOf(before, campaign.spotlight) ??
        refuse('not-now', 'No whole day can be undone without losing later edits. Undo a step at a time.'))
      : null;
  const label = dawn ? `Day ${dawn.day}` : top.label;
  refuseOtherStep((dawn ?? top).sequence, command.step, `Undo: ${label}`);
  // Undoing a whole day keeps its typed dice and rerolls, so that they count when the day is played again.
  const kept = dawn ? [...OUTSIDE_UNDO, 'throws' as const] : OUTSIDE_UNDO;
  const stack = await stackBetween(top.sequence, (dawn ?? top).sequence, entryAt, kept);
  const { below, party } = stack.at(-1)!;

  // Other parties' steps stay on the stack, so taking this day out from under them is a step of its own.
  if (dawn && party !== undefined && stack.some((step) => step.party !== party)) {
    const changes = takeBack(campaign, dayApart(campaign, stack, party, dawn.day));
    const step = { sequence, label: `Undo day ${dawn.day}: ${partyName(campaign, party)}`, party };
    const undo: Step = { ...step, dawn: dawnOf(below, party), ...dawnsBesides(before, party), run: {} };
    return [...reckoned(campaign, changes, dice), { key: 'history', before, after: { undo, redo: null, rewinds } }];
  }

  const redo: Step = { sequence, label, dawn: null, run: {} };
  return [
    ...reckoned(campaign, takeBack(campaign, changesIn(stack)), dice, top.party),
    { key: 'history', before, after: { undo: below.undo, redo, rewinds } },
  ];
}
