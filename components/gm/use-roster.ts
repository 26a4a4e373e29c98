import { useTable } from '@/lib/client/store';
import type { RosterEntry } from '@/lib/protocol/views';

export const useRoster = (): RosterEntry[] =>
  Object.values(useTable((table) => table.roster)).sort((a, b) => a.order - b.order);

export const isPresent = ({ status }: RosterEntry): boolean => status !== 'away' && status !== 'dead';
