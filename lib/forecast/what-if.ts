import type { Campaign } from '@/lib/campaign/records';
import type { WhatIf } from '@/lib/protocol/forecast';
import { applyWhatIf } from '@/lib/rules/what-if';
import { copyOf } from './trip';

/** A copy of the campaign in which the GM has made these changes. */
export function supposing(campaign: Campaign, whatIf: WhatIf): Campaign {
  const copy = copyOf(campaign);
  applyWhatIf(copy, whatIf);
  return copy;
}
