import { useState } from 'react';
import { TextField } from '@/components/ui/field';
import { Glyph } from '@/components/ui/glyph';
import { useGm } from '@/lib/client/store';
import type { Hex } from '@/lib/hex/hex';
import { Hint } from './brush-options';

const MOST_LISTED = 100;

/** The map's places by name. */
export function PlaceFinder({ onFind }: { onFind: (hex: Hex) => void }) {
  const places = Object.entries(useGm((gm) => gm.places));
  const [search, setSearch] = useState('');
  if (places.length === 0) return null;
  const found = places
    .filter(([, { name }]) => name.toLowerCase().includes(search.trim().toLowerCase()))
    .sort(([, a], [, b]) => a.name.localeCompare(b.name));

  return (
    <>
      <TextField
        label="Find a place"
        type="search"
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      <ul className="-mx-2 min-h-32 flex-[1_1_0] overflow-y-auto">
        {found.slice(0, MOST_LISTED).map(([key, { hex, name, glyph, kind, hidden }]) => (
          <li key={key}>
            <button
              type="button"
              onClick={() => onFind(hex)}
              className="flex min-h-11 w-full items-center gap-2.5 rounded-lg px-2 text-left -outline-offset-2! hover:bg-raised"
            >
              <Glyph name={glyph} className="size-5 text-muted" />
              <span className="min-w-0 flex-1 truncate font-serif text-[17px] font-semibold">{name}</span>
              <span className="text-sm text-muted">{hidden ? `hidden ${kind}` : kind}</span>
            </button>
          </li>
        ))}
      </ul>
      {found.length === 0 && <Hint>No place has that in its name.</Hint>}
      {found.length > MOST_LISTED && <Hint>Type part of a name to find the other {found.length - MOST_LISTED}.</Hint>}
    </>
  );
}
