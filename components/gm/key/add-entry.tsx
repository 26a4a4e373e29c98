import { Plus } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Menu, MenuItem } from '@/components/ui/menu';
import type { Hex } from '@/lib/hex/hex';
import { KeyPreparedDialog, useHasPrepared } from '../prepared/choose-prepared';
import { EntryDialog } from './entry-dialog';

/** Opens the form for a new entry. A GM who has prepared encounters can choose one of those instead. */
export function AddEntry({ hex }: { hex: Hex }) {
  const [open, setOpen] = useState<'entry' | 'prepared' | null>(null);
  const hasPrepared = useHasPrepared();
  const label = (
    <>
      <Plus /> Add to this hex
    </>
  );
  return (
    <>
      {hasPrepared ? (
        <Menu trigger={<Button>{label}</Button>}>
          <MenuItem label="A new entry" detail="In your own words." onSelect={() => setOpen('entry')} />
          <MenuItem label="One of your encounters" detail="As you prepared it." onSelect={() => setOpen('prepared')} />
        </Menu>
      ) : (
        <Button onClick={() => setOpen('entry')}>{label}</Button>
      )}
      {open === 'entry' && <EntryDialog hex={hex} onClose={() => setOpen(null)} />}
      {open === 'prepared' && <KeyPreparedDialog hex={hex} onClose={() => setOpen(null)} />}
    </>
  );
}
