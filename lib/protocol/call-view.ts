import type { Check } from '@/lib/dice/d20';

export interface AskedView {
  traveller: string;
  check: Check;
  /** Null until it is rolled. For the table, a blind roll is only `blind`. */
  roll: { faces: number[]; total: number; passed: boolean | null } | 'blind' | null;
}

/** A roll that is being asked for. The table's and the GM's differ only in what is null. */
export interface CallView {
  /** The token that a roll for it must carry. */
  token: string;
  /** "Stealth check", "Dexterity save" or "Initiative". */
  name: string;
  /** What the day wants it for, such as "Forced march". Null if it was the GM who called. */
  hardship: string | null;
  /** Only ever sent to the GM. */
  dc: number | null;
  group: boolean;
  blind: boolean;
  asked: AskedView[];
  /** Once everyone has rolled against a DC: "The group succeeded." */
  outcome: string | null;
  /** Once everyone has rolled initiative. The table is given no creature's name or total. */
  order: { traveller: string | null; name: string; total: number | null }[] | null;
}
