import {
  ArrowLeftRight,
  BookmarkPlus,
  Dices,
  Ellipsis,
  Hash,
  History,
  ImagePlus,
  Pencil,
  PenLine,
  X,
} from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Menu, MenuItem } from '@/components/ui/menu';
import { send } from '@/lib/client/connection';
import { useGm } from '@/lib/client/store';
import { D100Form } from '../d100-form';
import type { LiveEncounter } from './live-encounter';
import { PictureDialog } from './picture-dialog';
import { ScriptDialog } from './script-dialog';
import { SwapDialog } from './swap-dialog';

/** The ways for a GM to overrule the dice. */
export function EncounterActions({ encounter }: { encounter: LiveEncounter }) {
  const turn = useGm((gm) => gm.turn);
  const [open, setOpen] = useState<'swap' | 'edit' | 'write' | 'd100' | 'picture' | null>(null);
  const close = () => setOpen(null);
  const rolled = encounter.kind !== 'feature';

  return (
    <div className="flex gap-2">
      <div className="flex flex-1 gap-2 *:flex-1 *:px-2">
        <Button onClick={() => send({ type: 'encounter.reroll' })}>
          <Dices className="@max-[22rem]:hidden" /> Reroll
        </Button>
        <Button onClick={() => setOpen('swap')}>
          <ArrowLeftRight className="@max-[22rem]:hidden" /> Swap
        </Button>
        <Button onClick={() => send({ type: 'encounter.drop', turn })}>
          <X className="@max-[22rem]:hidden" /> Drop
        </Button>
      </div>
      <Menu
        trigger={
          <Button className="px-0" aria-label="More for this encounter" title="More for this encounter">
            <Ellipsis />
          </Button>
        }
      >
        <MenuItem icon={<Pencil />} label="Edit" detail="Its words and its numbers" onSelect={() => setOpen('edit')} />
        <MenuItem icon={<PenLine />} label="Write your own" onSelect={() => setOpen('write')} />
        <MenuItem
          icon={<ImagePlus />}
          label={encounter.picture ? 'Change the picture' : 'Show a picture'}
          onSelect={() => setOpen('picture')}
        />
        <MenuItem
          icon={<BookmarkPlus />}
          label="Keep a copy"
          detail="Among your encounters, on the Tables tab"
          onSelect={() => send({ type: 'prepared.copy' })}
        />
        {rolled && <MenuItem icon={<Hash />} label="Type your own d100" onSelect={() => setOpen('d100')} />}
        {rolled && (
          <MenuItem
            icon={<History />}
            label="Put it off"
            detail="Go on, and call it when you like"
            onSelect={() => send({ type: 'encounter.postpone', turn })}
          />
        )}
      </Menu>
      {open === 'swap' && <SwapDialog onClose={close} />}
      {open === 'edit' && <ScriptDialog editing={encounter} onClose={close} />}
      {open === 'write' && <ScriptDialog onClose={close} />}
      {open === 'picture' && <PictureDialog onClose={close} />}
      {open === 'd100' && (
        <Dialog title="Type the d100" onClose={close}>
          <D100Form onFace={async (d100) => (await send({ type: 'encounter.reroll', d100 })).ok && close()} />
        </Dialog>
      )}
    </div>
  );
}
