import type { ComponentProps } from 'react';
import { CONTROL, TextField } from './field';

interface Numeric {
  /** NaN while the box is blank. */
  value: number;
  onChange: (value: number) => void;
}

const inputProps = ({ value, onChange }: Numeric): ComponentProps<'input'> => ({
  type: 'number',
  required: true,
  min: 0,
  step: 'any',
  value: Number.isNaN(value) ? '' : value,
  onChange: (event) => onChange(event.target.valueAsNumber),
});

/** Any amount from zero, unless `min` and `step` say otherwise. */
export function NumberField({
  value,
  onChange,
  ...props
}: Numeric & Omit<ComponentProps<typeof TextField>, keyof Numeric>) {
  return <TextField {...inputProps({ value, onChange })} {...props} />;
}

/** The same with no label of its own, for a cell of a table. */
export function NumberCell({ value, onChange, ...props }: Numeric & Omit<ComponentProps<'input'>, keyof Numeric>) {
  return (
    <input
      className={`${CONTROL} min-w-18 aria-invalid:border-2 aria-invalid:border-ember`}
      {...inputProps({ value, onChange })}
      {...props}
    />
  );
}
