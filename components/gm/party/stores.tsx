import { Pencil, ShoppingBasket } from 'lucide-react';
import { useState } from 'react';
import { RationsControl } from '@/components/stores/rations-control';
import { Spells } from '@/components/stores/spells';
import { StoresEditor } from '@/components/stores/stores-editor';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Section } from '@/components/ui/section';
import { Supplies } from '@/components/ui/supplies';
import { useGm, useTable } from '@/lib/client/store';
import { counted, decimal } from '@/lib/text/figures';
import { Ledger } from './ledger';
import { ResupplyDialog } from './resupply-dialog';

export function Stores() {
  const supplies = useTable((table) => table.supplies);
  const usesParchment = useGm(({ ruleset }) => Object.values(ruleset.roles).some(({ uses }) => uses === 'parchment'));
  const [open, setOpen] = useState<'edit' | 'resupply' | null>(null);
  const close = () => setOpen(null);
  const { food, improvedFood, freshFood, water, waterCapacity, foundWater, feed, parchment } = supplies;

  return (
    <Section
      title="Stores"
      action={
        <div className="flex gap-2">
          <Button aria-label="Edit the stores" onClick={() => setOpen('edit')}>
            <Pencil /> Edit
          </Button>
          <Button onClick={() => setOpen('resupply')}>
            <ShoppingBasket /> Resupply
          </Button>
        </div>
      }
    >
      <Supplies />
      <Ledger
        entries={[
          { name: 'Food', amount: `${decimal(food)} lb` },
          improvedFood > 0 && { name: 'Improved food', amount: `${decimal(improvedFood)} lb` },
          freshFood > 0 && { name: 'Fresh food, today only', amount: `${decimal(freshFood)} lb` },
          { name: 'Water', amount: `${decimal(water)} of ${decimal(waterCapacity)} gal` },
          foundWater > 0 && { name: 'More water today', amount: `${decimal(foundWater)} gal` },
          (feed > 0 || supplies.feedDays !== null) && { name: 'Animal feed', amount: `${decimal(feed)} lb` },
          usesParchment && { name: 'Parchment', amount: counted(parchment, 'sheet') },
        ]}
      />
      <RationsControl />
      <Spells />
      {open === 'edit' && (
        <Dialog title="Edit the stores" onClose={close}>
          <StoresEditor onDone={close} />
        </Dialog>
      )}
      {open === 'resupply' && <ResupplyDialog onClose={close} />}
    </Section>
  );
}
