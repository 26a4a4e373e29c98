import { ChevronDown, ChevronUp, Maximize2 } from 'lucide-react';
import { useState } from 'react';
import { SharedScreen } from '@/components/screen/shared-screen';
import { Button, buttonClass } from '@/components/ui/button';
import { recall, remember } from '@/lib/client/storage';
import { useTable } from '@/lib/client/store';

const REMEMBERED_AS = 'screen-preview';

/** What the table sees now. It starts folded where the map is small. */
export function ScreenPreview() {
  const code = useTable((table) => table.room.code);
  const stage = useTable((table) => table.reveal?.stage);
  const [open, setOpen] = useState(() => {
    const last = recall(REMEMBERED_AS);
    return last ? last === 'open' : matchMedia('(min-width: 72rem)').matches;
  });

  function toggle() {
    remember(REMEMBERED_AS, open ? 'folded' : 'open');
    setOpen(!open);
  }

  return (
    <section
      aria-label="Shared screen"
      className="absolute right-4 bottom-4 w-72 rounded-xl bg-panel shadow-lg @max-lg:hidden"
    >
      <header className="flex items-center gap-2 pl-3.5 text-sm">
        <span aria-hidden className="size-2 rounded-full bg-live" />
        <span className="flex-1 truncate">
          <b className="mr-1 font-semibold">Shared screen</b>{' '}
          <span className="text-muted">{stage ? `the ${stage}` : 'live'}</span>
        </span>
        <span className="flex">
          <a
            href={`/s/${code}`}
            target="_blank"
            aria-label="Open the shared screen"
            title="Open the shared screen"
            className={`${buttonClass('quiet')} px-0`}
          >
            <Maximize2 />
          </a>
          <Button look="quiet" className="px-0" aria-label="Preview" aria-expanded={open} onClick={toggle}>
            {open ? <ChevronDown /> : <ChevronUp />}
          </Button>
        </span>
      </header>
      {open && (
        <div
          inert
          className="relative mx-1.5 mb-1.5 aspect-video overflow-hidden rounded-lg border border-line bg-table"
        >
          <SharedScreen />
        </div>
      )}
    </section>
  );
}
