import type { GmView } from '@/lib/protocol/gm-view';
import { regionsMap } from '@/lib/terms/maps';
import { listed } from '@/lib/text/figures';

const MOST_NAMED = 5;

/** Says which tables would have nowhere to be rolled without the regions that are going. Null if none would. */
export function strandedTables({ tables, mapId }: GmView, isGoing: (region: number) => boolean): string | null {
  const names = Object.values(tables)
    .filter(({ use }) => use && regionsMap(use) === mapId && use.regions.every(isGoing))
    .map(({ name }) => `“${name}”`);
  if (names.length === 0) return null;
  if (names.length === 1)
    return `The table ${names[0]} is rolled nowhere else, so it will be switched off. It stays on the Tables tab.`;
  const some =
    names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} more`] : names;
  return `The tables ${listed(some)} are rolled nowhere else, so they will be switched off. They stay on the Tables tab.`;
}
