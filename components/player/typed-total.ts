import { signed } from '@/lib/text/figures';

const MINUS_SIGNS = /[−–]/;

/**
 * A total as a player typed it, or why it cannot be sent. One that a d20 and the bonus cannot make is taken for a
 * slip, unless the player says that it was `helped` or hindered by something the app does not know of.
 */
export function readTotal(
  typed: string,
  bonus: number,
  helped: boolean,
): { total: number } | { fault: string; outOfReach?: true } {
  const text = typed.normalize('NFKC').replace(MINUS_SIGNS, '-').trim();
  if (text === '') return { fault: 'Type the total first.' };
  if (!/^[+-]?\d+$/.test(text)) return { fault: `A total is a whole number, and “${text}” is not.` };
  const total = Number(text);
  if (helped || (total > bonus && total <= bonus + 20)) return { total };
  return {
    fault: `A d20 with ${signed(bonus)} makes ${bonus + 1} to ${bonus + 20}, so it cannot make ${total}.`,
    outOfReach: true,
  };
}
