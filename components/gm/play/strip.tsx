import clsx from 'clsx';
import { ScrollText } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Hours } from '@/components/journal/hours';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import type { Line } from '@/lib/protocol/journal';

interface Props {
  label: string;
  day: number;
  detail: string;
  aside?: ReactNode;
  lines: Line[];
  children: ReactNode;
}

/** A day at a glance under the map, with the whole of it a tap away. */
export function Strip({ label, day, detail, aside, lines, children }: Props) {
  const [reading, setReading] = useState(false);
  return (
    <section aria-label={label} className="@container border-t border-line px-4 sm:px-6">
      <header className="flex items-center gap-3 sm:pt-1">
        <h2 className="shrink-0 font-serif text-xl font-semibold sm:text-2xl">Day {day}</h2>
        <p className={clsx('min-w-0 flex-1 truncate text-muted', aside && '@max-md:invisible')}>{detail}</p>
        {aside}
        <Button look="quiet" className="-mr-3 shrink-0 px-3" onClick={() => setReading(true)}>
          <ScrollText /> <span className="max-xl:sr-only">Read the day</span>
        </Button>
      </header>
      <div className="max-sm:hidden [@media(height<40rem)]:hidden">{children}</div>
      {reading && (
        <Dialog title={`Day ${day}`} onClose={() => setReading(false)} wide>
          <Hours lines={lines} />
        </Dialog>
      )}
    </section>
  );
}
