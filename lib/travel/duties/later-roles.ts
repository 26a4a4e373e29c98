import { logRoll, rollTheRest } from '../checks/rolls';
import { note, whoIs, type Play } from '../play';
import { present } from '../travellers/travellers';
import { isEmpty, type Trek } from '../trek';
import { assignRole } from './roles';
import { settleDuties } from './settling';

/** As a period begins, whoever has planned another role for it settles the old one, and rolls for the new. */
export function takeLaterRoles(play: Play, period: string): void {
  const { trek } = play;
  const { ruleset, day } = trek;
  const changing = present(trek).filter(({ role, laterRoles }) => period in laterRoles && laterRoles[period] !== role);
  if (changing.length === 0) return;
  // Someone who is not changing may still have to make way, in a role that is full.
  const staying = present(trek).filter((traveller) => !changing.includes(traveller));
  const displaced = staying.filter(({ role, order }) => {
    const ahead = staying.filter((other) => other.role === role && other.order < order).length;
    const coming = changing.filter(({ laterRoles }) => laterRoles[period] === role).length;
    return role !== null && ahead + coming >= (ruleset.roles[role]?.most ?? Infinity);
  });
  const leaving = [...changing, ...displaced];
  settleDuties(play, leaving);
  for (const traveller of leaving) {
    const { id, role, skill, craft, overruled } = traveller;
    day.morningRoles[id] ??= { role, skill, craft, overruled };
    logRoll(trek, traveller);
    assignRole(trek, traveller, null);
  }
  for (const traveller of changing) {
    const role = traveller.laterRoles[period]!;
    assignRole(trek, traveller, role);
    traveller.overruled = false;
    note(trek, { type: 'role.changed', who: whoIs(traveller), role: ruleset.roles[role]?.name ?? null });
  }
  rollTheRest(play);
}

export function resumeMorningRoles(trek: Trek): void {
  const { day, travellers } = trek;
  if (isEmpty(day.morningRoles)) return;
  const returning = Object.keys(day.morningRoles).flatMap((id) => travellers[id] ?? []);
  for (const traveller of returning) assignRole(trek, traveller, null);
  for (const traveller of returning) {
    const morning = day.morningRoles[traveller.id]!;
    // Someone else may have been given the role since, in which there is room for only so many.
    assignRole(trek, traveller, morning.role);
    Object.assign(traveller, morning);
  }
}
