import clsx from 'clsx';
import type { CallView } from '@/lib/protocol/call-view';
import { minused } from '@/lib/text/figures';

/** The order of initiative, with one traveller's place picked out. */
export function Order({ order, own }: { order: NonNullable<CallView['order']>; own?: string }) {
  return (
    <ol aria-label="Order of initiative" className="grid grid-cols-1 gap-0.5">
      {order.map(({ traveller, name, total }, place) => (
        <li
          key={place}
          aria-current={traveller === own || undefined}
          className="flex items-baseline gap-2 rounded-md px-2 py-0.5 aria-[current]:bg-paper aria-[current]:text-ink"
        >
          <span aria-hidden className="w-4 text-sm opacity-80">
            {place + 1}
          </span>
          <span className={clsx('min-w-0 flex-1 truncate font-serif text-lg font-semibold', !traveller && 'italic')}>
            {name}
          </span>{' '}
          {total !== null && <b className="font-semibold">{minused(total)}</b>}
        </li>
      ))}
    </ol>
  );
}
