import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { ConfirmCommand } from '@/components/ui/confirm-command';
import type { Command } from '@/lib/commands/all';

/** Asks first, with `children` saying what follows. */
export function RemoveButton({ name, command, children }: { name: string; command: Command; children: ReactNode }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button look="quiet" className="px-0" aria-label={`Remove ${name}`} onClick={() => setAsking(true)}>
        <Trash2 />
      </Button>
      {asking && (
        <ConfirmCommand title={`Remove ${name}?`} action="Remove" command={command} onClose={() => setAsking(false)}>
          <p>{children}</p>
        </ConfirmCommand>
      )}
    </>
  );
}
