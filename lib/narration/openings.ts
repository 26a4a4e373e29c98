import { listed } from '@/lib/text/figures';
import type { Verdict } from '@/lib/travel/records/event';
import type { Bar } from '@/lib/travel/records/meeting';

const BARS: Record<Bar['kind'], string> = {
  dc: 'DC',
  stealth: 'Stealth',
  senses: 'passive Perception',
  hazard: 'its DC',
};

/** "DC 13 and Stealth 15". */
export const barWords = (bars: readonly Bar[]): string =>
  listed(bars.map(({ kind, value }) => `${BARS[kind]} ${value}`)) || 'nothing';

/** How an encounter began, in a few words: "Pip sees them first". */
export function verdictWords({ kind, names }: Verdict, foes: readonly { count: number }[]): string {
  const them = foes.reduce((sum, { count }) => sum + count, 0) > 1 ? 'them' : 'it';
  const who = listed(names) || 'Someone';
  return {
    none: '',
    'seen-first': `${who} sees ${them} first`,
    'met-alone': `${who} meets ${them} alone`,
    alarm: `${who} raises the alarm`,
    'no-warning': 'It comes without warning',
    'in-plain-sight': 'It is in plain sight',
    ambush: 'An ambush, but nobody is surprised',
    mutual: 'Each sees the other',
    'all-surprised': 'Everyone is surprised',
    surprised: `${who} ${names.length > 1 ? 'are' : 'is'} surprised`,
  }[kind];
}
