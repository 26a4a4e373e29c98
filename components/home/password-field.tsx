import { useState } from 'react';
import { TextField, Tick } from '@/components/ui/field';
import { LIMITS } from '@/lib/input/limits';

interface Props {
  label: string;
  /** One that is being chosen. It can be shown, since it is typed only once. */
  fresh?: boolean;
  value: string;
  onChange: (password: string) => void;
}

export function PasswordField({ label, fresh, value, onChange }: Props) {
  const [shown, setShown] = useState(false);
  return (
    <div>
      <TextField
        label={label}
        required
        type={fresh && shown ? 'text' : 'password'}
        autoComplete={fresh ? 'new-password' : 'current-password'}
        autoCapitalize="none"
        spellCheck={false}
        minLength={fresh ? LIMITS.shortestPassword : undefined}
        hint={fresh && `At least ${LIMITS.shortestPassword} characters.`}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
      {fresh && <Tick label="Show it" checked={shown} onChange={(event) => setShown(event.target.checked)} />}
    </div>
  );
}
