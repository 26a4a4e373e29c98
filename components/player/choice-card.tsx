import clsx from 'clsx';
import type { ReactNode } from 'react';

interface Props {
  group: string;
  chosen: boolean;
  barred: boolean;
  onChoose: () => void;
  children: ReactNode;
}

/** A radio button the size of a card. */
export function ChoiceCard({ group, chosen, barred, onChoose, children }: Props) {
  return (
    <label
      className={clsx(
        'relative flex items-center gap-3 rounded-xl border-2 py-1.5 pr-3 pl-2.5 transition duration-120',
        chosen ? 'border-ember' : 'border-raised',
        barred ? 'text-muted' : 'bg-raised',
      )}
    >
      <input
        type="radio"
        name={group}
        checked={chosen}
        disabled={barred && !chosen}
        onChange={onChoose}
        className="absolute inset-0 z-1 size-full appearance-none rounded-xl enabled:cursor-pointer"
      />
      {children}
    </label>
  );
}
