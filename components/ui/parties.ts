import { useTable } from '@/lib/client/store';
import type { Member, PartySummary } from '@/lib/protocol/parties-view';
import { FIRST, HOME } from '@/lib/terms/parties';

const NONE: PartySummary[] = [];

/** Empty while a campaign has one party and no home. */
export const useParties = (): PartySummary[] => useTable((table) => table.parties?.all ?? NONE);

/** The id of the party that this device is shown. */
export const useShownParty = (): string => useTable((table) => table.parties?.shown ?? FIRST);

export const useAtHome = (): boolean => useShownParty() === HOME;

/** The living who are not in the party that is shown. */
export const useOthers = (): Member[] => useParties().flatMap(({ members }) => members);
