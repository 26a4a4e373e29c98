import { useTable } from '@/lib/client/store';
import type { Boon } from '@/lib/content/parts';
import type { GmView } from '@/lib/protocol/gm-view';
import { counted, decimal, listed } from '@/lib/text/figures';

export type LiveEncounter = NonNullable<GmView['encounter']>;

/** Tells an encounter from all others, so that what was typed for one is never offered for the next. */
export function useIdentity(encounter: LiveEncounter | undefined): string | undefined {
  const day = useTable((table) => table.day.number);
  return encounter && `${day} ${encounter.key} ${encounter.rerolls} ${encounter.entryId}`;
}

/** The stage after the last one shown, unless all have been. */
export const nextStage = ({ stages, stage }: LiveEncounter) => stages[stage ? stages.indexOf(stage) + 1 : 0];

const BOONS: Record<Boon['kind'], (amount: number) => string> = {
  food: (amount) => `${decimal(amount)} lb of food`,
  water: (amount) => `${counted(amount, 'gallon')} of water`,
  money: (amount) => `${amount.toLocaleString('en')} gp`,
  shortcut: (amount) => `a shortcut of ${counted(amount, 'mile')}`,
  reveal: (amount) => `the land for ${counted(amount, 'hex', 'hexes')} around`,
  rest: (amount) => `rest from ${counted(amount, 'level')} of exhaustion`,
};

export const boonsOf = ({ boons }: LiveEncounter): string =>
  listed(boons.map(({ kind, amount }) => BOONS[kind](amount)));
