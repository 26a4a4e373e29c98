import clsx from 'clsx';
import type { ComponentProps } from 'react';

const LOOKS = {
  primary: 'bg-ember font-bold text-on-ember hover:brightness-110',
  outline: 'border border-edge hover:bg-raised',
  quiet: 'text-muted hover:bg-raised hover:text-text',
  'on-paper': 'border border-ink-muted text-ink hover:bg-ink/10',
};

/** For a link that should look like a button. */
export const buttonClass = (look: keyof typeof LOOKS = 'outline'): string =>
  clsx(
    'inline-flex min-h-11 min-w-11 items-center justify-center gap-2 rounded-lg font-semibold [:where(&)]:px-4',
    'transition duration-120 ease-out disabled:pointer-events-none disabled:opacity-45 [&>svg]:size-[1.15em] [&>svg]:shrink-0',
    LOOKS[look],
  );

export function Button({ look, className, ...props }: ComponentProps<'button'> & { look?: keyof typeof LOOKS }) {
  return <button type="button" className={clsx(buttonClass(look), className)} {...props} />;
}
