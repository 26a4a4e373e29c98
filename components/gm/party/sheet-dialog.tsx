import { CharacterForm } from '@/components/character/character-form';
import { Dialog } from '@/components/ui/dialog';
import { Problem } from '@/components/ui/problem';
import { useCommand } from '@/components/ui/use-command';
import type { TravellerView } from '@/lib/protocol/traveller-view';

/** Edits a traveller's sheet, or with no traveller adds one. */
export function SheetDialog({ traveller, onClose }: { traveller?: TravellerView; onClose: () => void }) {
  const { run, refusal } = useCommand(onClose);
  return (
    <Dialog wide title={traveller ? `Edit ${traveller.sheet.name}` : 'Add a traveller'} onClose={onClose}>
      <CharacterForm
        sheet={traveller?.sheet}
        submitLabel={traveller ? 'Save' : 'Add to the party'}
        onSubmit={(sheet, exhaustion) =>
          run(
            traveller
              ? { type: 'traveller.edit', traveller: traveller.id, sheet }
              : { type: 'traveller.add', sheet, exhaustion },
          )
        }
      />
      <Problem className="mt-3">{refusal}</Problem>
    </Dialog>
  );
}
