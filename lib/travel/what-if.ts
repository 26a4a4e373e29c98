import * as z from 'zod';
import { id } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { assignRole } from './duties/roles';
import { animalNamed, paceNamed, roleNamed, travellerNamed } from './named';
import type { Trek } from './trek';

/** Another pace, other roles and other mounts. */
export const WhatIf = z
  .strictObject({
    pace: id,
    roles: z.array(z.strictObject({ traveller: id, role: id.nullable() })).max(LIMITS.travellers),
    mounts: z.array(z.strictObject({ traveller: id, mount: id.nullable() })).max(LIMITS.travellers),
  })
  .partial();
export type WhatIf = z.infer<typeof WhatIf>;

/** Makes the changes that a forecast tries out. The table makes the same ones when the GM takes its route. */
export function applyWhatIf(trek: Trek, { pace, roles = [], mounts = [] }: WhatIf): void {
  if (pace) trek.party.pace = paceNamed(trek, pace);
  for (const { traveller, mount } of mounts) {
    if (mount) animalNamed(trek, mount);
    travellerNamed(trek, traveller).mount = mount;
  }
  for (const { traveller, role } of roles) {
    if (role) roleNamed(trek, role);
    assignRole(trek, travellerNamed(trek, traveller), role);
  }
}
