import clsx from 'clsx';
import type { ReactNode } from 'react';

interface Props<Value> {
  label: string;
  options: readonly { value: Value; label: ReactNode }[];
  value: Value | null;
  onChange: (value: Value) => void;
  className?: string;
}

/** One choice among a few, all in view. */
export function Segmented<Value extends string | number>({ label, options, value, onChange, className }: Props<Value>) {
  return (
    <div role="group" aria-label={label} className={clsx('flex rounded-lg border border-line', className)}>
      {options.map((option) => (
        <button
          key={option.value}
          type="button"
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
          className="flex min-h-11 flex-auto items-center justify-center gap-1.5 rounded-lg px-2.5 font-semibold whitespace-nowrap text-muted transition duration-120 hover:text-text aria-pressed:bg-paper aria-pressed:text-ink [&>svg]:size-[1.1em]"
        >
          {option.label}
        </button>
      ))}
    </div>
  );
}
