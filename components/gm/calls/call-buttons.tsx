import { Dices, Megaphone, Swords } from 'lucide-react';
import { useState, type ComponentProps } from 'react';
import { Button } from '@/components/ui/button';
import { send } from '@/lib/client/connection';
import { useGm } from '@/lib/client/store';
import type { HazardCheck } from '@/lib/content/parts';
import type { EncounterCard } from '@/lib/protocol/gm-view';
import { isForEveryone, wantedIn, wantedName } from '@/lib/terms/calls';
import { useShortcut } from '../shell/use-shortcut';
import { CallDialog } from './call-dialog';

export function CallButton(props: ComponentProps<typeof Button>) {
  const [open, setOpen] = useState(false);
  const barred = useGm((gm) => gm.stop?.kind === 'saves' || Object.keys(gm.travellers).length === 0);
  useShortcut('call', barred ? null : () => setOpen(true));
  return (
    <>
      {!barred && (
        <Button aria-haspopup="dialog" aria-keyshortcuts="C" onClick={() => setOpen(true)} {...props}>
          <Megaphone /> Call a roll
        </Button>
      )}
      {open && <CallDialog onClose={() => setOpen(false)} />}
    </>
  );
}

/** One tap calls for it from everyone. If the hazard's words say that only some make it, the GM first says who. */
function HazardButton({ hazard: { roll, dc } }: { hazard: HazardCheck }) {
  const [open, setOpen] = useState(false);
  const wanted = wantedIn(roll);
  if (!wanted) return null;
  return (
    <>
      <Button onClick={() => (isForEveryone(roll) ? send({ type: 'call.make', wanted, dc }) : setOpen(true))}>
        <Dices /> Call the {wantedName(wanted)}
      </Button>
      {open && <CallDialog given={{ wanted, dc }} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The roll that an encounter is most likely to need, and any other. */
export function EncounterCalls({ encounter: { hazard, foes, order } }: { encounter: EncounterCard }) {
  return (
    <div className="flex flex-wrap gap-2 [&>button]:grow [&>button]:px-2">
      {hazard && <HazardButton hazard={hazard} />}
      {foes.length > 0 && !order && (
        <Button onClick={() => send({ type: 'call.make', wanted: 'initiative' })}>
          <Swords /> Roll initiative
        </Button>
      )}
      <CallButton />
    </div>
  );
}
