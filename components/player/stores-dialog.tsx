import { RationsControl } from '@/components/stores/rations-control';
import { Spells } from '@/components/stores/spells';
import { StoresEditor } from '@/components/stores/stores-editor';
import { Dialog } from '@/components/ui/dialog';
import { Fold } from '@/components/ui/fold';
import { Supplies } from '@/components/ui/supplies';
import { useMine, useTable } from '@/lib/client/store';

/** Supply spells for anyone; rations and the stores themselves for the Quartermaster. */
export function StoresDialog({ onClose }: { onClose: () => void }) {
  const roles = useTable((table) => table.rules.roles);
  const quartermaster = useMine((mine) => Object.values(mine).some(({ role }) => roles[role ?? '']?.keepsStores));

  return (
    <Dialog title="Supplies" onClose={onClose}>
      <div className="grid grid-cols-1 gap-4">
        <Supplies />
        {quartermaster && <RationsControl />}
        <Spells onCast={onClose} />
        {quartermaster && (
          <Fold title="Count the stores" className="border-t border-line">
            <StoresEditor onDone={onClose} />
          </Fold>
        )}
      </div>
    </Dialog>
  );
}
