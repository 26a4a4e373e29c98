import type { Save } from '@/lib/ruleset/schema/basics';
import { saveWith, type Wanted } from '@/lib/terms/calls';
import { UNTOUCHED, type Throw } from '../records/roll';
import { isEmpty, type Trek } from '../trek';

// A die shows one face. If nobody has touched it, that is the face which the campaign's secret gives its key. If
// someone has typed it or called for a reroll, a `Throw` says so, and nothing else does. Rolls are worked out from it.

/** How many days a throw is kept, in case its day is undone and played again. */
const DAYS_KEPT = 10;

const idOf = ({ day }: Trek, subject: string) => `${day.number}|${subject}`;

/** The role is no part of it, so changing roles is no way to a better die. */
export const checkSubject = (traveller: string, occurrence: number): string => `check|${traveller}|${occurrence}`;

/** `occurrence` says which of today's such rolls it is, so a call that is undone and made again finds the same die. */
export const calledSubject = (traveller: string, wanted: Wanted, occurrence: number): string =>
  `called|${traveller}|${wanted}|${occurrence}`;

/** A subject is part of a record's key, which may hold only a few kinds of character. */
const spelt = (words: string) => words.replace(/\W/g, (sign) => sign.charCodeAt(0).toString(36)).slice(0, 80);

export const saveSubject = (traveller: string, purpose: string, { ability, dc }: Save): string =>
  `save|${traveller}|${saveWith(ability)}|${dc}|${spelt(purpose)}`;

export const d100Subject = (key: string): string => `${key}|d100`;

/** What has been done today to the dice of one check or one d100. */
export function throwOf(trek: Trek, subject: string): Throw {
  // A forecast asks this of every die, and nearly always has no throws, so it is spared the work of spelling a key.
  return isEmpty(trek.throws) ? UNTOUCHED : (trek.throws[idOf(trek, subject)] ?? UNTOUCHED);
}

/** The same for one of a traveller's checks. */
export const throwOnCheck = (trek: Trek, traveller: string, occurrence: number): Throw =>
  isEmpty(trek.throws) ? UNTOUCHED : throwOf(trek, checkSubject(traveller, occurrence));

export const isTyped = ({ faces, total, carried }: Throw): boolean => (faces.length > 0 && !carried) || total !== null;

export function changeThrow(trek: Trek, subject: string, change: Partial<Throw>): void {
  const { carried, ...thrown } = throwOf(trek, subject);
  trek.throws[idOf(trek, subject)] = { ...thrown, ...(carried && !change.faces && { carried }), ...change };
}

/** Takes the real dice away, so that the campaign's own are used again. */
export const forgetRealDice = (trek: Trek, subject: string): void =>
  changeThrow(trek, subject, { faces: [], total: null, yields: {} });

export function reroll(trek: Trek, subject: string): void {
  changeThrow(trek, subject, { ...UNTOUCHED, rerolls: throwOf(trek, subject).rerolls + 1 });
}

export interface RealThrow extends Throw {
  subject: string;
  /** Whose check it is, and which of their checks today; null unless it is a role's. */
  check: { traveller: string; occurrence: number } | null;
  /** Whose roll it is and what for, if it answered a call. */
  called: { traveller: string; wanted: Wanted } | null;
}

/** Every real die that has been typed for today, whether or not the day has used it yet. */
export function realThrowsToday(trek: Trek): RealThrow[] {
  const today = idOf(trek, '');
  return Object.entries(trek.throws).flatMap(([id, thrown]) => {
    if (!id.startsWith(today) || thrown.carried || !(isTyped(thrown) || Object.keys(thrown.yields).length > 0))
      return [];
    const subject = id.slice(today.length);
    const [kind, traveller, which] = subject.split('|');
    const check = kind === 'check' ? { traveller: traveller!, occurrence: Number(which) } : null;
    const called = kind === 'called' || kind === 'save' ? { traveller: traveller!, wanted: which as Wanted } : null;
    return (check ?? called) && !trek.travellers[traveller!] ? [] : { ...thrown, subject, check, called };
  });
}

export function forgetOldThrows({ throws, day }: Trek): void {
  for (const id in throws) if (parseInt(id) <= day.number - DAYS_KEPT) delete throws[id];
}
