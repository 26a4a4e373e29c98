import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Waiting } from '@/components/ui/waiting';

/** What a query brought, or that it is on its way, or why it failed. */
export function Fetched<Reply>({
  query,
  children,
}: {
  query: UseQueryResult<Reply>;
  children: (reply: Reply) => ReactNode;
}) {
  if (query.data !== undefined) return children(query.data);
  if (query.error) {
    return (
      <div role="alert" className="grid justify-items-start gap-2 py-2">
        {query.error.message}
        <Button onClick={() => query.refetch()}>Try again</Button>
      </div>
    );
  }
  return <Waiting>Fetching…</Waiting>;
}
