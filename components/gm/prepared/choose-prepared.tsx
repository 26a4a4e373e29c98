import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Problem } from '@/components/ui/problem';
import { Segmented } from '@/components/ui/segmented';
import { useCommand } from '@/components/ui/use-command';
import { useGm } from '@/lib/client/store';
import type { Command } from '@/lib/commands/all';
import type { Hex } from '@/lib/hex/hex';
import { useState } from 'react';
import { inOrder } from './use-prepared';

export const useHasPrepared = (): boolean => useGm((gm) => gm.prepared.stamp !== '');

function Choices({ commandFor, onClose }: { commandFor: (id: string) => Command; onClose: () => void }) {
  const names = useGm((gm) => gm.prepared.names);
  const { run, pending, refusal } = useCommand(onClose);
  return (
    <div className="mt-3 grid grid-cols-1 gap-2">
      <Problem>{refusal}</Problem>
      {inOrder(names).map(([id, name]) => (
        <Button key={id} className="wrap-anywhere" disabled={pending} onClick={() => run(commandFor(id))}>
          {name}
        </Button>
      ))}
    </div>
  );
}

export function CallPreparedDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Run one of your encounters" onClose={onClose}>
      <Choices commandFor={(prepared) => ({ type: 'encounter.call', prepared })} onClose={onClose} />
    </Dialog>
  );
}

const WHEN_MET = [
  { value: 'encounter', label: 'Met on entering' },
  { value: 'lair', label: 'Met by exploring' },
] as const;

export function KeyPreparedDialog({ hex, onClose }: { hex: Hex; onClose: () => void }) {
  const [kind, setKind] = useState<'encounter' | 'lair'>('encounter');
  return (
    <Dialog title="Key one of your encounters" onClose={onClose}>
      <Segmented label="When it is met" options={WHEN_MET} value={kind} onChange={setKind} />
      <Choices commandFor={(id) => ({ type: 'prepared.key', id, hex, kind })} onClose={onClose} />
    </Dialog>
  );
}
