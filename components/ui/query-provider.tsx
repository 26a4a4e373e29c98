'use client';

import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';

// A table's server is often a laptop on a network with no internet, which a browser may report as being offline.
const networkMode = 'always';

/** A failed fetch is shown at once with its cause, not retried in silence. */
export function QueryProvider({ children }: { children: ReactNode }) {
  const [client] = useState(
    () => new QueryClient({ defaultOptions: { queries: { retry: false, networkMode }, mutations: { networkMode } } }),
  );
  // The browser asks before the page is left while a mutation whose key begins with 'unsaved' is on its way.
  useEffect(() => {
    const ask = (event: Event) => {
      if (client.isMutating({ mutationKey: ['unsaved'] }) > 0) event.preventDefault();
    };
    // eslint-disable-next-line browsers/floor -- iOS never asks, so whatever is typed is also kept as a draft.
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [client]);
  return <QueryClientProvider client={client}>{children}</QueryClientProvider>;
}
