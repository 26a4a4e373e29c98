import type { ReactNode } from 'react';
import { buttonClass } from '@/components/ui/button';
import { Logo } from '@/components/ui/logo';

/**
 * The header and footer of the pages outside a table. `account` sits at the header's end. Its links are plain ones,
 * because every page loads the error pages ahead, and `next/link` would come with each of them.
 */
export function SiteFrame({ account, children }: { account?: ReactNode; children: ReactNode }) {
  const link = `${buttonClass('quiet')} px-3`;
  return (
    <div className="site flex min-h-dvh flex-col">
      <header className="z-10 flex flex-wrap items-center gap-1 border-b border-line bg-table px-4 py-1.5 sm:px-5">
        <a href="/" className="mr-auto flex min-h-11 items-center">
          <Logo />
        </a>
        <a href="/rules" className={link}>
          Rules
        </a>
        {account}
      </header>
      <main className="flex flex-1 flex-col">{children}</main>
      <footer className="z-10 flex items-center justify-between gap-3 border-t border-line bg-table px-4 py-1 text-sm text-muted sm:px-5">
        Free, open source and 5E compatible.
        <a href="/about" className={link}>
          About
        </a>
      </footer>
    </div>
  );
}
