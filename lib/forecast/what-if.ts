import type { Campaign } from '@/lib/campaign/records';
import type { WhatIf } from '@/lib/protocol/forecast';
import { refuse } from '@/lib/protocol/refusals';
import { travellerNamed } from '@/lib/rules/commands/handler';
import { assignRole } from '@/lib/rules/roles';
import { copyOf } from './trip';

/** A copy of the campaign in which the GM has made these changes. */
export function supposing(campaign: Campaign, { pace, roles = [], mounts = [] }: WhatIf): Campaign {
  const copy = copyOf(campaign);
  if (pace) copy.party.pace = pace;
  for (const { traveller, mount } of mounts) {
    if (mount && !copy.animals[mount]) refuse('missing', 'That animal is gone.');
    travellerNamed(copy, traveller).mount = mount;
  }
  for (const { traveller, role } of roles) assignRole(copy, travellerNamed(copy, traveller), role);
  return copy;
}
