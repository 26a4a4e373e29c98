import { CharacterForm } from '@/components/character/character-form';
import { Dialog } from '@/components/ui/dialog';
import { send } from '@/lib/client/connection';
import type { TravellerView } from '@/lib/protocol/traveller-view';

interface Props {
  /** Left out to add a character, whose seat this phone then takes. */
  traveller?: TravellerView;
  onSaved: () => void;
  onClose: () => void;
}

export function SheetDialog({ traveller, onSaved, onClose }: Props) {
  return (
    <Dialog title={traveller ? `Edit ${traveller.sheet.name}` : 'Your character'} onClose={onClose}>
      <CharacterForm
        sheet={traveller?.sheet}
        submitLabel={traveller ? 'Save' : 'Join the party'}
        onSubmit={async (sheet, exhaustion) => {
          const answer = await send(
            traveller
              ? { type: 'traveller.edit', traveller: traveller.id, sheet }
              : { type: 'traveller.add', sheet, exhaustion },
          );
          if (answer.ok) onSaved();
        }}
      />
    </Dialog>
  );
}
