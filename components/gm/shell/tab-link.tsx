import { useSearchParams } from 'next/navigation';
import type { ComponentProps } from 'react';

export const TAB_IDS = ['table', 'party', 'map', 'tables', 'journal', 'rules', 'settings'] as const;
export type TabId = (typeof TAB_IDS)[number];

export function useTab(): TabId {
  const asked = useSearchParams().get('tab');
  return TAB_IDS.find((tab) => tab === asked) ?? 'table';
}

/** Changes tab without asking the server, so that it works while the connection is down. */
export function TabLink({ tab, ...props }: { tab: TabId } & ComponentProps<'a'>) {
  const href = `?tab=${tab}`;
  return (
    <a
      href={href}
      onClick={(event) => {
        if (event.metaKey || event.ctrlKey || event.shiftKey) return;
        event.preventDefault();
        history.pushState(null, '', href);
      }}
      {...props}
    />
  );
}
