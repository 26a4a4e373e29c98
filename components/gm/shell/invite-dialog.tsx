import { MonitorPlay, RefreshCw } from 'lucide-react';
import { Button, buttonClass } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Tick } from '@/components/ui/field';
import { Problem } from '@/components/ui/problem';
import { QrCode } from '@/components/ui/qr-code';
import { send } from '@/lib/client/connection';
import { useTable, useTableState } from '@/lib/client/store';
import { isLoopback } from '@/lib/protocol/loopback';
import { AddressChooser } from './address-chooser';
import { Seats } from './seats';

export function InviteDialog({ onClose }: { onClose: () => void }) {
  const { code, locked } = useTable((table) => table.room);
  const address = useTableState((state) => state.address);
  const link = `${address}/r/${code}`;

  return (
    <Dialog title="Invite your players" onClose={onClose} wide>
      <div className="grid grid-cols-1 gap-x-8 gap-y-5 sm:grid-cols-[15rem_minmax(0,1fr)]">
        <div className="grid content-start justify-items-center gap-1 text-center">
          <QrCode text={link} className="size-60" />
          <p className="mt-1 text-4xl font-bold tracking-[0.14em]">{code}</p>
          <p className="wrap-anywhere select-all">{link}</p>
          <p className="text-sm text-muted">Players scan this and pick a character. They need no account.</p>
          {isLoopback(new URL(address).hostname) && (
            <Problem className="text-left text-sm">
              Only this computer can open that link. Join a network, or use another address.
            </Problem>
          )}
        </div>
        <div className="grid grid-cols-1 content-start gap-4">
          <div className="grid gap-1">
            <a href={`/s/${code}`} target="_blank" className={buttonClass('primary')}>
              <MonitorPlay /> Open the shared screen
            </a>
            <p className="text-sm text-muted">
              Drag it to the TV, or on a recent TV’s own browser go to{' '}
              <span className="wrap-anywhere text-text select-all">{`${address}/s/${code}`}</span>
            </p>
          </div>
          <Seats link={link} />
          <AddressChooser />
          <div className="flex flex-wrap items-center justify-between gap-x-4 border-t border-line pt-3">
            <Tick
              label="Lock the room"
              checked={locked}
              onChange={() => send({ type: 'room.lock', locked: !locked })}
            />
            <Button onClick={() => send({ type: 'room.recode' })}>
              <RefreshCw /> Change the code
            </Button>
            <p className="mt-1 w-full text-sm text-muted">
              Either keeps newcomers out. Phones that have a seat stay in.
            </p>
          </div>
        </div>
      </div>
    </Dialog>
  );
}
