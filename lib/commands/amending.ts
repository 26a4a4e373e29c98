import * as z from 'zod';
import { parsed } from '@/lib/input/faults';
import { id } from '@/lib/input/fields';
import { refuse } from '@/lib/input/refusals';
import { changesBetween, clashes, withChanges, type Change } from '@/lib/ruleset/changes';
import { hexMilesUnder } from '@/lib/ruleset/lookups';
import { Ruleset } from '@/lib/ruleset/schema/ruleset';
import type { Trek } from '@/lib/travel/trek';

const MOST_CHANGES = 2_000;
const DEEPEST = 8;

export const changes = z
  .array(
    z.strictObject({ path: z.array(id).min(1).max(DEEPEST), from: z.unknown().optional(), to: z.unknown().optional() }),
  )
  .max(MOST_CHANGES);

/**
 * Makes changes to the rules that will be in play from the next dawn, unless one would overwrite something that its
 * maker has not seen. To the GM a hex has one width, which is that of the party's map.
 */
export function amendRules(trek: Trek, changes: readonly Change[]): void {
  const latest = trek.nextRuleset ?? trek.ruleset;
  const widens = changes.some(({ path }) => path[0] === 'hexMiles');
  const seen = widens ? { ...latest, hexMiles: hexMilesUnder(latest, trek.ruleset, trek.map.hexMiles) } : latest;
  if (changes.some((change) => clashes(seen, change)))
    refuse('stale', 'This rule has been changed in another window since you began.');
  const ruleset = parsed(Ruleset, withChanges(seen, changes));
  if (widens) trek.ruleset = { ...trek.ruleset, hexMiles: trek.map.hexMiles };
  trek.nextRuleset = changesBetween(trek.ruleset, ruleset).length > 0 ? ruleset : null;
}
