'use client';

import { QueryProvider } from '@/components/ui/query-provider';
import { TableGate } from '@/components/ui/table-gate';
import { useTab } from './tab-link';
import { TABS } from './tabs';
import { TopBar } from './top-bar';

export function Dashboard({ campaign }: { campaign: string }) {
  const tab = useTab();
  const { name, Page } = TABS[tab];
  return (
    <QueryProvider>
      <TableGate join={{ as: 'gm', campaign }}>
        <div className="flex h-dvh flex-col">
          <TopBar tab={tab} />
          <main aria-label={name} className="min-h-0 flex-1">
            <div key={tab} className="relative h-full overflow-y-auto">
              <Page />
            </div>
          </main>
        </div>
      </TableGate>
    </QueryProvider>
  );
}
