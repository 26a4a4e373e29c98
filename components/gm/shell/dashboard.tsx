'use client';

import { Activity, useState } from 'react';
import { QueryProvider } from '@/components/ui/query-provider';
import { TableGate } from '@/components/ui/table-gate';

import { useTab, type TabId } from './tab-link';
import { TABS } from './tabs';
import { TopBar } from './top-bar';

export function Dashboard({ campaign }: { campaign: string }) {
  const tab = useTab();
  // A tab that holds drafts is kept, out of sight, so that a look at another loses nothing.
  const [kept, setKept] = useState<TabId[]>([]);
  if (TABS[tab].holdsDrafts && !kept.includes(tab)) setKept([...kept, tab]);
  return (
    <QueryProvider>
      <TableGate join={{ as: 'gm', campaign }}>
        <div className="flex h-dvh flex-col">
          <TopBar tab={tab} />
          {[...new Set([...kept, tab])].map((id) => {
            const { name, Page } = TABS[id];
            return (
              <Activity key={id} mode={id === tab ? 'visible' : 'hidden'}>
                <main aria-label={name} className="relative min-h-0 flex-1 overflow-y-auto">
                  <Page />
                </main>
              </Activity>
            );
          })}
        </div>
      </TableGate>
    </QueryProvider>
  );
}
