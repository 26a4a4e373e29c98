import type { ReactNode } from 'react';
import { Button } from './button';
import { Dialog } from './dialog';
import { Form } from './form';
import { Problem } from './problem';

interface Props {
  title: string;
  /** The words on the button that goes ahead. */
  action: string;
  pending?: boolean;
  problem?: string | null;
  onConfirm: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** A dialog that asks one thing, with any fields that it needs. */
export function Confirm({ title, action, pending, problem, onConfirm, onClose, children }: Props) {
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={onConfirm}>
        {children}
        <Problem>{problem}</Problem>
        <div className="mt-2 flex flex-wrap justify-end gap-2">
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" look="primary" disabled={pending}>
            {pending ? 'One moment…' : action}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
