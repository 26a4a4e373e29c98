'use client';

import type { ReactNode } from 'react';
import { useJoin } from '@/lib/client/connection';
import { useTableState } from '@/lib/client/store';
import type { Audience, Join } from '@/lib/protocol/wire';
import { Button, buttonClass } from './button';
import { ConnectionStatus } from './connection-status';
import { Logo } from './logo';
import { Notice } from './notice';
import { Waiting } from './waiting';

const WAYS_OUT: Record<Audience, { advice: string; link: string }> = {
  gm: { advice: 'Sign in as the GM who runs this campaign, and open it from your list.', link: 'Go to the first page' },
  player: { advice: 'Your GM can give you the room’s code, or hand a seat to this phone.', link: 'Enter a code' },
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
      <ConnectionStatus />
      <Notice />
    </>
  );
}
