import type { ReactNode } from 'react';
import { Button } from './button';
import { Dialog } from './dialog';
import { Form } from './form';
import { Problem } from './problem';
import type { Resumable } from './resumed';

interface Props {
  title: string;
  /** The words on the button that goes ahead. */
  action: string;
  /** Cancel discards it. Escape and the close button keep it. */
  draft?: Resumable;
  pending?: boolean;
  problem?: string | null;
  onConfirm: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** A dialog that asks one thing, with any fields that it needs. */
export function Confirm({ title, action, draft, pending, problem, onConfirm, onClose, children }: Props) {
  function cancel() {
    draft?.discard();
    onClose();
  }

  return (
    <Dialog title={title} draft={draft} onClose={onClose}>
      <Form onSubmit={onConfirm}>
        {children}
        <Problem>{problem}</Problem>
        <div className="mt-2 flex flex-wrap justify-end gap-2">
          <Button onClick={cancel}>Cancel</Button>
          <Button type="submit" look="primary" disabled={pending}>
            {pending ? 'One moment…' : action}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
