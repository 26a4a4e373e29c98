import clsx from 'clsx';
import { X } from 'lucide-react';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { Button } from './button';
import { Resumed, type Resumable } from './resumed';
import { useBack } from './use-back';

interface Props {
  title: string;
  onClose: () => void;
  /** The draft that its form holds, which closing it keeps. */
  draft?: Resumable;
  wide?: boolean;
  className?: string;
  children: ReactNode;
}

/**
 * A form that opens with a blank to fill in is ready for typing. Any other dialog takes the focus itself: a browser
 * would give it to Close, where a stray space or Enter shuts the dialog.
 */
function firstFocus(dialog: HTMLDialogElement): HTMLElement {
  const first = dialog.querySelector(':scope > :not(header) :is(input, textarea, select, button, a)');
  const typed = first instanceof HTMLTextAreaElement || (first instanceof HTMLInputElement && first.type === 'text');
  return typed && first.value === '' ? first : dialog;
}

/** A modal that is open for as long as it is rendered. The browser's Back closes it. */
export function Dialog({ title, onClose, draft, wide, className, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useBack(true, onClose);
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current!.showModal();
    firstFocus(dialog.current!).focus();
    return () => {
      // A browser gives the focus back when a dialog is closed, but not when it is taken off the page.
      if (document.activeElement === document.body) opener?.focus({ preventScroll: true });
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      tabIndex={-1}
      aria-labelledby={titleId}
      onClose={(event) => event.target === dialog.current && !dialog.current.open && onClose()}
      className={clsx(
        'rise m-auto max-h-[92dvh] w-[calc(100%-1.5rem)] rounded-2xl border border-line bg-panel p-5 text-text outline-none! backdrop:bg-black/70',
        wide ? 'max-w-3xl' : 'max-w-md',
        className,
      )}
    >
      <header className="mb-3 flex items-center justify-between gap-3">
        <h2 id={titleId} className="min-w-0 font-serif text-2xl font-semibold break-words">
          {title}
        </h2>
        <Button look="quiet" className="-mr-2 px-0" aria-label="Close" onClick={() => dialog.current?.close()}>
          <X />
        </Button>
      </header>
      {draft && <Resumed draft={draft} />}
      {children}
    </dialog>
  );
}
