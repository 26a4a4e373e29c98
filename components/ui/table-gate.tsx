'use client';

import type { ReactNode } from 'react';
import { useJoin } from '@/lib/client/connection';
import { useTableState } from '@/lib/client/store';
import type { Audience, Join } from '@/lib/commands/actor';
import { Button, buttonClass } from './button';
import { ConnectionStatus } from './connection-status';
import { Logo } from './logo';
import { Notice } from './notice';
import { Waiting } from './waiting';

/** What to do, for a refusal that does not say. */
const ADVICE: Record<Audience, string> = {
  gm: 'Sign in as the GM who runs this campaign, and open it from your list.',
  player: 'Ask your GM how to join.',
  screen: 'Open the shared screen again from the GM’s dashboard.',
};

function Refused({ as }: { as: Audience }) {
  const { code, message } = useTableState((state) => state.refusal!);
  const [, cause = message, advice = ADVICE[as]] = /^(.+\.) ([^.]+\.)$/.exec(message) ?? [];
  // A code is no use to a phone that is removed or locked out.
  const needsCode = as === 'player' && code === 'missing';
  const retryFirst = as === 'player' && !needsCode;
  return (
    <main className="mx-auto grid min-h-dvh max-w-md content-center gap-4 p-6">
      <Logo />
      <h1 className="font-serif text-3xl font-semibold wrap-anywhere">{cause}</h1>
      <p className="text-muted">{advice}</p>
      <div className="flex flex-wrap gap-2">
        {retryFirst && (
          <Button look="primary" onClick={() => location.reload()}>
            Try again
          </Button>
        )}
        <a href="/" className={buttonClass(retryFirst ? 'quiet' : 'primary')}>
          {needsCode ? 'Enter a code' : 'Go to the first page'}
        </a>
        {!retryFirst && <Button onClick={() => location.reload()}>Try again</Button>}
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
