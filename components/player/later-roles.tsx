import { Select } from '@/components/ui/field';
import { send } from '@/lib/client/connection';
import { useTable } from '@/lib/client/store';
import type { TravellerView } from '@/lib/protocol/traveller-view';

const SAME = '';
const NONE = '-';

/** Where the ruleset allows a new role each watch, the role that a traveller changes to in each later one. */
export function LaterRoles({ traveller: { id: traveller, options, laterRoles } }: { traveller: TravellerView }) {
  const { rolesEachPeriod, periods, dusk, roles } = useTable((table) => table.rules);
  const extraHours = useTable((table) => table.day.extraHours);
  if (!rolesEachPeriod) return null;

  return periods
    .filter(({ start, marching }) => start > 0 && (marching || (start >= dusk && start < dusk + extraHours)))
    .map(({ id: period, name }) => (
      <Select
        key={period}
        label={`Role for the ${name.toLowerCase()}`}
        value={period in laterRoles ? (laterRoles[period] ?? NONE) : SAME}
        onChange={({ target: { value } }) =>
          send({ type: 'role.plan', traveller, period, ...(value !== SAME && { role: value === NONE ? null : value }) })
        }
      >
        <option value={SAME}>The same</option>
        {options.map(({ role, closed }) => (
          <option key={role} value={role} disabled={closed !== null}>
            {roles[role]!.name}
          </option>
        ))}
        <option value={NONE}>No role</option>
      </Select>
    ));
}
