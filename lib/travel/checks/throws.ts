import { UNTOUCHED, type Throw } from '../records/roll';
import type { Trek } from '../trek';

// A die shows one face. If nobody has touched it, that is the face which the campaign's secret gives its key. If
// someone has typed it or called for a reroll, a `Throw` says so, and nothing else does. Rolls are worked out from it.

/** How many days a throw is kept, in case its day is undone and played again. */
const DAYS_KEPT = 10;

const idOf = ({ day }: Trek, subject: string) => `${day.number}|${subject}`;

/** The role is no part of it, so changing roles is no way to a better die. */
export const checkSubject = (traveller: string, occurrence: number): string => `check|${traveller}|${occurrence}`;

export const d100Subject = (key: string): string => `${key}|d100`;

/** What has been done today to the dice of one check or one d100. */
export const throwOf = (trek: Trek, subject: string): Throw => trek.throws[idOf(trek, subject)] ?? UNTOUCHED;

export const isTyped = ({ faces, total }: Throw): boolean => faces.length > 0 || total !== null;

export function changeThrow(trek: Trek, subject: string, change: Partial<Throw>): void {
  trek.throws[idOf(trek, subject)] = { ...throwOf(trek, subject), ...change };
}

/** Takes the real dice away, so that the campaign's own are used again. */
export const forgetRealDice = (trek: Trek, subject: string): void =>
  changeThrow(trek, subject, { faces: [], total: null, yields: {} });

export function reroll(trek: Trek, subject: string): void {
  changeThrow(trek, subject, { ...UNTOUCHED, rerolls: throwOf(trek, subject).rerolls + 1 });
}

export interface RealThrow extends Throw {
  subject: string;
  /** Whose check it is, and which of their checks today; null for a d100. */
  check: { traveller: string; occurrence: number } | null;
}

/** Every real die that has been typed for today, whether or not the day has used it yet. */
export function realThrowsToday(trek: Trek): RealThrow[] {
  const today = idOf(trek, '');
  return Object.entries(trek.throws).flatMap(([id, thrown]) => {
    if (!id.startsWith(today) || !(isTyped(thrown) || Object.keys(thrown.yields).length > 0)) return [];
    const subject = id.slice(today.length);
    const [kind, traveller, occurrence] = subject.split('|');
    const check = kind === 'check' ? { traveller: traveller!, occurrence: Number(occurrence) } : null;
    return check && !trek.travellers[check.traveller] ? [] : { ...thrown, subject, check };
  });
}

export function forgetOldThrows({ throws, day }: Trek): void {
  for (const id of Object.keys(throws)) if (parseInt(id) <= day.number - DAYS_KEPT) delete throws[id];
}
