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
          <main aria-label={TABS[tab].name} className="min-h-0 flex-1">
            {[...new Set([...kept, tab])].map((id) => {
              const { Page } = TABS[id];
              return (
                <Activity key={id} mode={id === tab ? 'visible' : 'hidden'}>
                  <div className="relative h-full overflow-y-auto">
                    <Page />
                  </div>
                </Activity>
              );
            })}
          </main>
        </div>
      </TableGate>
    </QueryProvider>
  );
}
