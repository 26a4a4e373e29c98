import { useTable } from '@/lib/client/store';
import type { RosterEntry } from '@/lib/protocol/views';

export const useRoster = (): RosterEntry[] =>
  Object.values(useTable((table) => table.roster)).sort((a, b) => a.order - b.order);

export const isLiving = ({ status }: RosterEntry): boolean => status !== 'dead';

export const isPresent = ({ status }: RosterEntry): boolean => status !== 'away' && status !== 'dead';

export const useRole = (role: string | null | undefined) => useTable((table) => table.rules.roles[role ?? '']);

/** What a traveller is doing today. */
export function useJob({ status, exploring, role }: RosterEntry): { name: string; glyph?: string } {
  const held = useRole(role);
  if (status === 'dead') return { name: 'Dead', glyph: 'tombstone' };
  if (status === 'away') return { name: 'Away' };
  if (exploring) return { name: 'Exploring', glyph: 'treasure-map' };
  return held ?? { name: 'No role' };
}
