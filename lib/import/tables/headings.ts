import { diceIn, statedDice } from './numbers';

/** What the words at the top of a column say that it holds. */
const HEADINGS = {
  roll: /^(?:(?:die|dice) )?(?:rolls?|ranges?|die|dice|roll range|#|no\.?)$/,
  from: /^(?:roll |range )?(?:from|min|minimum|low|start)$/,
  to: /^(?:roll |range )?(?:to|max|maximum|high|end)$/,
  weight: /^(?:weights?|chance|frequency|odds|probability|%)$/,
  group: /^(?:regions?|terrains?|biomes?|environments?|areas?|tables?|zones?|locations?)$/,
  count: /^(?:count|number|quantity|qty|amount|(?:no\.?|number|#) appearing)$/,
  result:
    /^(?:results?|encounters?|events?|outcomes?|effects?|names?|text|entry|creatures?|monsters?|items?|features?)$/,
  detail: /^(?:descriptions?|details?|activity|doing)$/,
  aside: /^(?:notes?|remarks?|comments?|sources?|books?|pages?|id|cr|xp|hp|ac|level|challenge)$/,
} as const;

export type Heading = keyof typeof HEADINGS;

export function headingOf(cell: string): Heading | null {
  if (cell.length > 40) return null;
  if (statedDice(cell)) return 'roll';
  const words = cell.toLowerCase().replace(/_/g, ' ');
  const known = (Object.keys(HEADINGS) as Heading[]).find((heading) => HEADINGS[heading].test(words));
  if (known) return known;
  const dice = diceIn(words);
  return dice && /^(?:roll|result|die|dice)$/.test((dice.before + dice.after).replace(/[\s():]/g, '')) ? 'roll' : null;
}
