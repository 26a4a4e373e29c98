import type { ReactNode } from 'react';

export interface Entry {
  name: string;
  amount: string;
  action?: ReactNode;
}

/** Things and how much there is of each. */
export function Ledger({ entries }: { entries: (Entry | false)[] }) {
  return (
    <dl className="divide-y divide-line">
      {entries
        .filter((entry) => entry !== false)
        .map(({ name, amount, action }) => (
          <div key={name} className="flex min-h-10 items-center justify-between gap-3">
            <dt className="text-muted first-letter:uppercase">{name}</dt>
            <dd className="flex items-center gap-2 text-right font-semibold">
              {action}
              {amount}
            </dd>
          </div>
        ))}
    </dl>
  );
}
