import { Check } from 'lucide-react';

interface Props<Value> {
  label: string;
  options: readonly { value: Value; label: string }[];
  chosen: readonly Value[];
  onChange: (chosen: Value[]) => void;
}

/** Any number of choices among a few, all in view. */
export function Chips<Value extends string>({ label, options, chosen, onChange }: Props<Value>) {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 text-sm font-semibold text-muted">{label}</legend>
      <div className="flex flex-wrap gap-1.5">
        {options.map(({ value, label }) => {
          const on = chosen.includes(value);
          return (
            <button
              key={value}
              type="button"
              aria-pressed={on}
              onClick={() => onChange(on ? chosen.filter((other) => other !== value) : [...chosen, value])}
              className="flex min-h-11 items-center gap-1 rounded-lg bg-raised px-3 text-[15px] transition duration-120 aria-pressed:bg-paper aria-pressed:text-ink"
            >
              {on && <Check aria-hidden className="-ml-1 size-4" />}
              {label}
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}
