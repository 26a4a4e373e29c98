import type { FormEvent } from 'react';

/** An `onSubmit` that hands over the form's fields by name, and leaves what was typed in place. */
export const submitted =
  (take: (field: (name: string) => string) => unknown) =>
  (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    take((name) => String(fields.get(name) ?? ''));
  };
