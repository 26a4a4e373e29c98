import { Keyboard, Lock, UserPlus } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Logo } from '@/components/ui/logo';
import { useTable } from '@/lib/client/store';
import { HistoryButtons } from './history-buttons';
import { InviteDialog } from './invite-dialog';
import { ShortcutsDialog } from './shortcuts-dialog';
import { TAB_IDS, TabLink, type TabId } from './tab-link';
import { TABS } from './tabs';
import { useShortcut } from './use-shortcut';

export function TopBar({ tab }: { tab: TabId }) {
  const { name, code, locked } = useTable((table) => table.room);
  const [open, setOpen] = useState<'invite' | 'shortcuts' | null>(null);
  const close = () => setOpen(null);
  useShortcut('list', () => setOpen('shortcuts'));

  return (
    <>
      <header className="flex flex-wrap items-center gap-x-1 border-b border-line px-3 pt-1.5 lg:h-14 lg:flex-nowrap lg:pt-0 xl:pl-5">
        <a
          href="/"
          aria-label="Hexmarch: all campaigns"
          className="flex min-h-11 min-w-11 shrink-0 items-center overflow-hidden max-[23rem]:w-11 max-[23rem]:[&_svg]:mr-3"
        >
          <Logo />
        </a>
        <nav
          aria-label="Campaign"
          className="order-last flex self-stretch overflow-x-auto max-lg:w-full max-sm:-mx-3 max-sm:w-screen lg:order-none lg:ml-3 lg:shrink-0 xl:ml-6"
        >
          {TAB_IDS.map((id) => (
            <TabLink
              key={id}
              tab={id}
              aria-current={id === tab ? 'page' : undefined}
              className="flex min-h-11 min-w-11 flex-auto shrink-0 items-center justify-center border-y-2 border-transparent px-0.5 font-semibold text-muted -outline-offset-2! transition duration-120 hover:text-text aria-[current]:border-b-ember aria-[current]:text-text max-sm:text-[15px] max-[23rem]:text-[13px] lg:px-2.5 xl:px-4"
            >
              {TABS[id].name}
            </TabLink>
          ))}
        </nav>
        <h1 className="w-0 flex-1 truncate text-right font-serif text-[17px] text-muted italic sm:px-3">{name}</h1>
        <HistoryButtons />
        <Button
          look="quiet"
          className="px-0 max-xl:hidden"
          aria-label="Keyboard shortcuts"
          title="Keyboard shortcuts (?)"
          onClick={() => setOpen('shortcuts')}
        >
          <Keyboard />
        </Button>
        <Button className="ml-1 shrink-0 max-sm:px-0" onClick={() => setOpen('invite')}>
          {locked ? <Lock /> : <UserPlus />}
          <span className="max-sm:sr-only">Invite</span>{' '}
          <span className="border-l border-line pl-2.5 tracking-[0.12em] max-sm:hidden">{code}</span>
        </Button>
      </header>
      {open === 'invite' && <InviteDialog onClose={close} />}
      {open === 'shortcuts' && <ShortcutsDialog onClose={close} />}
    </>
  );
}
