import { Dices, LockOpen } from 'lucide-react';
import { useState } from 'react';
import { RolePicker } from '@/components/player/role-picker';
import { RollPad } from '@/components/player/roll-pad';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { isPresent } from '@/components/ui/roster';
import { Segmented } from '@/components/ui/segmented';
import { send } from '@/lib/client/connection';
import { useGm } from '@/lib/client/store';
import { rollWorking } from '@/lib/narration/roll-working';
import type { RosterEntry } from '@/lib/protocol/views';
import type { Roll } from '@/lib/travel/records/roll';
import { TravellerState } from './traveller-state';

const PARTS = [
  { value: 'roll', label: 'Roll' },
  { value: 'role', label: 'Role' },
  { value: 'state', label: 'Condition' },
] as const;

function MadeRoll({ traveller, roll }: { traveller: string; roll: Roll }) {
  return (
    <div className="grid gap-2 rounded-xl bg-raised p-3">
      <p className="flex items-center gap-3">
        <b className="font-serif text-4xl font-semibold">{roll.total}</b>{' '}
        <span className="text-muted">{rollWorking(roll).join(', ')}</span>
      </p>
      <div className="grid grid-cols-2 gap-2">
        <Button onClick={() => send({ type: 'check.reopen', traveller })}>
          <LockOpen /> Reopen
        </Button>
        <Button onClick={() => send({ type: 'check.reopen', traveller, reroll: true })}>
          <Dices /> Reroll
        </Button>
      </div>
      <p className="text-sm text-muted">
        Reopening frees the role and keeps the die. Rerolling asks for a new one. To correct it, enter the die below.
      </p>
    </div>
  );
}

/** The GM acts for one traveller. */
export function TravellerDialog({ entry, onClose }: { entry: RosterEntry; onClose: () => void }) {
  const traveller = useGm((gm) => gm.travellers[entry.id]!);
  const { id, role, roll } = traveller;
  const [part, setPart] = useState<(typeof PARTS)[number]['value']>(
    !isPresent(entry) ? 'state' : role ? 'roll' : 'role',
  );

  return (
    <Dialog title={entry.name} onClose={onClose}>
      <Segmented label="What to do" className="mb-3" options={PARTS} value={part} onChange={setPart} />
      {part === 'roll' && (
        <RollPad traveller={traveller} onDone={onClose}>
          {roll && roll !== 'blind' && <MadeRoll traveller={id} roll={roll} />}
        </RollPad>
      )}
      {part === 'role' && <RolePicker traveller={traveller} overrule onDone={onClose} />}
      {part === 'state' && <TravellerState traveller={traveller} />}
    </Dialog>
  );
}
