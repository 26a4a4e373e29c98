import { useState } from 'react';
import { sightWords } from '@/components/sights/sight-words';
import { Button } from '@/components/ui/button';
import { Select } from '@/components/ui/field';
import { isPresent } from '@/components/ui/roster';
import { TerrainMark } from '@/components/ui/terrain-mark';
import { send } from '@/lib/client/connection';
import { useTable } from '@/lib/client/store';
import type { Side } from '@/lib/hex/hex';
import type { Sight, Sights } from '@/lib/protocol/sights';
import { counted } from '@/lib/text/figures';

const DISTANCES = [1, 2, 3, 4, 6, 8, 12];

function Seen({ title, seen }: { title: string; seen: Sight[] }) {
  const [nearest, ...further] = seen;
  const land = nearest?.land;
  return (
    <>
      {land ? (
        <TerrainMark terrain={land.terrain} colour={land.colour} className="size-11" />
      ) : (
        <span className="size-11 shrink-0" />
      )}
      <div className="min-w-0 flex-1 leading-tight wrap-anywhere">
        <h3 className="text-sm text-muted first-letter:uppercase">{title}</h3>
        <p className="font-serif text-lg leading-tight font-semibold">
          {nearest ? sightWords(nearest) : 'Nothing in sight'}
          {nearest && !land && `, ${nearest.miles} miles off`}
        </p>
        {further.map((sight, place) => (
          <p key={place} className="text-[15px] text-muted">
            {sight.miles} miles: {sightWords(sight)}
          </p>
        ))}
      </div>
    </>
  );
}

/** What can be seen from here, in the map's place. A route is proposed by its direction. */
export function LookTab({
  sights,
  traveller,
  onProposed,
}: {
  sights: Sights;
  traveller: string;
  onProposed: () => void;
}) {
  const hexMiles = useTable((table) => table.rules.hexMiles);
  const present = useTable((table) => isPresent(table.roster[traveller]!));
  const [hexes, setHexes] = useState(1);
  const propose = async (side: Side) =>
    (await send({ type: 'route.propose', traveller, toward: { side, hexes } })).ok && onProposed();
  const row = 'flex items-center gap-2.5 border-b border-line py-1.5';

  return (
    <section aria-label="In sight" className="grid grid-cols-1 gap-3">
      <h2 className="sr-only">In sight</h2>
      <ul>
        <li className={row}>
          <Seen title="Here" seen={[sights.here]} />
        </li>
        {sights.around.map(({ bearing, side, seen }) => (
          <li key={bearing} className={row}>
            <Seen title={bearing === sights.heading ? `${bearing}: our way` : bearing} seen={seen} />
            {present && side !== null && (
              <Button className="px-3" aria-label={`Propose going ${bearing}`} onClick={() => propose(side)}>
                Propose
              </Button>
            )}
          </li>
        ))}
      </ul>
      {present && (
        <Select
          label="How far to propose going"
          value={hexes}
          onChange={({ target }) => setHexes(Number(target.value))}
        >
          {DISTANCES.map((count) => (
            <option key={count} value={count}>
              {counted(Math.round(count * hexMiles), 'mile')}
            </option>
          ))}
        </Select>
      )}
    </section>
  );
}
