import type { ReactNode } from 'react';
import type { HouseRules } from '@/lib/protocol/rules-view';
import { HouseRuling } from './house-ruling';

export interface RulesProps {
  rules: HouseRules;
}

/** One rule, under a name to find it by. `ruling` marks all of it as ours. */
export function Rule({ name, ruling, children }: { name: string; ruling?: boolean; children: ReactNode }) {
  return (
    <p className="text-[1.0625rem] leading-relaxed text-text/90">
      <b className="font-serif text-lg font-bold text-paper">{name}.</b> {children} {ruling && <HouseRuling />}
    </p>
  );
}

/** A part of a rule, or a figure in a table, that is a house ruling. */
export function Ours({ children }: { children: ReactNode }) {
  return (
    <>
      {children}
      <sup role="img" aria-label=" (house ruling)" title="House ruling" className="ml-px font-semibold text-ember">
        †
      </sup>
    </>
  );
}
