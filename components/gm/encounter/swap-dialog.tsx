import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Fetched } from '@/components/ui/fetched';
import { TextField } from '@/components/ui/field';
import { Glyph } from '@/components/ui/glyph';
import { replyTo } from '@/lib/client/api';
import { send } from '@/lib/client/connection';
import { tableApi } from '@/lib/client/table-api';

export function SwapDialog({ onClose }: { onClose: () => void }) {
  const [search, setSearch] = useState('');
  const query = useQuery({
    queryKey: ['swaps'],
    queryFn: ({ signal }) => replyTo(tableApi(signal).swaps.$get()),
    gcTime: 0,
  });

  async function swap(entry: string) {
    if ((await send({ type: 'encounter.swap', entry })).ok) onClose();
  }

  return (
    <Dialog title="Swap it for" onClose={onClose} wide>
      <TextField label="Search" type="search" value={search} onChange={(event) => setSearch(event.target.value)} />
      <Fetched query={query}>
        {({ entries }) => {
          const found = entries.filter(({ name, detail }) =>
            `${name} ${detail}`.toLowerCase().includes(search.trim().toLowerCase()),
          );
          return (
            <ul className="mt-3 grid h-[55dvh] grid-cols-1 content-start gap-1.5 overflow-y-auto sm:grid-cols-2">
              {found.map(({ id, name, glyph, detail }) => (
                <li key={id}>
                  <button
                    type="button"
                    onClick={() => swap(id)}
                    className="flex size-full min-h-14 items-center gap-3 rounded-lg bg-raised px-3 py-1.5 text-left leading-tight -outline-offset-2! transition duration-120 hover:bg-line"
                  >
                    <Glyph name={glyph} className="size-8" />
                    <span className="min-w-0 wrap-anywhere">
                      <b className="block font-serif text-lg leading-tight font-semibold">{name}</b>{' '}
                      <span className="text-sm text-muted">{detail}</span>
                    </span>
                  </button>
                </li>
              ))}
              {found.length === 0 && <li className="text-muted">Nothing here fits. Reroll it, or write your own.</li>}
            </ul>
          );
        }}
      </Fetched>
    </Dialog>
  );
}
