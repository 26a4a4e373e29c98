import { quietResult, resultsOf, toldToThem } from '@/lib/narration/results';
import type { DayResult } from '@/lib/protocol/views';
import { onceForEach } from '@/lib/ruleset/once-for-each';
import { whoIs } from '@/lib/travel/play';
import type { Traveller } from '@/lib/travel/records/traveller';
import { present } from '@/lib/travel/travellers/travellers';
import type { Trek } from '@/lib/travel/trek';

/** A traveller's last roll in a role yesterday, and what came of their day. Null if they had no role to roll for. */
function workOutYesterday(trek: Trek, traveller: Traveller) {
  const { yesterday, ruleset } = trek;
  if (!yesterday) return null;
  const isRole = (name: string) => Object.values(ruleset.roles).some((role) => role.name === name);
  const roll = yesterday.rolls.findLast((made) => made.traveller === traveller.id && isRole(made.purpose));
  if (!roll) return null;

  const results = resultsOf(yesterday, whoIs(traveller), {
    eaters: present(trek).length,
    pounds: ruleset.sustenance.food,
  });
  const navigating = roll.purpose === ruleset.roles[ruleset.navigation.role ?? '']?.name;
  return { roll, results: results.length > 0 ? results : [quietResult(navigating)] };
}

/** The table and each phone are shown the same results, so they are worked out once for a trek. */
const yesterdaysIn = onceForEach((_trek: Trek) => new Map<Traveller, ReturnType<typeof workOutYesterday>>(), 4);

const yesterdayOf = (trek: Trek, traveller: Traveller) =>
  yesterdaysIn(trek).getOrInsertComputed(traveller, () => workOutYesterday(trek, traveller));

export const resultsView = (trek: Trek): DayResult[] =>
  present(trek).flatMap((traveller) => {
    const day = yesterdayOf(trek, traveller);
    if (!day) return [];
    const { purpose, blind, total } = day.roll;
    return { traveller: traveller.id, role: purpose, total: blind ? null : total, words: day.results.at(-1)!.did };
  });

export function ownResult(trek: Trek, traveller: Traveller): string | null {
  const day = yesterdayOf(trek, traveller);
  return day && toldToThem(day.results);
}
