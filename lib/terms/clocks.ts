import { counted } from '@/lib/text/figures';

/** The first day, from `today` on, at whose dawn a clock falls due. Null if it never will again. */
export function nextDue({ day, every }: { day: number; every: number | null }, today: number): number | null {
  if (day >= today) return day;
  return every && day + Math.ceil((today - day) / every) * every;
}

export const countdown = (days: number): string =>
  days === 0 ? 'today' : days === 1 ? 'tomorrow' : `in ${counted(days, 'day')}`;
