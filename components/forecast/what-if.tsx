import { useMutation } from '@tanstack/react-query';
import clsx from 'clsx';
import { Check, WandSparkles } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { CONTROL } from '@/components/ui/field';
import { Problem } from '@/components/ui/problem';
import { replyTo } from '@/lib/client/api';
import { dismissNotice, send } from '@/lib/client/connection';
import { useTable, useTableState } from '@/lib/client/store';
import { tableApi } from '@/lib/client/table-api';
import type { Command } from '@/lib/commands/all';
import type { Hex } from '@/lib/hex/hex';
import type { WhatIf } from '@/lib/travel/what-if';
import { TravellerFields } from './traveller-fields';
import { useCompany } from './use-company';

interface Props {
  destination: Hex | null;
  /** The id of its map, if that is not the party's. */
  map: string | null;
  whatIf: WhatIf;
  onChange: (whatIf: WhatIf) => void;
  className: string;
}

const commandsFor = ({ pace, mounts = [], roles = [] }: WhatIf): Command[] => [
  ...(pace ? [{ type: 'day.plan', pace } as const] : []),
  ...mounts.map((change) => ({ type: 'traveller.set', ...change }) as const),
  ...(roles.length > 0 ? [{ type: 'roles.assign', roles } as const] : []),
];

async function apply(whatIf: WhatIf): Promise<void> {
  for (const command of commandsFor(whatIf)) {
    const answer = await send(command);
    if (answer.ok) continue;
    dismissNotice();
    throw new Error(answer.message);
  }
}

/** Another pace, other roles and other mounts, tried without touching the table until the GM applies them. */
export function WhatIfFields({ destination, map, whatIf, onChange, className }: Props) {
  const gm = useTableState(({ as }) => as === 'gm');
  const roster = useTable((table) => table.roster);
  const paces = Object.entries(useTable((table) => table.rules.paces));
  const pace = useTable((table) => table.day.pace);
  const party = useCompany(map === null ? destination : null);
  const changed = commandsFor(whatIf).length > 0;

  const applying = useMutation({ mutationFn: apply, onSuccess: () => onChange({}) });
  const suggesting = useMutation({
    mutationFn: async (destination: Hex) => {
      const { roles } = await replyTo(
        tableApi().forecast.roles.$post({ json: { destination, map: map ?? undefined, whatIf } }),
      );
      return roles.filter(({ traveller, role }) => roster[traveller]?.role !== role);
    },
    onSuccess: (roles) => onChange({ ...whatIf, roles }),
  });

  return (
    <section className={clsx('grid grid-cols-1 content-start gap-2 lg:-m-1 lg:p-1', className)}>
      <div className="flex flex-wrap items-center gap-2">
        <h3 className="capitals mr-auto text-muted max-sm:w-full">What if</h3>
        {changed && (
          <Button look="quiet" className="px-3 max-sm:order-last" onClick={() => onChange({})}>
            Reset
          </Button>
        )}
        {changed && gm && (
          <Button
            className="px-3 max-sm:order-last"
            disabled={applying.isPending}
            onClick={() => applying.mutate(whatIf)}
          >
            <Check /> Apply
          </Button>
        )}
        {paces.length > 0 && (
          <select
            aria-label="Pace"
            className={clsx(CONTROL, 'w-auto! max-sm:flex-auto', whatIf.pace && 'border-ember!')}
            value={whatIf.pace ?? pace}
            onChange={({ target: { value } }) => onChange({ ...whatIf, pace: value === pace ? undefined : value })}
          >
            {paces.map(([id, { name }]) => (
              <option key={id} value={id}>
                {name} pace
              </option>
            ))}
          </select>
        )}
        <Button
          className="px-3 max-sm:flex-auto"
          disabled={destination === null}
          onClick={() => suggesting.isPending || suggesting.mutate(destination!)}
        >
          <WandSparkles /> {suggesting.isPending ? 'Trying roles…' : 'Suggest roles'}
        </Button>
      </div>
      <Problem>{(suggesting.error ?? applying.error)?.message}</Problem>
      <p role="status" className="text-sm text-muted empty:hidden">
        {suggesting.data?.length === 0 && !whatIf.roles?.length && 'The roles already suit this trip.'}
      </p>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(7.5rem,1fr))] gap-2 sm:grid-cols-[repeat(auto-fill,minmax(8.75rem,1fr))]">
        {party.map((entry) => (
          <TravellerFields key={entry.id} {...{ entry, party, whatIf, onChange }} />
        ))}
      </div>
    </section>
  );
}
