import type { Role } from '@/lib/ruleset/schema/roles';
import { CRAFT_IDS, type CraftId } from '@/lib/terms/crafts';
import { isExploring } from '../exploring/explorers';
import { moversOf } from '../movement/movers';
import { isCampDay, paceOf } from '../movement/pace';
import type { Traveller } from '../records/traveller';
import { stockOf } from '../survival/stock';
import { mountOf } from '../travellers/animals';
import { rosterOf, speedOnFoot, withParty } from '../travellers/travellers';
import type { Trek } from '../trek';
import { roleOf, type RoleInPlay } from './in-play';

export const dutyToday = <Given extends Role>(trek: Trek, role: Given): Given['travelling' | 'camp'] =>
  isCampDay(trek) ? role.camp : role.travelling;

const canCraft = ({ sheet, overruled }: Traveller, craft: CraftId): boolean => overruled || sheet.tools.includes(craft);

/** What a traveller could take in a role, besides its usual find. */
export function craftsFor(trek: Trek, traveller: Traveller, id: string | null): CraftId[] {
  const role = roleOf(trek, id);
  if (role?.crafts) return CRAFT_IDS.filter((craft) => canCraft(traveller, craft));
  return role?.foragesWithGear && traveller.sheet.gear.includes('herbalism') ? ['herbalism'] : [];
}

export function craftOf(trek: Trek, traveller: Traveller, role = roleOf(trek, traveller.role)): CraftId | null {
  const { craft: chosen } = traveller;
  if (chosen && craftsFor(trek, traveller, traveller.role).includes(chosen)) return chosen;
  return (role?.crafts && CRAFT_IDS.find((craft) => canCraft(traveller, craft))) || null;
}

function outpacesParty(trek: Trek, traveller: Traveller): boolean {
  const pace = paceOf(trek);
  if (!pace || pace.leisurely) return true;
  const own = mountOf(trek, traveller, false)?.speed ?? speedOnFoot(trek, traveller);
  return moversOf(trek, false).some(({ speed }) => speed < own);
}

/** What a role asks for: its gear in hand, its supply in store, a craft's tools, or the speed to keep ahead. */
export type Lack = 'gear' | 'supply' | 'craft' | 'speed';

/** The requirement of a role that a traveller does not meet, if any. */
export function lackFor(trek: Trek, traveller: Traveller, role: RoleInPlay): Lack | null {
  const { gear, tools } = traveller.sheet;
  if (role.gear && !gear.includes(role.gear)) return 'gear';
  if (role.uses && stockOf(trek, role.uses) < 1) return 'supply';
  if (role.crafts && !CRAFT_IDS.some((craft) => tools.includes(craft))) return 'craft';
  return role.sneaksAhead && !outpacesParty(trek, traveller) ? 'speed' : null;
}

/** Gives a role even if its requirements are not met. If it is full, those last in the roster make way. */
export function assignRole(trek: Trek, traveller: Traveller, id: string | null): void {
  if (traveller.role === id) return;
  const role = roleOf(trek, id);
  if (role?.most) {
    const holders = Object.values(trek.travellers).filter((other) => other.role === id);
    holders.sort((a, b) => +withParty(b) - +withParty(a) || a.order - b.order);
    for (const holder of holders.slice(role.most - 1)) assignRole(trek, holder, null);
  }
  const overruled = role !== undefined && lackFor(trek, traveller, role) !== null;
  Object.assign(traveller, { role: id, skill: null, craft: null, overruled });
  delete trek.rolls[traveller.id];
}

export type Idleness = Lack | 'absent' | 'exploring' | 'no-role' | 'explored' | 'no-duty' | 'only-passing' | 'hurried';

/** Why a traveller's role does nothing today; null if it does its duty. */
export function offDuty(trek: Trek, traveller: Traveller, role = roleOf(trek, traveller.role)): Idleness | null {
  const { ruleset, party, day } = trek;
  if (!withParty(traveller)) return 'absent';
  if (isExploring(trek, traveller)) return 'exploring';
  if (!role) return 'no-role';
  if (day.explorers?.includes(traveller.id) && traveller.role !== ruleset.navigation.role) return 'explored';
  if (!dutyToday(trek, role)) return 'no-duty';
  if (role.onlyPassing && party.mode === 'explore' && !isCampDay(trek)) return 'only-passing';
  if (role.unhurried && paceOf(trek)?.hurried) return 'hurried';
  return traveller.overruled ? null : lackFor(trek, traveller, role);
}

/** The first in the roster who holds a role and does its duty today. */
export function firstOnDuty(trek: Trek, role: string): Traveller | undefined {
  for (const traveller of rosterOf(trek))
    if (traveller.role === role && offDuty(trek, traveller) === null) return traveller;
}
