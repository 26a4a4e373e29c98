'use client';

import type { ReactNode } from 'react';
import { useJoin } from '@/lib/client/connection';
import { useTableState } from '@/lib/client/store';
import type { Audience, Join } from '@/lib/protocol/wire';
import { Button, buttonClass } from './button';
import { Logo } from './logo';
import { Notice } from './notice';
import { Waiting } from './waiting';

const WAYS_OUT: Record<Audience, { advice: string; link: string }> = {
  gm: { advice: 'Sign in as the GM who runs this campaign, and open it from your list.', link: 'Go to the first page' },
  player: { advice: 'Ask your GM for the room’s code, or scan it from the shared screen.', link: 'Enter a code' },
  screen: { advice: 'Open the shared screen again from the GM’s dashboard.', link: 'Go to the first page' },
};

function Refused({ as }: { as: Audience }) {
  const refusal = useTableState((state) => state.refusal);
  return (
    <main className="mx-auto grid min-h-dvh max-w-md content-center gap-4 p-6">
      <Logo />
      <h1 className="font-serif text-3xl font-semibold">{refusal}</h1>
      <p className="text-muted">{WAYS_OUT[as].advice}</p>
      <div className="flex flex-wrap gap-2">
        <a href="/" className={buttonClass('primary')}>
          {WAYS_OUT[as].link}
        </a>
        <Button onClick={() => location.reload()}>Try again</Button>
      </div>
    </main>
  );
}

/** Joins a table, and renders its children once there is a view of it. */
export function TableGate({ join, children }: { join: Join; children: ReactNode }) {
  useJoin(join);
  const connection = useTableState((state) => state.connection);
  const seated = useTableState((state) => state.view !== null);
  const unsent = useTableState((state) => state.connection === 'offline' && state.pending > 0);

  if (connection === 'refused') return <Refused as={join.as} />;
  if (!seated) {
    return (
      <main className="grid min-h-dvh place-content-center justify-items-center text-center">
        <h1>
          <Logo />
        </h1>
        <Waiting>Joining the table…</Waiting>
        <p className="max-w-xs animate-[fade_400ms_6s_both] text-muted">
          If this goes on, check that Hexmarch is running and that this device is on its network.
        </p>
      </main>
    );
  }
  return (
    <>
      {children}
      <div role="status" className="pointer-events-none fixed inset-x-0 top-0 z-50 flex justify-center">
        {connection === 'offline' && (
          <p className="rise flex items-center gap-2 rounded-b-lg bg-raised px-3 py-0.5 text-sm text-muted">
            <span aria-hidden className="size-2.5 shrink-0 rounded-full border border-muted" />
            {unsent ? 'Offline. Your tap is kept, and will be sent.' : 'Offline. Reconnecting…'}
          </p>
        )}
      </div>
      <Notice />
    </>
  );
}
