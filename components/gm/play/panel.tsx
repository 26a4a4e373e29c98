import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { useTableState } from '@/lib/client/store';
import { useShortcut } from '../shell/use-shortcut';

interface Props {
  label: string;
  /** Stays under what scrolls, where the screen has room. */
  pinned: ReactNode;
  /** Always in view, or on a phone at least its `NextStep` is. It takes no tap while the page is `overtaken`. */
  footer: ReactNode;
  children: ReactNode;
}

export function Panel({ label, pinned, footer, children }: Props) {
  const overtaken = useTableState((state) => state.overtaken);
  return (
    <section
      aria-label={label}
      className="flex h-full flex-col cramped:h-auto cramped:min-h-full cramped:gap-2 cramped:px-4 cramped:pb-3"
    >
      <div className="relative flex min-h-0 flex-1 scroll-pb-16 flex-col overflow-y-auto px-5 pt-3 [scrollbar-width:thin] cramped:flex-auto cramped:overflow-visible cramped:px-0">
        {children}
        <div className="bottom-0 -mx-2 mt-auto bg-panel px-2 shadow-[0_-4px_6px_#1b1814] sm:[@media(height>=45rem)]:sticky">
          {pinned}
        </div>
      </div>
      <div
        aria-disabled={overtaken || undefined}
        onClickCapture={(event) => overtaken && event.stopPropagation()}
        className="relative grid grid-cols-1 gap-2 px-5 py-3 aria-disabled:*:opacity-60 cramped:contents @2xl:grid-cols-2 @2xl:gap-x-6"
      >
        {footer}
      </div>
    </section>
  );
}

/** Whether the last primary button had the focus as it went. The one that takes its place inherits it. */
let hadFocus = false;

/** The one primary button. A tap before the last is answered takes no step. */
export function NextStep({ onTake, children }: { onTake: () => unknown; children: ReactNode }) {
  const busy = useTableState((state) => state.pending > 0);
  const take = () => useTableState.getState().pending === 0 && onTake();
  useShortcut('next', take);
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const own = button.current!;
    if (hadFocus) own.focus();
    return () => {
      hadFocus = document.activeElement === own;
    };
  }, []);

  return (
    <Button
      ref={button}
      look="primary"
      className="relative min-h-13 px-9 py-1 text-lg leading-tight font-bold! wrap-anywhere aria-busy:opacity-70 aria-busy:delay-200 cramped:sticky cramped:bottom-2 cramped:z-10 cramped:shadow-[0_0_8px_8px_#1b1814]"
      aria-keyshortcuts="N"
      aria-busy={busy}
      aria-disabled={busy || undefined}
      onClick={take}
    >
      {children}
      <kbd
        aria-hidden
        className="absolute right-3 rounded border border-on-ember/45 px-1.5 font-sans text-xs leading-5 pointer-coarse:hidden"
      >
        N
      </kbd>
    </Button>
  );
}
