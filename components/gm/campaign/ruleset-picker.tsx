import { useId } from 'react';
import { RULESET_IDS, RULESETS, type RulesetId } from '@/lib/ruleset/built-in/all';

interface Props {
  /** Null if the campaign's rules are none of the built-in ones. */
  value: string | null;
  onChange: (ruleset: RulesetId) => void;
}

/** The built-in rulesets, each with a line that says who it is for. */
export function RulesetPicker({ value, onChange }: Props) {
  const group = useId();
  return (
    <div
      role="radiogroup"
      aria-label="Ruleset"
      className="grid grid-cols-1 overflow-hidden rounded-lg border border-line"
    >
      {RULESET_IDS.map((id) => (
        <label
          key={id}
          className="group relative px-3 py-1.5 leading-snug transition duration-120 hover:bg-raised has-checked:bg-paper has-checked:text-ink"
        >
          <input
            type="radio"
            name={group}
            aria-label={RULESETS[id].name}
            aria-describedby={`${group}${id}`}
            checked={id === value}
            onChange={() => onChange(id)}
            className="absolute inset-0 size-full cursor-pointer appearance-none rounded-lg -outline-offset-2!"
          />
          <b className="block font-semibold">{RULESETS[id].name}</b>
          <span id={`${group}${id}`} className="block text-sm text-muted group-has-checked:text-ink-muted">
            {RULESETS[id].summary}
          </span>
        </label>
      ))}
    </div>
  );
}
