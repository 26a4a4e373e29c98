import { useAtHome } from '@/components/ui/parties';
import { isPresent, useRoster } from '@/components/ui/roster';
import { useTableState } from '@/lib/client/store';
import type { Hex } from '@/lib/hex/hex';
import type { RosterEntry } from '@/lib/protocol/views';
import { companyFor } from '@/lib/terms/parties';

/** Those whom a forecast is for. */
export function useCompany(destination: Hex | null): RosterEntry[] {
  const present = useRoster().filter(isPresent);
  const trips = useTableState(({ view }) => view!.table.parties?.trips);
  const mine = useTableState(({ view }) => view!.mine);
  if (!useAtHome()) return present;
  const company = companyFor(
    destination,
    trips ?? [],
    Object.keys(mine ?? {}),
    present.map(({ id }) => id),
  );
  return present.filter(({ id }) => company.includes(id));
}
