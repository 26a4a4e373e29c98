import { supplyNamed } from '@/lib/ruleset/lookups';
import type { Role } from '@/lib/ruleset/schema/roles';
import { GEAR } from '@/lib/terms/characters';
import { roleOf } from '@/lib/travel/duties/in-play';
import { lackFor, offDuty, type Idleness } from '@/lib/travel/duties/roles';
import { paceOf } from '@/lib/travel/movement/pace';
import type { Traveller } from '@/lib/travel/records/traveller';
import type { Trek } from '@/lib/travel/trek';

/** Why a role is closed to a traveller, or does nothing today. */
function idleWords(trek: Trek, role: Role | undefined, why: Idleness): string {
  const { ruleset } = trek;
  switch (why) {
    case 'gear':
      return `Needs this in hand: ${GEAR[role!.gear!].toLowerCase()}.`;
    case 'supply':
      return `The party has no ${supplyNamed(ruleset, role!.uses!).name.toLowerCase()}.`;
    case 'craft':
      return 'Needs proficiency with a craft’s tools.';
    case 'speed': {
      const slow = Object.values(ruleset.speed.paces ?? {}).find(({ leisurely }) => leisurely);
      return `Must be faster than the slowest${slow ? `, or at a ${slow.name} pace` : ''}.`;
    }
    case 'absent':
      return 'Not with the party.';
    case 'exploring':
      return 'Exploring this hex, which takes all your attention.';
    case 'no-role':
      return 'No role today.';
    case 'explored':
      return 'The day went on exploring.';
    case 'no-duty':
      return `A ${role!.name} has nothing to roll ${role!.camp ? 'on the move' : 'in camp'}.`;
    case 'only-passing':
      return `A ${role!.name} has nothing to roll while exploring.`;
    case 'hurried':
      return `There is no time for this at a ${paceOf(trek)!.name} pace.`;
  }
}

/** The requirement of a role that a traveller does not meet, if any. */
export function closedReason(trek: Trek, traveller: Traveller, id: string): string | null {
  const role = roleOf(trek, id)!;
  const lack = lackFor(trek, traveller, role);
  return lack && idleWords(trek, role, lack);
}

/** Why a traveller's role does nothing today, if it does not. */
export function idleReason(trek: Trek, traveller: Traveller): string | null {
  const why = offDuty(trek, traveller);
  return why && idleWords(trek, trek.ruleset.roles[traveller.role ?? ''], why);
}
