import clsx from 'clsx';
import type { ComponentProps } from 'react';

/** A form that is handled in the page. Its fields are checked by the browser before `onSubmit`. */
export function Form({ onSubmit, className, ...props }: ComponentProps<'form'>) {
  return (
    <form
      // Sent before the page's scripts have loaded, a password must not end up in the address.
      method="post"
      className={clsx('flex flex-col gap-3', className)}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit?.(event);
      }}
      {...props}
    />
  );
}
