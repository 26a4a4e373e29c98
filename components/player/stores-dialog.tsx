import { useState } from 'react';
import { RationsControl } from '@/components/gm/party/rations-control';
import { StoresEditor } from '@/components/gm/party/stores-editor';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Fold } from '@/components/ui/fold';
import { Supplies } from '@/components/ui/supplies';
import { send } from '@/lib/client/connection';
import { useMine } from '@/lib/client/store';
import { SPELL_IDS, SPELLS, type SpellId } from '@/lib/rules/tables/supplies';
import { listed } from '@/lib/terms/figures';

function giftOf(spell: SpellId): string {
  const { food, water } = SPELLS[spell];
  return listed(
    [food > 0 && `food for ${food} today`, water > 0 && `${water} gallons`].filter((gift) => gift !== false),
  );
}

/** Supply spells for anyone; rations and the stores themselves for the Quartermaster. */
export function StoresDialog({ onClose }: { onClose: () => void }) {
  const quartermaster = useMine((mine) => Object.values(mine).some(({ role }) => role === 'quartermaster'));
  const [busy, setBusy] = useState(false);

  async function cast(spell: SpellId) {
    setBusy(true);
    if ((await send({ type: 'spell.cast', spell })).ok) onClose();
    setBusy(false);
  }

  return (
    <Dialog title="Supplies" onClose={onClose}>
      <div className="grid grid-cols-1 gap-4">
        <Supplies />
        {quartermaster && <RationsControl />}
        <div className="grid gap-1.5">
          <h3 className="capitals text-muted">Cast a spell</h3>
          {SPELL_IDS.map((spell) => (
            <Button
              key={spell}
              className="flex-wrap justify-between! gap-y-0 py-1"
              disabled={busy}
              onClick={() => cast(spell)}
            >
              {SPELLS[spell].name} <span className="text-sm font-normal text-muted">{giftOf(spell)}</span>
            </Button>
          ))}
        </div>
        {quartermaster && (
          <Fold title="Count the stores" className="border-t border-line">
            <StoresEditor onDone={onClose} />
          </Fold>
        )}
      </div>
    </Dialog>
  );
}
