import type { Outlook } from '@/lib/protocol/forecast';
import { about, dayRange, percent } from '@/lib/protocol/odds-words';
import type { RulesView } from '@/lib/protocol/rules-view';
import type { ProposalView } from '@/lib/protocol/views';
import { counted } from '@/lib/text/figures';

/** "To Saltmere, fast pace". */
export function titleOf({ way, pace }: ProposalView, paces: RulesView['paces']): string {
  const name = pace && paces[pace]?.name;
  if (!name) return way ?? '';
  return way ? `${way}, ${name.toLowerCase()} pace` : `${name} pace`;
}

export const lengthOf = ({ days, chanceUnfinished }: Outlook): string =>
  chanceUnfinished > 0.5 ? 'Unlikely to arrive' : dayRange(days);

/** What could go wrong, a few words for each. */
export function risksOf({ hostile, chanceOutOfFood, chanceOutOfWater, blank, hexes }: Outlook): string[] {
  return [
    `${about(hostile)} hostile ${about(hostile) === '1' ? 'encounter' : 'encounters'}`,
    chanceOutOfFood > 0 && `Out of food: ${percent(chanceOutOfFood)}`,
    chanceOutOfWater > 0 && `Out of water: ${percent(chanceOutOfWater)}`,
    blank > 0 && `${blank} of ${counted(hexes, 'hex', 'hexes')} unseen`,
  ].filter((risk) => risk !== false);
}
