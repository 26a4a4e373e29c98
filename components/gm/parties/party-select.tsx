import clsx from 'clsx';
import { CONTROL } from '@/components/ui/field';
import { useParties, useShownParty } from '@/components/ui/parties';
import { send } from '@/lib/client/connection';

/** Puts one character in another party at once, wherever that is. */
export function PartySelect({ traveller, name }: { traveller: string; name: string }) {
  const [shown, parties] = [useShownParty(), useParties()];
  if (parties.length < 2) return null;
  return (
    <select
      aria-label={`Move ${name} to another party`}
      className={clsx(CONTROL, 'my-1 max-w-36')}
      value=""
      onChange={(event) => send({ type: 'traveller.transfer', traveller, to: event.target.value })}
    >
      <option value="" disabled>
        Move to…
      </option>
      {parties.map(
        ({ id, name }) =>
          id !== shown && (
            <option key={id} value={id}>
              {name}
            </option>
          ),
      )}
    </select>
  );
}
