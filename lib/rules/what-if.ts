import type { Campaign } from '@/lib/campaign/records';
import type { WhatIf } from '@/lib/protocol/forecast';
import { refuse } from '@/lib/protocol/refusals';
import { travellerNamed } from './commands/handler';
import { assignRole } from './roles';

/** Makes the changes that a forecast tries out. The table makes the same ones when the GM takes its route. */
export function applyWhatIf(campaign: Campaign, { pace, roles = [], mounts = [] }: WhatIf): void {
  if (pace) campaign.party.pace = pace;
  for (const { traveller, mount } of mounts) {
    if (mount && !campaign.animals[mount]) refuse('missing', 'That animal is gone.');
    travellerNamed(campaign, traveller).mount = mount;
  }
  for (const { traveller, role } of roles) assignRole(campaign, travellerNamed(campaign, traveller), role);
}
