import clsx from 'clsx';
import { CONTROL } from '@/components/ui/field';
import { Portrait } from '@/components/ui/portrait';
import { useTable } from '@/lib/client/store';
import type { RosterEntry } from '@/lib/protocol/views';
import type { WhatIf } from '@/lib/travel/what-if';

interface Props {
  entry: RosterEntry;
  party: readonly RosterEntry[];
  whatIf: WhatIf;
  onChange: (whatIf: WhatIf) => void;
}

/** One traveller's role and mount, outlined where they differ from the table's. */
export function TravellerFields({ entry, party, whatIf, onChange }: Props) {
  const rules = useTable((table) => table.rules);
  const animals = Object.entries(useTable((table) => table.animals)).filter(([, { away }]) => !away);
  const { id, name, portrait, colour } = entry;
  const roleOf = (other: RosterEntry) => (whatIf.roles?.find(({ traveller }) => traveller === other.id) ?? other).role;
  const { mount } = whatIf.mounts?.find(({ traveller }) => traveller === id) ?? entry;

  function chooseRole(chosen: string | null) {
    // Whoever held a role that only one can hold takes this traveller's in exchange.
    const displaced = (other: RosterEntry) => chosen && rules.roles[chosen]!.most === 1 && roleOf(other) === chosen;
    const roles = party.flatMap((other) => {
      const role = other === entry ? chosen : roleOf(displaced(other) ? entry : other);
      return role === other.role ? [] : { traveller: other.id, role };
    });
    onChange({ ...whatIf, roles });
  }

  function chooseMount(chosen: string | null) {
    const others = whatIf.mounts?.filter(({ traveller }) => traveller !== id) ?? [];
    onChange({ ...whatIf, mounts: chosen === entry.mount ? others : [...others, { traveller: id, mount: chosen }] });
  }

  const control = (changed: boolean) => clsx(CONTROL, 'px-1.5!', changed && 'border-ember!');
  return (
    <div className="grid grid-cols-1 content-start gap-1">
      <p className="flex items-center gap-1.5 font-serif text-[17px] font-semibold">
        <Portrait glyph={portrait} colour={colour} className="size-6" />
        <span className="truncate">{name}</span>
      </p>
      <select
        aria-label={`Role for ${name}`}
        className={control(roleOf(entry) !== entry.role)}
        value={roleOf(entry) ?? ''}
        onChange={({ target: { value } }) => chooseRole(value || null)}
      >
        <option value="">No role</option>
        {Object.entries(rules.roles).map(([role, { name }]) => (
          <option key={role} value={role}>
            {name}
          </option>
        ))}
      </select>
      {animals.length > 0 && (
        <select
          aria-label={`Mount for ${name}`}
          className={control(mount !== entry.mount)}
          value={mount ?? ''}
          onChange={({ target: { value } }) => chooseMount(value || null)}
        >
          <option value="">On foot</option>
          {animals.map(([animal, { name }]) => (
            <option key={animal} value={animal}>
              {name}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}
