import { copyOf, type Trek } from '@/lib/travel/trek';
import { applyWhatIf, type WhatIf } from '@/lib/travel/what-if';

/** A copy of the trek in which the GM has made these changes. */
export function supposing(trek: Trek, whatIf: WhatIf): Trek {
  const copy = copyOf(trek);
  applyWhatIf(copy, whatIf);
  return copy;
}
