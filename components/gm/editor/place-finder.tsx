import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { TextField } from '@/components/ui/field';
import { Problem } from '@/components/ui/problem';
import { useGm, useTable } from '@/lib/client/store';
import type { Hex } from '@/lib/hex/hex';
import { inFrame } from '@/lib/hex/layout';
import { hexNumbered } from '@/lib/hex/numbers';
import { LIMITS } from '@/lib/input/limits';
import { searchKey } from '../key/use-key';
import { Hint } from './brush-options';

/** Goes to a hex by its number, or by any words of its entries. */
export function PlaceFinder({ onFind }: { onFind: (hex: Hex) => void }) {
  const frame = useTable((table) => table.frame);
  const first = useGm((gm) => gm.firstNumber);
  const edition = useGm((gm) => `${gm.mapId} ${gm.keyStamp} ${gm.turn}`);
  const [search, setSearch] = useState('');
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: ['key search', search, edition],
    queryFn: () => searchKey(search),
    placeholderData: (last) => last,
    gcTime: 0,
  });
  const numbered = hexNumbered(frame, first, search);
  const typed = numbered !== null && inFrame(frame, numbered) ? numbered : null;

  async function go() {
    const hex = typed ?? (await searchKey(search).catch(() => null))?.hits[0]?.hex;
    if (hex !== undefined) onFind(hex);
  }

  return (
    <>
      <TextField
        label="Find a place"
        type="search"
        placeholder="A hex number, a name or any words"
        maxLength={LIMITS.lineLength}
        value={search}
        onChange={(event) => setSearch(event.target.value)}
        onKeyDown={(event) => event.key === 'Enter' && go()}
      />
      <Problem>{error?.message}</Problem>
      {search && !isPlaceholderData && data?.hits.length === 0 && (
        <Hint>{typed === null ? 'Nothing on this map has those words.' : 'Press Enter to go to that hex.'}</Hint>
      )}
      <ul className="-mx-2 min-h-32 flex-[1_1_0] overflow-y-auto">
        {data?.hits.map(({ hex, name, number }, n) => (
          <li key={n}>
            <button
              type="button"
              onClick={() => onFind(hex)}
              className="flex min-h-11 w-full items-center gap-2.5 rounded-lg px-2 text-left -outline-offset-2! hover:bg-raised"
            >
              <span className="min-w-0 flex-1 truncate font-serif text-[17px] font-semibold">{name}</span>
              <span className="text-sm text-muted">{number}</span>
            </button>
          </li>
        ))}
      </ul>
      {!!data?.more && <Hint>Type more to find the other {data.more.toLocaleString('en')}.</Hint>}
    </>
  );
}
