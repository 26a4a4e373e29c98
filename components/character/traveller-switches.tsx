import clsx from 'clsx';
import { CONTROL, Tick } from '@/components/ui/field';
import { send } from '@/lib/client/connection';
import { useTable } from '@/lib/client/store';
import type { CommandOf } from '@/lib/commands/all';
import type { TravellerView } from '@/lib/protocol/traveller-view';

interface Props {
  traveller: TravellerView;
  /** Says under each switch what it does. */
  explained?: boolean;
  className?: string;
}

/** How a traveller goes along: with the party or not, in armour or not, and on what. */
export function TravellerSwitches({ traveller, explained, className }: Props) {
  const { id, sheet, autoRoll, armourStowed } = traveller;
  const { status, mount } = useTable((table) => table.roster[id]!);
  const animals = Object.entries(useTable((table) => table.animals));
  const armourTires = useTable((table) => table.rules.armourExhaustion);
  const set = (change: Omit<CommandOf<'traveller.set'>, 'type' | 'traveller'>) =>
    send({ type: 'traveller.set', traveller: id, ...change });
  if (status === 'dead') return null;

  return (
    <div className={clsx('flex flex-wrap items-center gap-x-6', className)}>
      <Tick
        label="Away"
        hint={explained && 'Neither eats from the stores nor slows the party.'}
        checked={status === 'away'}
        onChange={(event) => set({ away: event.target.checked })}
      />
      <Tick
        label="Rolls by itself"
        hint={explained && 'Nobody waits for you: the roll is made with the day.'}
        checked={autoRoll}
        onChange={(event) => set({ autoRoll: event.target.checked })}
      />
      {armourTires && (sheet.armour === 'medium' || sheet.armour === 'heavy') && (
        <Tick
          label="Armour stowed"
          hint={explained && 'Packed away, it brings no exhaustion at dusk.'}
          checked={armourStowed}
          onChange={(event) => set({ armourStowed: event.target.checked })}
        />
      )}
      {animals.length > 0 && (
        <select
          aria-label={`${sheet.name}’s mount`}
          className={clsx(CONTROL, 'my-1 sm:ml-auto sm:max-w-48')}
          value={mount ?? ''}
          onChange={(event) => set({ mount: event.target.value || null })}
        >
          <option value="">On foot</option>
          {animals.map(([animalId, animal]) => (
            <option key={animalId} value={animalId} disabled={animal.away}>
              On {animal.name}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}
