import clsx from 'clsx';
import { Minus, Plus } from 'lucide-react';

interface Props {
  label: string;
  value: number;
  least: number;
  most: number;
  step?: number;
  show?: (value: number) => string;
  onChange: (value: number) => void;
  className?: string;
}

const STEP = 'grid size-11 shrink-0 place-items-center rounded-lg hover:bg-raised disabled:opacity-35';

/** A small number, set without the keyboard. */
export function Stepper({ label, value, least, most, step = 1, show = String, onChange, className }: Props) {
  return (
    <div role="group" aria-label={label} className={clsx('grid min-w-0 gap-1', className)}>
      <span className="text-sm font-semibold text-muted">{label}</span>
      <div className="flex items-center justify-between rounded-lg border border-edge">
        <button
          type="button"
          data-repeats
          aria-label={`Lower ${label}`}
          disabled={value <= least}
          onClick={() => onChange(Math.max(least, value - step))}
          className={STEP}
        >
          <Minus className="size-4" />
        </button>
        <output className="font-semibold whitespace-nowrap">{show(value)}</output>
        <button
          type="button"
          data-repeats
          aria-label={`Raise ${label}`}
          disabled={value >= most}
          onClick={() => onChange(Math.min(most, value + step))}
          className={STEP}
        >
          <Plus className="size-4" />
        </button>
      </div>
    </div>
  );
}
