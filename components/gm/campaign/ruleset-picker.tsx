import { useId } from 'react';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';

interface Props<Id extends string> {
  rulesets: Record<Id, Ruleset>;
  value: string | null;
  onChange: (ruleset: Id) => void;
}

/** Rulesets to choose from, each with a line that says who it is for. */
export function RulesetPicker<Id extends string>({ rulesets, value, onChange }: Props<Id>) {
  const group = useId();
  return (
    <div
      role="radiogroup"
      aria-label="Ruleset"
      className="grid grid-cols-1 overflow-hidden rounded-lg border border-line"
    >
      {(Object.keys(rulesets) as Id[]).map((id) => (
        <label
          key={id}
          className="group relative px-3 py-1.5 leading-snug break-words transition duration-120 hover:bg-raised has-checked:bg-paper has-checked:text-ink"
        >
          <input
            type="radio"
            name={group}
            aria-label={rulesets[id].name}
            aria-describedby={`${group}${id}`}
            checked={id === value}
            onChange={() => onChange(id)}
            className="absolute inset-0 size-full cursor-pointer appearance-none rounded-lg -outline-offset-2!"
          />
          <b className="block font-semibold">{rulesets[id].name}</b>
          <span id={`${group}${id}`} className="block text-sm text-muted group-has-checked:text-ink-muted">
            {rulesets[id].summary}
          </span>
        </label>
      ))}
    </div>
  );
}
