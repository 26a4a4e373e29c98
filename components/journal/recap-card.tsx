import clsx from 'clsx';
import { X } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { QueryProvider } from '@/components/ui/query-provider';
import { useTable } from '@/lib/client/store';
import { howThingsStand, lastDays } from './recap-words';
import { useJournal } from './use-journal';

interface Props {
  className?: string;
  onClose: () => void;
}

function Card({ className, onClose }: Props) {
  const table = useTable((table) => table);
  const { data: past = [], isPending } = useJournal();
  if (isPending) return null;

  return (
    <section
      aria-label="Previously"
      className={clsx('rise flex flex-col rounded-xl border border-line bg-panel px-4 pt-1 pb-4', className)}
    >
      <header className="flex items-center justify-between">
        <h2 className="font-serif text-2xl font-medium italic">Previously…</h2>
        <Button look="quiet" className="-mr-3 px-0" aria-label="Close the recap" onClick={onClose}>
          <X />
        </Button>
      </header>
      <div tabIndex={0} className="flex min-h-0 flex-col gap-2 overflow-y-auto font-serif text-[17px] break-words">
        {lastDays(past, table).map(({ day, told }) => (
          <p key={day}>
            <span className="capitals mr-1 font-sans text-muted">Day {day}</span> {told}
          </p>
        ))}
      </div>
      <p className="mt-3 border-t border-line pt-3 font-semibold break-words">{howThingsStand(table)}</p>
    </section>
  );
}

/** It brings its own provider, since a phone's first page loads none. */
export const RecapCard = (props: Props) => (
  <QueryProvider>
    <Card {...props} />
  </QueryProvider>
);
