import { useMemo } from 'react';
import { useGm, useTable } from '@/lib/client/store';
import { hexMilesUnder } from '@/lib/ruleset/lookups';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';

/** The rules as they will be from the next dawn, with the width that the party's map will then have. */
export function useLatestRules(): Ruleset {
  const present = useGm((gm) => gm.ruleset);
  const latest = useGm((gm) => gm.nextRuleset) ?? present;
  const mapMiles = useTable((table) => table.rules.hexMiles);
  return useMemo(
    () => ({ ...latest, hexMiles: hexMilesUnder(latest, present, mapMiles) }),
    [latest, present, mapMiles],
  );
}
