import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { TextField } from '@/components/ui/field';
import { Fold } from '@/components/ui/fold';
import { Glyph } from '@/components/ui/glyph';
import { Problem } from '@/components/ui/problem';
import { replyTo } from '@/lib/client/api';
import { tableApi } from '@/lib/client/table-api';
import { LIMITS } from '@/lib/input/limits';
import { listed } from '@/lib/text/figures';
import type { Prepared } from '@/lib/travel/records/prepared';

export function BuiltInSearch({ onChoose }: { onChoose: (copy: Prepared) => void }) {
  const [search, setSearch] = useState('');
  const { data, error } = useQuery({
    queryKey: ['built-in encounters', search],
    queryFn: () => replyTo(tableApi().prepared['built-in'].$get({ query: { search } })),
    enabled: search.trim() !== '',
    placeholderData: (last) => last,
    gcTime: 0,
  });
  const found = search.trim() ? data?.found : undefined;

  return (
    <Fold title="Start from a built-in encounter">
      <TextField
        label="Its name, creature or terrain"
        hint={found?.length === 0 ? 'None has all those words.' : 'Choosing one replaces what is written below.'}
        type="search"
        maxLength={LIMITS.nameLength}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <Problem>{error?.message}</Problem>
      <ul className="grid grid-cols-1 gap-1 empty:hidden sm:grid-cols-2">
        {found?.map((copy) => (
          <li key={copy.name}>
            <button
              type="button"
              className="flex min-h-11 w-full items-center gap-3 rounded-lg px-2 py-1 text-left leading-tight hover:bg-raised"
              onClick={() => {
                onChoose(copy);
                setSearch('');
              }}
            >
              <Glyph name={copy.glyph} className="size-8 shrink-0" />
              <span>
                <span className="block font-semibold">{copy.name}</span>{' '}
                <span className="text-sm text-muted">{listed(copy.creatures.map(({ name }) => name))}</span>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </Fold>
  );
}
