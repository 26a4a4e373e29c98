import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';

export const CONTROL =
  'min-h-11 w-full rounded-lg border border-edge bg-table px-3 text-text placeholder:text-muted/80';

interface Labelled {
  label: string;
  hint?: ReactNode;
  className?: string;
}

function Field({ label, hint, className, children }: Labelled & { children: ReactNode }) {
  return (
    <div className={clsx('min-w-0', className)}>
      <label className="grid gap-1">
        <span className="text-sm font-semibold text-muted">{label}</span>
        {children}
      </label>
      {hint && <p className="mt-1 text-sm text-muted">{hint}</p>}
    </div>
  );
}

export function TextField({ label, hint, className, ...props }: Labelled & ComponentProps<'input'>) {
  return (
    <Field {...{ label, hint, className }}>
      <input dir="auto" className={CONTROL} {...props} />
    </Field>
  );
}

export function TextArea({ label, hint, className, ...props }: Labelled & ComponentProps<'textarea'>) {
  return (
    <Field {...{ label, hint, className }}>
      <textarea dir="auto" rows={3} className={clsx(CONTROL, 'py-2')} {...props} />
    </Field>
  );
}

export function Select({ label, hint, className, ...props }: Labelled & ComponentProps<'select'>) {
  return (
    <Field {...{ label, hint, className }}>
      <select className={CONTROL} {...props} />
    </Field>
  );
}

export function Tick({ label, hint, className, ...props }: Labelled & ComponentProps<'input'>) {
  return (
    <div className={className}>
      <label className="flex min-h-11 cursor-pointer items-center gap-3">
        <input type="checkbox" className="size-5 shrink-0 accent-ember" {...props} />
        {label}
      </label>
      {hint && <p className="-mt-2 ml-8 text-sm text-muted">{hint}</p>}
    </div>
  );
}
