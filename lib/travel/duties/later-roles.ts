import { logRoll, rollTheRest } from '../checks/rolls';
import { note, whoIs, type Play } from '../play';
import { present } from '../travellers/travellers';
import type { Trek } from '../trek';
import { assignRole } from './roles';
import { settleDuties } from './settling';

/** As a period begins, whoever has planned another role for it settles the old one, and rolls for the new. */
export function takeLaterRoles(play: Play, period: string): void {
  const { trek } = play;
  const { ruleset, day } = trek;
  const changing = present(trek).filter(({ role, laterRoles }) => period in laterRoles && laterRoles[period] !== role);
  if (changing.length === 0) return;
  settleDuties(play, changing);
  for (const traveller of present(trek)) {
    const { id, role, skill, craft, overruled } = traveller;
    // Someone who is not changing may still have to make way, in a role that has room for only one.
    const displaced =
      role !== null && ruleset.roles[role]?.most && changing.some(({ laterRoles }) => laterRoles[period] === role);
    if (changing.includes(traveller) || displaced) day.morningRoles[id] ??= { role, skill, craft, overruled };
  }
  for (const traveller of changing) logRoll(trek, traveller);
  for (const traveller of changing) {
    const role = traveller.laterRoles[period]!;
    assignRole(trek, traveller, role);
    traveller.overruled = false;
    note(trek, { type: 'role.changed', who: whoIs(traveller), role: ruleset.roles[role]?.name ?? null });
  }
  rollTheRest(play);
}

export function resumeMorningRoles({ day, travellers }: Trek): void {
  for (const id in day.morningRoles) if (travellers[id]) Object.assign(travellers[id], day.morningRoles[id]);
}
