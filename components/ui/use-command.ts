import { useEffect, useRef, useState } from 'react';
import { dismissNotice, send } from '@/lib/client/connection';
import type { Command } from '@/lib/commands/all';
import type { Refusal } from '@/lib/input/refusals';

/** For a form that shows a refusal in its own place, and so keeps what was typed. Success ends its `draft`. */
export function useCommand(onDone?: () => void, draft?: { discard(): void }) {
  const [pending, setPending] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | null>(null);

  const shown = useRef(false);
  useEffect(() => {
    shown.current = true;
    return () => {
      shown.current = false;
    };
  }, []);

  async function run(command: Command) {
    setPending(true);
    const answer = await send(command);
    setPending(false);
    setRefusal(answer.ok ? null : answer);
    if (answer.ok) draft?.discard();
    if (answer.ok) onDone?.();
    // A form that has gone cannot show its refusal, so the notice is left to.
    else if (shown.current) dismissNotice();
  }

  return {
    run,
    pending,
    refusal: refusal?.message ?? null,
    field: refusal?.field ?? [],
    dismiss: () => setRefusal(null),
  };
}
