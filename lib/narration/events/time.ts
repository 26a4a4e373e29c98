import type { Contact } from '@/lib/terms/movers';
import { counted } from '@/lib/text/figures';
import { whereWords } from '../places';
import { inSentence } from '@/lib/text/in-sentence';
import type { Tellers } from '../telling';

/** `away` is in hexes for a mover that was seen, and in days for a trail. */
export function contactWords(
  { name, how, away }: { name: string; how: Contact; away: number },
  who = 'The party',
): string {
  if (how === 'met') return `${who} met ${inSentence(name)}.`;
  if (how === 'seen') return `${who} sighted ${inSentence(name)}, ${counted(away, 'hex', 'hexes')} away.`;
  return `${who} crossed the trail of ${inSentence(name)}, ${away === 0 ? 'less than a day' : counted(away, 'day')} old.`;
}

export const TIME_TOLD: Tellers<'clock.due' | 'mover.noticed' | 'days.passed'> = {
  'clock.due': ({ name, words, secret }) => {
    const due = `The day came for “${name}”.`;
    return secret
      ? { topic: 'clock.due', secret: `${due} ${words}`.trim() }
      : { topic: 'clock.due', told: due, secret: words || undefined };
  },
  'mover.noticed': (event) => ({ topic: 'mover.noticed', told: contactWords(event), secret: event.words || undefined }),
  'days.passed': ({ days, where }) => ({
    topic: 'days.passed',
    told: `The party stayed ${counted(days, 'day')} ${whereWords(where)}.`,
  }),
};
